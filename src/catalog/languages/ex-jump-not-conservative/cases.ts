// Which case of the proof N is falling into. The level is the first k at which it may have covered {e} ⊕ ℕ.
import type { Conjectures, Look, Run } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { assess, Progress, type Standard } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { joinOf } from '../lib/tagged-sets';
import { wholeSet } from './pictures';

/** `said` holds N's conjecture k in its row k. `committed` words the case that it covers the set there. */
export function commitmentCase(
  run: Run,
  e: number,
  said: Conjectures,
  committed: (k: number, look: Look) => string | undefined,
): Progress {
  const whole = joinOf(e, PeriodicSet.ALL);
  const standard: Standard = { reading: 'set', target: wholeSet(e), unread: true };

  /** A member of {e} ⊕ ℕ that the index is known to lack; null if it is seen to lack none. */
  function lacked(look: Look, index: number): number | null | undefined {
    const exact = look.observer.exact(index);
    if (exact instanceof PeriodicSet) return whole.minus(exact).least ?? null;
    const { is, at } = assess(look, standard, index);
    return is === 'right' ? null : is === 'wrong' && at !== undefined && whole.has(at) ? at : undefined;
  }

  return new Progress(run, {
    rising: ({ level }) =>
      tex`No conjecture before $k = ${level}$ has gone on listing $\{e\} \oplus \mathbb N$. If none ever does, $N$ fails to learn that set.`,
    stuck: ({ level }, look) => committed(level, look)!,
    doubt({ course, level }, look) {
      const length = said.outputs.lengthAt(look.step);
      const index = said.indexAt(Math.min(course === 'stuck' ? level : Infinity, length - 1));
      const x = lacked(look, index);
      if (course === 'rising')
        return x === null
          ? tex`${hyp(index)} seems to cover $\{e\} \oplus \mathbb N$, which the run has yet to find.`
          : undefined;
      if (typeof x === 'number')
        return `${hyp(index)} has passed so far, but it lacks $${x}$, which the run has yet to reach.`;
      return committed(level, look) ? undefined : `Conjecture $${level}$ has not yet been seen to gain.`;
    },
  });
}
