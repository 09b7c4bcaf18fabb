// What the proofs on measures have in common: the opening definitions, and ways to find a step for evidence.
import { grouped, hyp, plural, tex, thing, type Exhibit, type Moment } from '../../../kit/words';

export const SAMPLES = {
  measures: {
    text: tex`A *real* $X$ is an infinite sequence of bits, and $X{\upharpoonright}n$ is its first $n$. A [[measure]] $\mu$ is a way of drawing a real, the *sample*. The *mass* $\mu(\sigma)$ is the chance that it begins with $\sigma$. The *coin* of bias $2/3$ gives $110$ the mass $\frac23 \cdot \frac23 \cdot \frac13$. An *index* of $\mu$ is a program that gives each mass to any precision asked, and $\mu$ is *computable* if it has one. The programs in our runs give exact fractions.`,
  },
  randomness: {
    text: tex`A measure expects $\sigma$ to take $-\log_2 \mu(\sigma)$ bits to describe. Let $K(\sigma)$ be the length of the shortest program that prints $\sigma$, where no program begins with another. The saving $\lceil -\log_2 \mu(\sigma)\rceil - K(\sigma)$ is the [[deficiency]], which is infinite at mass $0$. A real is [[random-real|random]] for $\mu$ if its prefixes have bounded deficiency. Almost every sample is. But $000\dots$ is not random for the fair coin: $n$ zeros need far fewer than $n$ bits.`,
  },
};

export const LEARNING = tex`A *learner* reads a real, and guesses an index after each bit. It [[measure-EX|EX-learns]] a class of measures if, on every real that is random for a member, it settles on one index of a member for which that real is random.`;

export const TOTAL = {
  text: tex`A program *splits* a string $\sigma$ if it gives exact fractions to $\sigma$, $\sigma 0$ and $\sigma 1$, none is negative, and the first is the sum of the other two. The empty string $\varepsilon$ must get $1$. We try the strings in the order $\varepsilon, 0, 1, 00, \dots$, and call the program *total* if it splits them all. It is then an index of a measure.`,
};

export const MEASURE_OF_REAL = {
  text: tex`Let $f$ give each real $Z$ a measure $f(Z)$. It is *computable* if a program gives, from each prefix of $Z$, a closed interval around each mass of $f(Z)$, and these shrink to the mass as the prefix grows. Our example is the [[coin-coding|coin of a real]]: write $01$ for each $0$ and $10$ for each $1$, and read that as a bias in binary. So $000\dots$ has the coin $1/3$, and $0101\dots$ the coin $2/5$.`,
};

/** The last of these steps up to the end of the stage at which the run's point is seen. */
export const nearPoint = <Step extends Moment>(steps: readonly Step[], point: Moment): Step | undefined =>
  steps.findLast(({ stage }) => stage <= point.stage);

/** The steps at which a value differs from the one before. */
export const stepsChanging = <Step>(steps: readonly Step[], valueOf: (step: Step) => unknown): Step[] =>
  steps.filter((step, i) => i > 0 && valueOf(step) !== valueOf(steps[i - 1]));

/** Undefined if there are too few to tell. */
export const neverFalls = (values: readonly number[]): boolean | undefined =>
  values.length < 2 ? undefined : values.every((value, i) => i === 0 || value >= values[i - 1]);

/** How long the last output has stood. */
export function standingOutput<Step extends Moment>(
  steps: readonly Step[],
  indexOf: (step: Step) => number,
): Exhibit | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const changes = stepsChanging(steps, indexOf);
  return {
    step: last.step,
    lights: [thing.index(indexOf(last))],
    text:
      changes.length === 0
        ? `The output has been ${hyp(indexOf(last))} from the start.`
        : `The output has changed ${plural(changes.length, 'time')}, and has been ${hyp(indexOf(last))} since stage ${grouped(changes.at(-1)!.stage)}.`,
  };
}
