import { upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { exactSet } from '../lib/errors';
import {
  CHECKED,
  clearedColumn,
  contains,
  copiesData,
  GUESSES,
  guessesOf,
  holdsData,
  nearPoint,
  ON_RECORDS,
  RECORDS_GO_ON,
  untilPoint,
  WEAKLY,
} from '../lib/passages';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const cofiniteTarget = ({ source }: Seen) => {
  const set = source && exactSet(source);
  return set?.isCofinite ? set : undefined;
};

/** The guesses made on the least unseen member of a cofinite target, once that is past its last non-member. */
function caughtUpGuesses(seen: Seen) {
  const target = cofiniteTarget(seen);
  if (!target) return [];
  const shown = new Set<number>();
  let least = target.leastFrom(0)!;
  return seen.steps('guess').filter(({ x }) => {
    const isLeast = x === least;
    shown.add(x);
    while (shown.has(least)) least = target.leastFrom(least + 1)!;
    return isLeast && x > (target.exceptions.at(-1) ?? -1);
  });
}

export const argument: Argument<typeof learner> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`A set is [[cofinite]] if it has only finitely many non-members, its *holes*. Thus $\mathbb N - \{2, 5\}$ is cofinite, and the even numbers are not. We want one learner $M$ that, on every text for every cofinite $L$, does four things. It approximates weakly. It is *consistent*: each guess contains the data. Each guess has finitely many errors. And exactly one index [[recurs]], that is, comes infinitely often, and it is an index of $L$.`,
    },
    attempt: {
      text: tex`The obvious guess takes every gap below the largest datum for a hole. But a text may always have some member overdue, and then that guess is never right. So $M$, which the paper calls $P$, looks only below the *newest* number. For each finite set of holes it uses one fixed index, the *canonical* one.`,
    },
    picture: {
      text: tex`${pointer('The table', thing.chart(0))} has a row for each guess. A dot is the datum, ✕ is a member that the guess omits, and + is a non-member that it contains. The shaded columns are the [[record|records]]: the data that exceed all before them. ${pointer('The bars', thing.chart(1))} count how often each index is output, and ${pointer('the plot', thing.chart(2))} counts the errors of each guess.`,
    },
  },
  claims: {
    variant: {
      text: tex`Every guess contains the data so far, and has finitely many errors.`,
      why: [
        tex`A guess omits only numbers that are unseen when it is made, and it is kept only while no new number comes. So it contains the data.`,
        tex`It omits only numbers below some $x$, so it is cofinite, and so is $L$. Each error is a hole of one of the two.`,
      ],
      evidence(seen) {
        const target = cofiniteTarget(seen);
        const guess = nearPoint(seen, seen.steps('guess'));
        if (!target || !guess) return undefined;
        const shown = untilPoint(seen, seen.steps('guess')).length || 1;
        const holes =
          guess.x -
          seen
            .steps('guess')
            .slice(0, shown)
            .filter(({ x }) => x < guess.x).length;
        return {
          step: guess.step,
          lights: [thing.chart(2)],
          text: `The guess has ${plural(holes, 'hole')}, and the target has ${plural(target.exceptions.length, 'hole')}. Every error is one of these.`,
        };
      },
      holds: holdsData,
    },
    clears: {
      text: tex`Every column clears.`,
      why: [
        tex`Take any $y$, and a stage by which all members of $L$ up to $y$ have been shown. $L$ is infinite, so another new number comes. It is above $y$, and so is every new number after it.`,
        tex`A guess that is made on a new $x > y$ contains $y$ just if $y$ has been shown. By now, that is so just if $y \in L$. So all these guesses are right at $y$.`,
      ],
      evidence: (seen) => clearedColumn(seen, 18),
      holds: (seen) =>
        seen.steps('guess')[0] &&
        seen
          .steps('guess')
          .slice(0, CHECKED)
          .every((guess) => copiesData(seen, guess, guess.x)),
    },
    recurs: {
      text: tex`The canonical index of $L$ is output infinitely often.`,
      why: [
        tex`At any stage, let $x$ be the least member of $L$ that is still unseen. It comes at some later stage, and all smaller members have come before it. So infinitely often the new number is the least unseen member.`,
        tex`These numbers are all different, so almost all of them are above every hole of $L$. For such an $x$, the unseen numbers below $x$ are exactly the holes of $L$. Then the guess is $L$, and its canonical index is the same every time.`,
      ],
      evidence(seen) {
        const right = untilPoint(seen, caughtUpGuesses(seen));
        const last = right.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.index(last.index)],
            text: `The datum $${last.x}$ is the least unseen member, and is above every hole. That has happened ${plural(right.length, 'time')}, always with the output ${hyp(last.index)}.`,
          }
        );
      },
      holds(seen) {
        const right = caughtUpGuesses(seen);
        return (
          right[0] &&
          right.every(({ index }) => index === right[0].index) &&
          upTo(CHECKED).every((x) => contains(seen, right[0].index, x) === cofiniteTarget(seen)!.has(x))
        );
      },
    },
    retired: {
      text: tex`Every other index is output only finitely often.`,
      uses: ['clears'],
      why: [
        tex`$M$ outputs only canonical indices, one for each set. So any other index that it outputs is for a set other than $L$, which is wrong at some $y$. Column $y$ clears, and after that the index cannot come again.`,
      ],
      evidence(seen) {
        const [right] = caughtUpGuesses(seen);
        const all = guessesOf(seen);
        const other = seen
          .outputs()
          ?.leaders(all.length, 5)
          .find((index) => index !== right?.index);
        if (!right || other === undefined) return undefined;
        const times = all.filter(({ index }) => index === other);
        if (2 * times.at(-1)!.stage > seen.end.stage) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.chart(1, thing.bar(other))],
          text: `The most frequent other index is ${hyp(other)}. It has been output ${plural(times.length, 'time')}, and not since stage ${times.at(-1)!.stage}.`,
        };
      },
    },
    witness: {
      text: tex`The records are infinitely many, and every guess is right on all of them.`,
      why: [
        RECORDS_GO_ON,
        tex`Let a guess omit $y$. It was made on a datum $x > y$, while $y$ was unseen. So if $y$ comes at all, it comes after the larger number $x$, and is no record. Hence every guess contains every record, past or future.`,
      ],
      ...ON_RECORDS,
    },
  },
  conclusion: {
    text: tex`On every text for a cofinite set, $M$ is consistent, and its guesses have [[BC-star|finitely many errors]]. Just one index recurs, and it is right, so $M$ learns [[partial|partially]]. Every column clears and the records are a witness set, so $M$ approximates weakly.`,
  },
};
