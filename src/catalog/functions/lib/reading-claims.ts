// What the proofs about a learner and an adversary say of learners.
import type { DatumRead } from '../../../kit/mathematics';
import { assess } from '../../../kit/verdicts';
import { hyp, plural, tex, thing } from '../../../kit/words';
import type { ClaimOn, Exhibit, Moment, RunOf } from '../../../kit/words';

/** The notation, with a last sentence on whether a learner may be silent. */
export const strings = (silence = 'As in the thesis, a learner answers on every string.') => ({
  text: tex`A learner $N$ reads $f(0), f(1), \dots$, and after each string $\sigma$ of values it guesses an [[index]] $N(\sigma)$. It learns $f$ [[partial|partially]] if exactly one guess [[recurs]], that is, comes infinitely often, and that guess computes $f$. We write $\sigma v$ for $\sigma$ followed by $v$, and $\sigma v^\infty$ if $v$ is repeated for ever. ${silence}`,
});

export const FITS = tex`A guess $p$ *fits* a string $\sigma$ if $\varphi_p(x)$ halts with the value $\sigma(x)$ at each place $x$ of $\sigma$.`;

type Seen = Pick<RunOf<never>, 'source' | 'look' | 'point' | 'outputs'>;

/** The evidence of a paragraph about the picture of a learner on a text. */
export const onReading = ({ source }: Seen) => source && {};

/** Whether the guess is seen to compute the target, at the run's point. */
export const isRight = ({ source, look, point }: Seen, guess: number) =>
  source?.target !== undefined && assess(look(point.step), source, guess).is === 'right';

/** The guess at the run's point, if it is right. */
export function showSettled(seen: Seen, reads: readonly (DatumRead & Moment)[]): Exhibit | undefined {
  const change = reads.findLast(({ step, guess, last }) => step <= seen.point.step && guess !== last);
  if (!change || !isRight(seen, change.guess)) return undefined;
  return {
    lights: [thing.row('target'), thing.index(change.guess)],
    text: `The guess has been ${hyp(change.guess)} since the learner read $f(${change.n}) = ${change.datum}$. It agrees with the target wherever that has been checked.`,
  };
}

/** For the learner that copies the data and follows φ_{f(0)}. `by` names its outputs. */
export const copiesAndFollows = (by?: string): ClaimOn<never> => ({
  text: tex`The class is [[BC]]-learnable: some learner’s guesses on a member are all correct from some point on.`,
  why: [
    tex`On the data $f(0), \dots, f(n)$, guess a program that copies them, and runs $\varphi_{f(0)}$ at all later places. For a member $f$, the function $\varphi_{f(0)}$ has finitely many holes and gives the value of $f$ everywhere else. So once the data have passed the last hole, every guess computes $f$, although each is a new program.`,
  ],
  evidence(seen) {
    const outputs = seen.source && seen.outputs(by);
    if (!outputs) return undefined;
    const guesses = outputs.indices().slice(0, Math.min(40, outputs.outputs.lengthAt(seen.point.step)));
    const first = guesses.findIndex((guess) => isRight(seen, guess));
    if (first < 0) return undefined;
    return {
      lights: [thing.row('target'), ...guesses.slice(first).map(thing.index)],
      text: `The first such guess that is seen to agree with the target is ${hyp(guesses[first])}, after ${plural(first + 1, 'value')}.`,
    };
  },
});
