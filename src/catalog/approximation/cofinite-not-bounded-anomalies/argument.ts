import { upTo } from '../../../kit/mathematics';
import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import {
  areOmissionsReal,
  caughtUp,
  endedRounds,
  inRounds,
  isStuck,
  makesText,
  MARKS,
  NEED_ONLY_EXIST,
} from '../lib/duels/passages';
import { contains, GUESSES, nearPoint, numbers } from '../lib/passages';
import type { adversary } from './adversary';

type Values = { k: number };

const roundsOf = ({ steps }: RunOf<typeof adversary, Values>) =>
  inRounds(
    steps('withhold').map((round) => ({
      ...round,
      withheld: upTo(round.last - round.first + 1).map((i) => round.first + i),
    })),
    steps('wait'),
    steps('caught'),
  );

const curve = (id: string) => thing.part(0, thing.curve(id));

export const argument: Argument<typeof adversary, Values> = {
  setting: {
    guesses: GUESSES,
    aim: {
      text: tex`A set is [[cofinite]] if it has only finitely many non-members, as $\mathbb N - \{2, 5\}$ has and the even numbers have not. A learner learns $L$ [[BC-k|with at most k anomalies]] if, on every text for $L$, almost all guesses are wrong at no more than $k$ places. Fix any $k$ and any learner $M$. We find a cofinite set that $M$ does not learn in this way.`,
    },
    plan: {
      text: tex`An adversary writes a text in rounds. In each it withholds a set $F$ of $2k + 1$ numbers, so that the target could be $\mathbb N$ or $\mathbb N - F$. The paper calls the learner $Q$, and the bound $n$. ${NEED_ONLY_EXIST}`,
    },
    picture: {
      text: tex`The curves count the errors that each guess makes within $F$. There is ${pointer('a curve for the target ℕ', curve('whole'))}, and ${pointer('a curve for ℕ − F', curve('holed'))}. ${pointer('The dashed line', curve('allowed'))} is $k$. ${pointer('The table', thing.part(1))} compares the latest guesses with $\mathbb N$. In a row, ${MARKS}.`,
    },
  },
  claims: {
    split: {
      text: tex`A guess that omits more than $k$ members of $F$ has more than $k$ errors on $\mathbb N$. Any other guess has more than $k$ errors on $\mathbb N - F$.`,
      why: [
        tex`Each member of $F$ that the guess omits is an error on $\mathbb N$. Each that it contains is an error on $\mathbb N - F$. If it omits at most $k$ of the $2k + 1$, it contains at least $k + 1$.`,
      ],
      evidence(seen) {
        if (!areOmissionsReal(seen)) return undefined;
        const torn = seen.steps('wait').filter(({ omitted }) => omitted > 0);
        const wait = nearPoint(seen, torn);
        return (
          wait && {
            step: wait.step,
            lights: [curve('whole'), curve('holed'), thing.part(1, thing.row(wait.stage))],
            text: `This guess omits $${wait.omitted}$ of the withheld numbers, and contains $${wait.kept}$, which is more than $k = ${seen.values.k}$.`,
          }
        );
      },
    },
    text: {
      text: tex`If a round never ends, the text is for $\mathbb N - F$. If every round ends, it is for $\mathbb N$.`,
      uses: ['withholding'],
      why: [
        tex`Each round withholds a finite set of unshown numbers, shows the others in ascending order, and at its end shows what it withheld. As $F$ held the least unshown numbers, nothing is then missing up to $\max F$. So the rounds are those of the lemma, with $L = \mathbb N$.`,
      ],
      evidence: (seen) => caughtUp(seen, roundsOf(seen)),
      holds: (seen) => makesText(seen, roundsOf(seen)),
    },
    stuck: {
      text: tex`If a round never ends, $M$ fails on the cofinite set $\mathbb N - F$.`,
      uses: ['split', 'text'],
      why: [
        tex`The text is for $\mathbb N - F$. The round goes on only while the guess omits at most $k$ members of $F$. So every guess from the start of that round on has more than $k$ errors on the target.`,
      ],
      evidence(seen) {
        const round = roundsOf(seen).at(-1);
        if (!round || round.caught || !isStuck(seen)) return undefined;
        return {
          step: seen.end.step,
          lights: [curve('holed'), curve('allowed'), ...round.withheld.map(thing.column)],
          text: `The adversary has withheld ${numbers(round.withheld)} since stage ${round.stage}. Each of the ${grouped(round.waits.length)} guesses since then contains at least $${seen.values.k + 1}$ of $F$.`,
        };
      },
      holds(seen) {
        const rounds = roundsOf(seen);
        return (
          seen.steps('wait')[0] &&
          rounds.every(({ waits, withheld }) =>
            waits.every(
              ({ guess }) =>
                withheld.filter((x) => contains(seen, guess, x) !== false).length > seen.values.k,
            ),
          )
        );
      },
    },
    endless: {
      text: tex`If every round ends, $M$ fails on $\mathbb N$.`,
      uses: ['split', 'text'],
      why: [
        tex`The text is for $\mathbb N$. Each round is ended by a guess that omits more than $k$ members of its $F$, and so has more than $k$ errors on the target. There are infinitely many rounds, and so infinitely many such guesses.`,
      ],
      evidence(seen) {
        const catches = endedRounds(seen, roundsOf(seen)).map(({ caught }) => caught);
        if (catches.length === 0) return undefined;
        return {
          step: catches.at(-1)!.step,
          lights: [curve('whole'), curve('allowed'), thing.part(1, thing.row(catches.at(-1)!.stage))],
          text: `${plural(catches.length, 'round has', 'rounds have')} ended, each with a guess that omits more than $k = ${seen.values.k}$ numbers.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`In either case there is a text for a cofinite set on which infinitely many guesses of $M$ have more than $k$ errors. So no bound $k$ will do. Without a bound the task is easy: the constant guess $\mathbb N$ has [[BC-star|finitely many errors]] on every cofinite set.`,
  },
};
