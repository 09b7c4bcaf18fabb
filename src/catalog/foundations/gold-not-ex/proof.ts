import { forkLines, hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

const { same, differs, waiting } = forkLines(tex`with pauses, and with the numbers $n + 1, n + 2, \dots$`);

export const proof: Proof<typeof adversary> = {
  begin: line(
    tex`Begin with the text $\sigma = 0$. Its numbers will always be $0, \dots, n$ for some $n$.`,
    ({ guess }) => `$M$ has seen $0$, and guesses ${hyp(guess)}.`,
  ),
  same,
  differs,
  commit: line(
    tex`Add the data that led to that guess to $\sigma$, and try again from there.`,
    ({ stem, top }) =>
      tex`Now $\sigma$ has ${plural(stem.input.length, 'datum', 'data')}, and $n = ${top}$. The guess has changed ${plural(stem.forks, 'time')}.`,
  ),
  waiting,
};
