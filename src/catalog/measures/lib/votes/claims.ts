// The parts of the proof that the three votes have in common.
import { hyp, plural, tex, thing, type ClaimOn, type RunOf } from '../../../../kit/words';
import { assessRealOf } from '../judging/coin-of-real';
import { percent } from '../mass';
import { nearPoint } from '../passages';
import type { CoinVote } from './coin-vote';

export const POLL = tex`The new learner reads $Z$, and has no sample to give to $V$. So in round $n$ every string of length $n$ votes for the guess of $V$ on it. The *weight* $w_n(e)$ is the mass, under $f(Z)$, of the strings that vote for $e$.`;

export const weightsAreKnown: ClaimOn<CoinVote['round']> = {
  text: tex`Each round ends. The weight that it finds for any set of indices is within $2^{-n}$ of the chance that $V$ guesses one of them after $n$ bits of a sample of $f(Z)$.`,
  why: [
    tex`There are $2^n$ strings of length $n$, and $V$ answers on each. The intervals for their masses shrink as more of $Z$ is read. So we can read on until their widths add up to less than $2^{-n}$, and use their lower ends as the masses. For coins, we use the coin in the middle of those that are still possible. Either way, the weights add up to at most $1$. While it reads on, the learner repeats its last output.`,
  ],
  evidence({ steps, point }) {
    const read = nearPoint(steps('read'), point);
    const vote = steps('vote').find(({ n }) => n === read?.n);
    return (
      vote && {
        step: vote.step,
        lights: [thing.index(vote.leader), thing.curve('index')],
        text: `Round ${vote.n} takes ${plural(read!.ball.length, 'bit')} of $Z$. The heaviest index, ${hyp(vote.leader)}, has the weight ${percent(vote.weight)}.`,
      }
    );
  },
  // Two coins give the strings of length n masses that differ by at most 2n times their difference in bias.
  holds: ({ steps }) =>
    steps('read')[0] &&
    steps('read').every(({ n, ball }) => {
      const [low, high] = ball.ends;
      const { n: width, d: whole } = high.sub(low);
      return (BigInt(2 * n) * width) << BigInt(n) < whole;
    }),
};

/** Whether the judge finds that the measure is the coin of the target. */
export const isCoinOfTarget = ({ source, look }: Pick<RunOf<never>, 'source' | 'look'>, e: number): boolean =>
  source?.target !== undefined && assessRealOf(look(), source, e).is === 'right';

export const realIsOutput = (uses: string[], premise: string) => ({
  text: tex`From some round on, the output computes $Z$.`,
  uses: [...uses, 'real-from-measure'],
  why: [
    premise,
    tex`The output is the *real of* that index, as in the lemma: a program that cuts every prefix whose intervals miss one of the masses, and gives the bits of the one real that is left. For a coin, this comes to reading the bias two binary digits at a time.`,
  ],
});

export const ORTHOGONAL_IS_ONE_ONE = tex`Every measure has a random real, and no real is random for two of the $f(Y)$. So different reals have different measures.`;
