import { assess } from '../../../core/judge/assessment';
import { targetAt } from '../../../core/judge/cells';
import type { Cases } from '../../../core/judge/progress';
import type { GrowingSet } from '../../../core/machine/growing-set';
import { plural } from '../../../core/notation';
import { PeriodicSet } from '../../../core/texts/periodic-set';
import { exactTarget } from '../../../core/texts/text';
import type { TextSource } from '../../../core/texts/text';
import type { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { hyp, tex } from '../../../core/trace/rich-text';

/** How far the search on the present σ has come. */
export interface Siege {
  guess: number;
  tries: number;
  /** How many members have been shown in one extension. */
  members: number;
}

/** The progress is the number of mind changes forced. */
export function cases(sieges: History<0, Siege>, source: TextSource, content: GrowingSet): Cases {
  /** Where the guess is wrong, the first member from there on, which is what a learner of L would be waiting for. */
  function tellingMember(look: Look, guess: number): number | undefined {
    const { is, at } = assess(look, source, guess);
    if (is !== 'wrong' || at === undefined) return undefined;
    const exact = exactTarget(source);
    if (exact instanceof PeriodicSet) return exact.leastFrom(at);
    return typeof targetAt(look, source, at, look.judge.budget(look).place.steps) === 'number'
      ? at
      : undefined;
  }

  return {
    rising: ({ tip }) =>
      tex`${plural(tip, 'mind change has', 'mind changes have')} been forced. If they go on for ever, $M$ does not learn $L$.`,
    stuck({ since }, { step }) {
      const { tries, members } = sieges.get(0, step)!;
      return tex`Since stage ${since}, $\sigma$ has withstood ${plural(tries, 'try', 'tries')} with ${plural(members, 'member')}. Most strings are untried. If none of them moves $M$, it is stuck for good.`;
    },
    doubt({ course }, look) {
      if (course !== 'stuck') return undefined;
      const { guess, members } = sieges.get(0, look.step)!;
      const x = tellingMember(look, guess);
      return x === undefined || content.positions.get(x)! < members
        ? undefined
        : `${hyp(guess)} is wrong, and the search has not come to the member $${x}$, which may tell $M$ so.`;
    },
  };
}
