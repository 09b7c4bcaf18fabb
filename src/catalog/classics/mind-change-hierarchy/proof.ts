import { forkLines, grouped, hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { Counter, learner } from './learner';

const { same, differs, waiting } = forkLines('with pauses, and with one new number followed by pauses');

const counterName = (counter: Counter) => (counter === 'ω' ? tex`\omega` : grouped(counter));

export const proof: Proof<typeof learner | typeof adversary> = {
  keep: line(
    'The learner guesses the numbers seen so far. A pause or a repeat changes nothing.',
    ({ guess, counter }) =>
      `Nothing is new. The guess is ${hyp(guess)}, and the counter stays at $${counterName(counter)}$.`,
  ),
  drop: line(
    tex`If its counter is $\omega$, the first number $x$ lowers it to $x$.`,
    ({ datum, guess }) =>
      tex`The counter drops from $\omega$ to $${datum}$, and the guess becomes ${hyp(guess)}.`,
  ),
  pay: line(
    'Any other new number lowers the counter by one.',
    ({ datum, guess, counter }) =>
      `$${datum}$ is new. The guess becomes ${hyp(guess)}, and the counter $${counterName(counter)}$.`,
  ),
  broke: line(
    'At $0$ the counter can fall no further, so the learner keeps its guess whatever comes.',
    ({ datum, guess }) =>
      `$${datum}$ is not in ${hyp(guess)}, but no change is left. This set is outside the class.`,
  ),
  begin: line(
    tex`The adversary begins the text $\sigma$ with a pause. Its new numbers will be $n, n + 1, \dots$`,
    ({ guess, n }) => `$M$ may change its mind ${plural(n, 'time')}. After one pause it says ${hyp(guess)}.`,
  ),
  pause: line(
    tex`Whenever $M$ says “?”, add pauses to $\sigma$ until it makes a guess.`,
    ({ stem }) => `After ${plural(stem.input.length, 'datum', 'data')}, $M$ says ${hyp(stem.guess)}.`,
  ),
  same,
  differs,
  commit: line(
    tex`Add the data that led to that change to $\sigma$.`,
    ({ stem, size }) =>
      tex`That is mind change ${grouped(stem.forks)}, and $\sigma$ holds ${plural(size, 'number')}.`,
  ),
  over: line(
    'Stop after $n + 1$ changes.',
    ({ size, n }) =>
      `$M$ has made ${plural(n + 1, 'change')} on a set with ${plural(size, 'member')}, and was allowed ${grouped(n)}.`,
  ),
  waiting,
};
