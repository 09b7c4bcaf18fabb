import type { Look, Variable } from '../../../kit/charts';
import { attempt, smn, type GrowingSet } from '../../../kit/mathematics';
import { assess, targetAt, unsettled } from '../../../kit/verdicts';
import type { Background, Monitor, TextSource } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { qualifies, type Verdict } from './learner';

/** The learner after one datum. */
export interface Standing {
  /** How many different data it has seen. */
  seen: number;
  verdicts: Verdict[];
  guess: number;
}

/** What the run can see of the theorem's premise, and what the learner is known to be waiting for. */
export function premises(
  standings: Variable<Standing>,
  source: TextSource,
  content: GrowingSet,
  tellTales: number,
): Background & { assumes: Monitor[] } {
  const title = 'tell-tales for the target';

  /** The chosen set, if it is wrong at a place x. */
  function mistake(look: Look) {
    return look.observer.memo(standings, look.step, () => {
      const standing = standings.at(look.step);
      const verdict = standing?.verdicts.at(-1);
      if (!standing || !verdict || !qualifies(verdict)) return undefined;
      const { is, at: x } = assess(look, source, standing.guess);
      if (is !== 'wrong' || x === undefined) return undefined;
      const { observer, judge } = look;
      const { steps } = judge.budget(look).place;
      const isTooLarge = typeof targetAt(look, source, x, steps) !== 'number';
      const tellTale = isTooLarge
        ? attempt(observer.machine.W(observer.indexOf(smn(tellTales, verdict.i)), steps), steps + 3)
        : undefined;
      const unlisted = tellTale?.members().find((y) => !(content.positions.get(Number(y))! < standing.seen));
      return { i: verdict.i, x, isTooLarge, unlisted };
    });
  }

  const premise: Monitor = (look) => {
    const { i, isTooLarge, unlisted } = mistake(look) ?? {};
    if (!isTooLarge || unlisted !== undefined) return undefined;
    return {
      title,
      ...unsettled(`$L_{${i}}$ goes beyond the target, yet all that is seen of $T_{${i}}$ has come.`),
    };
  };

  return {
    assumes: [premise],
    waits(look) {
      const standing = standings.at(look.step);
      const last = standing?.verdicts.at(-1);
      if (last && !qualifies(last))
        return {
          text: `None of the first ${plural(last.i + 1, 'set')} qualifies, and each stage admits one more.`,
        };
      if (standing && assess(look, source, standing.guess).is === 'right')
        return { text: 'Its present guess is not seen to be wrong, but has yet to last.' };
      const { i, x, isTooLarge, unlisted } = mistake(look) ?? {};
      if (unlisted !== undefined)
        return { text: `$T_{${i}}$ has $${unlisted}$, which the learner has not yet seen it list.` };
      return isTooLarge === false ? { text: `The member $${x}$ has yet to come.` } : undefined;
    },
  };
}
