import { upTo } from '../../../kit/mathematics';
import { pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { exactSet } from '../lib/errors';
import {
  CHECKED,
  clearedColumn,
  copiesData,
  GUESSES,
  holdsData,
  nearPoint,
  ON_RECORDS,
  RECORDS_GO_ON,
  TAIL_CLEARS,
  TAIL_HOLDS_RECORDS,
  WEAKLY,
} from '../lib/passages';
import type { learner } from './learner';

const hasFiniteTarget = ({ source }: RunOf<typeof learner>) => source && exactSet(source)?.isFinite;

export const argument: Argument<typeof learner> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`The class holds every infinite [[re|r.e. set]], such as the primes, and no finite set. We give one learner $M$ that weakly approximates them all, and is *consistent*: each guess contains the data so far. Then we show that the class has no [[BC-star|BC*]] learner, that is, none whose guesses almost all have finitely many errors. Both proofs are ours.`,
    },
    attempt: {
      text: tex`Guessing just the data clears every column. But each such guess omits almost all members, so no infinite set of members can be a witness set, and on $\mathbb N$ there is none at all. So $M$ adds the *tail*: all numbers above the maximum of the data. A datum that exceeds all before it is a [[record]].`,
    },
    picture: {
      text: tex`${pointer('The table', thing.chart(0))} has a row for each guess. A dot is the datum, ✕ is a member that the guess omits, and + is a non-member that it contains. The shaded columns are the records so far. In the plot, ${pointer('the staircase', thing.curve('maximum'))} is the maximum, and the tail is all that lies above it.`,
    },
  },
  claims: {
    consistent: {
      text: tex`$M$ is computable, and every guess contains the data so far.`,
      why: [
        tex`The guess is $\mathbb N$ without the unseen numbers below the maximum, or all of $\mathbb N$ before the first number. These are finitely many and can be read off the data, so $M$ can write a program that lists all others. No datum is among them.`,
      ],
      holds: holdsData,
    },
    clears: {
      text: tex`On a text for an infinite set, every column clears.`,
      why: [TAIL_CLEARS],
      evidence: (seen) => (hasFiniteTarget(seen) ? undefined : clearedColumn(seen, 18)),
      holds: (seen) =>
        seen.steps('record')[0] &&
        seen
          .steps('record')
          .slice(0, CHECKED)
          .every((guess) => copiesData(seen, guess, guess.x)),
    },
    witness: {
      text: tex`On such a text the records are infinitely many, and every guess is right on all of them.`,
      why: [RECORDS_GO_ON, TAIL_HOLDS_RECORDS],
      ...ON_RECORDS,
      evidence: (seen) => (hasFiniteTarget(seen) ? undefined : ON_RECORDS.evidence(seen)),
    },
    'not-bc-star': {
      text: tex`No learner is $\mathrm{BC}^*$ on all infinite r.e. sets.`,
      uses: ['locking-on-a-property'],
      why: [
        tex`Suppose that $M'$ is. On every text for $\mathbb N$, almost all its guesses are [[cofinite]]. By the lemma there is a string $\gamma$ after which all its guesses are cofinite, whatever data follow.`,
        tex`Let $L$ hold the numbers in $\gamma$ and all even numbers. It is infinite and r.e., and $\gamma, 0, 2, 4, \dots$ is a text for it. Each guess after $\gamma$ contains almost all odd numbers, and $L$ has only finitely many. So each has infinitely many errors, and $M'$ fails on $L$.`,
      ],
      evidence(seen) {
        const target = seen.source && exactSet(seen.source);
        const record = nearPoint(seen, seen.steps('record'));
        if (!target || target.isFinite || target.isCofinite || !record) return undefined;
        const extra = upTo(CHECKED)
          .map((i) => record.x + 1 + i)
          .filter((x) => !target.has(x));
        if (extra.length === 0) return undefined;
        return {
          step: record.step,
          lights: [thing.chart(0, thing.row(record.stage))],
          text: `Our own $M$ fails in just this way. Its guess is cofinite, and is wrong at every non-member above $${record.x}$, starting with $${extra[0]}$.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`On every text for an infinite set, every column clears and the records are a witness set. So the consistent learner $M$ weakly approximates all infinite r.e. sets, although no learner keeps its errors finite on all of them.`,
  },
};
