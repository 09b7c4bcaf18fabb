// What the reduction would answer, if the run showed the limit.
import type { Conjectures, Look, Run } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { assess, cannotTell, type Monitor, type Result, type Standard } from '../../../kit/verdicts';
import { grouped, hyp, tex } from '../../../kit/words';

/** Only the data are known of f. */
export const DATA: Standard = { reading: 'function', target: undefined };

/** The index that recurs, if just one does. */
export function soleRecurring(guesses: Conjectures): number | undefined {
  const [first, second] = guesses.recurring();
  return second === undefined ? first : undefined;
}

export interface Reduction {
  /** The indices of W_d and θ. */
  d: number;
  e: number;
  guess: number | undefined;
  /** Whether N is confident on these data. */
  premise: Monitor;
  /** The places at which the stand-in for A supplied the value. */
  filled: readonly number[];
}

function verdict(look: Look, { d, e, guess, premise, filled }: Reduction, length: number): Result {
  if (guess === undefined || premise(look)?.status !== 'holds')
    return cannotTell(
      `No single index is seen to recur on these ${grouped(length)} values, so there is nothing to check. Read more values.`,
    );
  const { observer } = look;
  const { is, at, words, harder } = assess(look, DATA, guess);
  if (is === 'open' && at !== undefined)
    return cannotTell(
      `${hyp(guess)} recurs so far, and ${words}. If it never does, the answer is “coinfinite”.`,
      {
        harder,
      },
    );
  const fits = is !== 'wrong';
  const { steps } = look.judge.budget(look).place;
  if (at !== undefined && filled.includes(at) && observer.value(e, at, steps) === 1)
    return cannotTell(
      tex`${hyp(guess)} misses $f(${at})$, but there the stand-in for $A$ gave up on $\theta$ too soon. Raise its patience.`,
    );
  const text = fits
    ? `${hyp(guess)} recurs and fits all ${grouped(length)} values. If that lasts, the answer is “cofinite”`
    : `${hyp(guess)} recurs, but it ${words}. If it goes on recurring, the answer is “coinfinite”`;
  const set = observer.exact(d);
  if (!(set instanceof PeriodicSet) || set.isCofinite === fits)
    return { status: 'provisional', text: `${text}.` };
  const because = fits
    ? 'But $W_d$ is coinfinite, so it cannot last.'
    : 'But $W_d$ is cofinite, so then $N$ does not learn the class.';
  return { status: 'provisional', text: `${text}. ${because}`, because };
}

/** Stands from the next step on. */
export function answer(run: Run, reduction: Reduction): Monitor {
  const [from, length] = [run.length, run.tape.written];
  return (look) => (look.step < from ? undefined : { title: 'answer', ...verdict(look, reduction, length) });
}
