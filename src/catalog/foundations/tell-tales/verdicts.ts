import type { FollowedOnText, Look, Variable } from '../../../kit/charts';
import { attempt, smn } from '../../../kit/mathematics';
import { assess, EX, targetAt, unsettled, type Monitor } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { hasSeen, qualifies, TELL_TALES, type Examined, type learner } from './learner';

/** Ex, with what the run can see of the theorem's premise, and what the learner is known to be waiting for. */
export function giveVerdicts(moves: FollowedOnText<typeof learner>, stages: Variable<Examined>): void {
  const { run, source } = moves;
  const title = 'tell-tales for the target';

  /** The chosen set, if it is wrong at a place x. */
  function mistake(look: Look) {
    return look.observer.memo(stages, look.step, () => {
      const examined = stages.at(look.step);
      const set = examined?.sets.at(-1);
      if (!examined || !set || !qualifies(set)) return undefined;
      const { is, at: x } = assess(look, source, examined.guess);
      if (is !== 'wrong' || x === undefined) return undefined;
      const { observer, judge } = look;
      const { steps } = judge.budget(look).place;
      const isTooLarge = typeof targetAt(look, source, x, steps) !== 'number';
      const tellTale = isTooLarge
        ? attempt(observer.machine.W(observer.indexOf(smn(TELL_TALES, set.i)), steps), steps + 3)
        : undefined;
      const unlisted = tellTale?.members().find((y) => !hasSeen(examined, y));
      return { i: set.i, x, isTooLarge, unlisted };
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

  run.check(moves.outputs(), source, [EX], {
    assumes: [premise],
    waits(look) {
      const examined = stages.at(look.step);
      const last = examined?.sets.at(-1);
      if (last && !qualifies(last))
        return {
          text: `None of the first ${plural(last.i + 1, 'set')} qualifies, and each stage admits one more.`,
        };
      if (examined && assess(look, source, examined.guess).is === 'right')
        return { text: 'Its present guess is not seen to be wrong, but has yet to last.' };
      const { i, x, isTooLarge, unlisted } = mistake(look) ?? {};
      if (unlisted !== undefined)
        return { text: `$T_{${i}}$ has $${unlisted}$, which the learner has not yet seen it list.` };
      return isTooLarge === false ? { text: `The member $${x}$ has yet to come.` } : undefined;
    },
  });
  run.watch(premise);
}
