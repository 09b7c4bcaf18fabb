import type { Conjectures, Look } from '../../../kit/charts';
import { BC, monitor, type Monitor, type Status } from '../../../kit/verdicts';
import { BY_CLAIM, latest } from '../lib/judging/check-fit';
import { measureAt } from '../lib/measure';
import { assessSame } from '../lib/judging/same-measure';
import { rightAnswer } from './charts';

/** BC on each of the reals that are followed, as one finding. On each, C has just one right answer. */
export function onSubclass(guesses: Conjectures[], members: boolean[]): Monitor {
  const statuses = guesses.map((outputs, i) => {
    function assess(look: Look, e: number) {
      const { law, name } = measureAt(look.observer.machine, rightAnswer(i, members[i]))!;
      return assessSame(look, e, law!, name(String));
    }
    const correct = monitor(BC, outputs, BY_CLAIM, { assess });
    return (look: Look) => {
      const found = correct(look);
      // However few the guesses are, the table shows whether the newest is wrong.
      return found && assess(look, latest(look, outputs)).is === 'wrong'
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
        status: 'unsettled',
        text: `It has not settled on the member of $C$ for $i = ${wrong.join(', ')}$.`,
      };
    if (open.length === 0)
      return {
        title,
        status: 'holds',
        text: `Its later guesses are right, and spell out $A$ below ${all.length}.`,
      };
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
