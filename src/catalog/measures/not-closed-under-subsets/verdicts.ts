import type { Conjectures, Followed, Look } from '../../../kit/charts';
import { BC, holds, monitor, unsettled, type Monitor, type Status } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { latestOutput, WITHOUT_TARGET } from '../lib/judging/check-fit';
import { assessSame } from '../lib/judging/same-measure';
import { measureAt } from '../lib/measure';
import { rightAnswer } from './atoms';
import { guessesFor, type construction } from './construction';

/** BC on each of the reals that are followed, as one finding. On each, C has just one right answer. */
function onSubclass(guesses: Conjectures[], members: boolean[]): Monitor {
  const statuses = guesses.map((outputs, i) => {
    function assess(look: Look, e: number) {
      const { law, name } = measureAt(look.observer.machine, rightAnswer(i, members[i]))!;
      return assessSame(look, e, law!, name(String));
    }
    const correct = monitor(BC, outputs, WITHOUT_TARGET, { assess });
    return (look: Look) => {
      const found = correct(look);
      // However few the guesses are, the table shows whether the newest is wrong.
      return found && assess(look, latestOutput(look, outputs)).is === 'wrong'
        ? { ...found, status: 'unsettled' }
        : found;
    };
  });
  return (look) => {
    const all = statuses.map((status) => status(look));
    if (!all[0]) return undefined;
    const title = 'N on C';
    const rows = (status: Status) =>
      all.flatMap((found, i) => ((found?.status ?? 'unknown') === status ? [i] : []));
    const [wrong, open] = [rows('unsettled'), rows('unknown')];
    if (wrong.length > 0)
      return {
        title,
        ...unsettled(`It has not settled on the member of $C$ for $i = ${wrong.join(', ')}$.`),
      };
    if (open.length === 0)
      return { title, ...holds(`Its later guesses are right, and spell out $A$ below ${all.length}.`) };
    const harder = all.some((found) => found?.harder);
    const text = `Its guesses for $i = ${open.join(', ')}$ are too ${harder ? 'slow' : 'few'} to judge.`;
    return {
      title,
      status: 'unknown',
      text,
      ...(harder ? { harder } : { until: 2 * (look.stage + all.length) }),
    };
  };
}

export function giveVerdicts(moves: Followed<typeof construction>, members: boolean[]): void {
  const { run } = moves;
  run.find(
    'the set A',
    'declared',
    tex`It is given in the set-up and is computable. The proof needs $\emptyset'''$.`,
  );
  const guesses = members.map((_, i) => moves.outputs(guessesFor(i)));
  run.watch(onSubclass(guesses, members));
}
