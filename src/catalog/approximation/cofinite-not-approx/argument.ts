import type { PeriodicSet } from '../../../kit/mathematics';
import { plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import {
  caughtUp,
  endedRounds,
  inRounds,
  lastingRound,
  makesText,
  MARKS,
  NEED_ONLY_EXIST,
  waitsContain,
} from '../lib/duels/passages';
import { GUESSES, numbers, WEAKLY } from '../lib/passages';
import type { adversary } from './adversary';

type Values = { target: PeriodicSet; witness: PeriodicSet };

const roundsOf = ({ steps }: RunOf<typeof adversary, Values>) =>
  inRounds(
    steps('choose').map((round) => ({ ...round, withheld: [round.w] })),
    steps('wait'),
    steps('caught'),
  );

export const argument: Argument<typeof adversary, Values> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`To [[Approx|approximate]] $L$, a learner needs more: *one* witness set $V$ that serves on all texts for $L$. We show that no learner does so for every [[cofinite]] set, that is, every set with only finitely many non-members. Thus $\mathbb N$ and $\mathbb N - \{2, 5\}$ are in the class, and the even numbers are not.`,
    },
    plan: {
      text: tex`Suppose that $M$ does. Fix a cofinite $L$, and let $V$ be the witness set of $M$ for it, which the paper calls $W$. An adversary who knows $V$ writes a text in rounds, and withholds one member of $V$ in each. ${NEED_ONLY_EXIST}`,
    },
    picture: {
      text: tex`${pointer('The table', thing.chart(0))} compares each guess with $L$, and time runs down. In a row, ${MARKS}. The shaded columns are $V$, where $M$ has promised to be right from some row on.`,
    },
  },
  claims: {
    text: {
      text: tex`Every round finds its $w$. If one wait never ends, the text is for $L - \{w\}$. If all end, it is for $L$.`,
      uses: ['withholding'],
      why: [
        tex`$V$ is infinite, and only finitely many of its members are outside $L$. So $L \cap V$ is infinite. Only finitely many numbers have been shown when a round begins, so one of its members is still unshown. The rounds are those of the lemma, with $F = \{w\}$.`,
      ],
      evidence: (seen) => caughtUp(seen, roundsOf(seen)),
      holds: (seen) => makesText(seen, roundsOf(seen), seen.values.target),
    },
    stuck: {
      text: tex`If a wait never ends, $M$ fails on the cofinite set $L - \{w\}$.`,
      uses: ['text'],
      why: [
        tex`The text is for $L - \{w\}$, which has just one more non-member than $L$, and so is in the class. The wait goes on only while the guess contains $w$. So almost all guesses are wrong at $w$. Column $w$ never clears, and approximation asks that every column does.`,
      ],
      evidence: (seen) => lastingRound(seen, roundsOf(seen)),
      holds: (seen) => waitsContain(seen, roundsOf(seen)),
    },
    endless: {
      text: tex`If every wait ends, $V$ is no witness set for $L$.`,
      uses: ['text'],
      why: [
        tex`The text is for $L$. Each wait ends with a guess that omits its $w$. That number is in $L$, so the guess is wrong there, and it is in $V$. There are infinitely many rounds. So there is no stage from which on all guesses are right on $V$.`,
      ],
      evidence(seen) {
        const ended = endedRounds(seen, roundsOf(seen));
        if (ended.length === 0) return undefined;
        return {
          step: ended.at(-1)!.caught.step,
          lights: ended.slice(-20).map(({ caught, w }) => thing.cell(caught.stage, w)),
          text: `${plural(ended.length, 'wait has', 'waits have')} ended, each with an error in $V$: at ${numbers(ended.map(({ w }) => w))}.`,
        };
      },
      holds: ({ steps, values: { target, witness } }) =>
        steps('caught')[0] && steps('caught').every(({ w }) => target.has(w) && witness.has(w)),
    },
    weak: {
      text: tex`Yet one learner weakly approximates every cofinite set.`,
      uses: ['data-and-tail'],
      why: [
        tex`Guess the data together with all numbers above their maximum. A cofinite set is infinite, so by the lemma every column clears, and the [[record|records]] of the text are a witness set. The adversary cannot aim at these: a number that it withholds until a larger one has come is no record.`,
      ],
      see: { entry: 'cofinite-weak-approx-learner', label: 'A learner that is right on the records' },
    },
  },
  conclusion: {
    text: tex`Either some wait never ends, and $M$ fails on $L - \{w\}$, or all end, and $V$ is not the witness set that we took it for. Both contradict the choice of $M$ and $V$. So the cofinite sets can be approximated weakly, but not with witness sets that are fixed before the text.`,
  },
};
