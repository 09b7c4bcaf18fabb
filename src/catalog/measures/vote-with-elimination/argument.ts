import { bitsNumbered } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import { fractionName, percent } from '../lib/mass';
import { MEASURE_OF_REAL, nearPoint, SAMPLES, stepsChanging } from '../lib/passages';
import { isCoinOfTarget, POLL, realIsOutput, weightsAreKnown } from '../lib/votes/claims';
import type { learner } from './learner';

export const argument: Argument<typeof learner> = {
  setting: {
    ...SAMPLES,
    map: MEASURE_OF_REAL,
    aim: {
      text: tex`Let $f$ give different reals different measures, and take a class of computable reals $Z$. A learner $V$ guesses an index after each bit. On every real that is random for one of the $f(Z)$, let it settle on an index of *some* measure for which that real is random. For each $Z$, on at least one such real, let it settle on an index of $f(Z)$ itself. We build a learner that reads $Z$, and settles on a program for it.`,
    },
    poll: {
      text: tex`${POLL} In the ${pointer('tree', thing.chart(1))}, width is mass and colour is the vote. We keep an ${pointer('incumbent', thing.chart(2))}, at first the index $0$, so as not to follow every change of the lead.`,
    },
    picture: {
      text: tex`The vote alone is not enough. Make one toss of a coin fair: the masses change by a bounded factor, so the same reals are random. $V$ may prefer this look-alike, which is the coin of no real. So we *eliminate* an index once we see that it differs from $f(Z)$. Its ${pointer('curve of weights', thing.chart(0))} then turns grey.`,
      see: {
        entry: 'vote-with-elimination',
        preset: 'without elimination',
        label: 'See a look-alike win',
      },
    },
  },
  claims: {
    known: weightsAreKnown,
    some: {
      text: tex`Each weight has a limit. Some index of $f(Z)$ has a positive limit, and no index of $f(Z)$ is ever eliminated.`,
      uses: ['known', 'weights-converge', 'one-sample-gives-weight'],
      why: [
        tex`$V$ settles on every real that is random for $f(Z)$. So the weight of $e$ tends to the chance that it settles on $e$. On one random real it settles on an index of $f(Z)$, and this measure is computable, since $f$ and $Z$ are. By the lemma, it then settles on that index with positive chance. So that index has a positive limit.`,
        tex`An index is eliminated only for a mass outside the interval that a prefix of $Z$ allows. The masses of $f(Z)$ are inside all these intervals.`,
      ],
      evidence(seen) {
        const last = seen.steps('output').at(-1);
        if (!last || last.out || !isCoinOfTarget(seen, last.incumbent)) return undefined;
        return {
          step: last.step,
          lights: [thing.index(last.incumbent)],
          text: `As far as we can check, ${hyp(last.incumbent)} names the coin of $Z$. It weighs ${percent(last.weight)}, and has not been eliminated.`,
        };
      },
      holds: (seen) =>
        seen.source?.target &&
        seen.steps('eliminate')[0] &&
        seen.steps('eliminate').every(({ e }) => !isCoinOfTarget(seen, e)),
    },
    others: {
      text: tex`Every other index with a positive limit is eliminated in the end.`,
      uses: ['some', 'almost-all-random'],
      why: [
        tex`With positive chance $V$ settles on it, and so it does on some random real. Hence it is an index of a measure: it answers on every string. This matters, since a program that stays silent could never be caught.`,
        tex`That measure is not $f(Z)$, so they differ on some string. The index has votes in all late rounds, so it is tried on that string, for more and more steps. The intervals from $Z$ shrink to the true mass, and in time its answer is seen to lie outside.`,
      ],
      evidence({ steps, point }) {
        const last = nearPoint(steps('eliminate'), point);
        return (
          last && {
            step: last.step,
            lights: [thing.index(last.e)],
            text: `${hyp(last.e)} is eliminated, after ${plural(last.ball.length, 'bit')} of $Z$, for giving ${bitsName(bitsNumbered(last.x))} the mass ${fractionName(last.mass)}.`,
          }
        );
      },
    },
    late: {
      text: tex`Let $w$ be the greatest limit of an index of $f(Z)$. From some round $n_0$ on, every weight is less than $w/5$ from its limit, and each index left with a limit above $3w/5$ is an index of $f(Z)$.`,
      uses: ['some', 'others', 'weights-converge'],
      why: [
        tex`The limits add up to $1$, so only finitely many lie above any positive number. Hence $w$ exists, and only finitely many indices have a limit above $3w/5$. Wait until the wrong ones among them are eliminated, and until the lemma holds with $\delta = w/5$.`,
      ],
    },
    settles: {
      text: tex`The incumbent settles, on an index of $f(Z)$.`,
      uses: ['some', 'others', 'late'],
      why: [
        tex`From round $n_0$ on, the index of $f(Z)$ with the limit $w$ is left, and weighs more than $4w/5$. A new incumbent is the heaviest index left, so its limit is above $3w/5$. Hence it is an index of $f(Z)$, and is never eliminated.`,
        tex`It always weighs more than $2w/5$. No index left has a limit above $w$, so none weighs $6w/5$. So it is never outweighed threefold, and it stays for good.`,
        tex`Suppose instead that there is no new incumbent from round $n_0$ on. Then the old one is never eliminated, or it would be replaced. Its limit is positive, or it would weigh less than $w/5$ and be outweighed threefold. Only an index of $f(Z)$ has a positive limit and is never eliminated.`,
      ],
      evidence({ steps }) {
        const outputs = steps('output');
        const last = outputs.at(-1);
        if (!last || last.out) return undefined;
        const since = stepsChanging(outputs, ({ incumbent }) => incumbent).at(-1) ?? outputs[0];
        return {
          step: last.step,
          lights: [thing.chart(2)],
          text: `${hyp(last.incumbent)} has been the incumbent since round ${outputs.indexOf(since) + 1}. It weighs ${percent(last.weight)}, and the heaviest index of all weighs ${percent(nearPoint(steps('vote'), last)!.weight)}.`,
        };
      },
      holds({ steps }) {
        const changes = stepsChanging(steps('output'), ({ incumbent }) => incumbent);
        return changes[0] && changes.every(({ out }) => !out);
      },
    },
    real: realIsOutput(
      ['settles'],
      tex`Different reals have different measures, and from some round on the incumbent is one fixed index of $f(Z)$.`,
    ),
  },
  conclusion: {
    text: tex`The output depends only on the incumbent. So it settles too, on a program for $Z$, and the class of reals is EX-learnable. We did not need that different measures have different random reals.`,
  },
};
