import type { Variable } from '../../../../kit/charts';
import { waitFor, type Background } from '../../../../kit/verdicts';
import { grouped, tex } from '../../../../kit/words';
import type { Description } from '../descriptions';
import { STEPS_PER_DATUM, type FrontierGuess } from './learner';

/** What a frontier learner has to wait for, if the flaws of the description are known. It comes to rest on the first. */
export function frontierWait(
  guesses: Variable<FrontierGuess>,
  { flaws, shift }: Description,
): Background['waits'] {
  if (!flaws) return undefined;
  const rest = (flaws.least ?? Infinity) + shift;
  return (look) => {
    const { data, frontier, since } = guesses.at(look.step)!;
    if (frontier < Math.min(rest, data.length)) {
      const { effort } = look.judge.budget(look).place;
      const y = frontier - shift;
      const { answer, steps } = look.observer.probe(data.at(0), y, { steps: 2 ** 40, effort });
      const waiting = tex`The frontier waits for $\varphi_e(${y})$`;
      if (answer === undefined) return { text: `${waiting}, which is slow.` };
      const due = Math.ceil(steps / STEPS_PER_DATUM);
      const text = `${waiting}, which answers after about ${grouped(due)} data.`;
      return waitFor(Math.max(due, data.length), text)(look, data.length);
    }
    const wait =
      rest >= data.length && rest < Infinity
        ? waitFor(rest, `The data have not come to the flaw at place ${grouped(rest)}.`)
        : waitFor(since, `The learner has settled for good only at $f(${since})$.`);
    return wait(look, data.length);
  };
}
