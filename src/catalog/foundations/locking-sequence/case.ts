import type { Look, Variable } from '../../../kit/charts';
import { PeriodicSet, type GrowingSet } from '../../../kit/mathematics';
import { assess, exactTarget, targetAt, type Cases, type TextSource } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';

/** How far the search on the present σ has come. */
export interface Siege {
  guess: number;
  tries: number;
  /** How many members have been shown in one extension. */
  members: number;
}

/** The progress is the number of mind changes forced. */
export function cases(sieges: Variable<Siege>, source: TextSource, content: GrowingSet): Cases {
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
      const { tries, members } = sieges.at(step)!;
      return tex`Since stage ${since}, $\sigma$ has withstood ${plural(tries, 'try', 'tries')} with ${plural(members, 'member')}. Most strings are untried. If none of them moves $M$, it is stuck for good.`;
    },
    doubt({ course }, look) {
      if (course !== 'stuck') return undefined;
      const { guess, members } = sieges.at(look.step)!;
      const x = tellingMember(look, guess);
      return x === undefined || content.positions.get(x)! < members
        ? undefined
        : `${hyp(guess)} is wrong, and the search has not come to the member $${x}$, which may tell $M$ so.`;
    },
  };
}
