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
import type { adversary, WitnessFamily } from './adversary';

type Values = { family: WitnessFamily };

const roundsOf = ({ steps }: RunOf<typeof adversary, Values>) =>
  inRounds(
    steps('visit').map((round) => ({ ...round, withheld: [round.w] })),
    steps('search'),
    steps('defeat'),
  );

export const argument: Argument<typeof adversary, Values> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`A set is [[cofinite]] if it has only finitely many non-members, as $\mathbb N - \{2, 5\}$ has and the even numbers have not. Fix any infinite sets $V_0, V_1, \dots$, finitely or countably many, computable or not. We show that no learner $M$ weakly approximates every cofinite set in such a way that, on each text, one of the $V_i$ is a witness set.`,
    },
    plan: {
      text: tex`An adversary writes one text in rounds. Each round *visits* one $V_i$, and withholds a member of it. A guess that omits this member is a *defeat* for $V_i$. ${NEED_ONLY_EXIST}`,
    },
    picture: {
      text: tex`Each $V_i$ has ${pointer('a lane', thing.part(0))}, with a band for each visit and a cross for each defeat. ${pointer('The table', thing.part(1))} compares the latest guesses with $\mathbb N$, and shades the set that is being visited. In a row, ${MARKS}.`,
    },
  },
  claims: {
    text: {
      text: tex`Every visit finds its $w$. If one search never ends, the text is for $\mathbb N - \{w\}$. If all end, it is for $\mathbb N$.`,
      uses: ['withholding'],
      why: [
        tex`$V_i$ is infinite, and only finitely many numbers have been shown when a visit begins. So it has an unshown member. The rounds are those of the lemma, with $L = \mathbb N$ and $F = \{w\}$.`,
      ],
      evidence: (seen) => caughtUp(seen, roundsOf(seen)),
      holds: (seen) => makesText(seen, roundsOf(seen)),
    },
    stuck: {
      text: tex`If a search never ends, $M$ does not weakly approximate the cofinite set $\mathbb N - \{w\}$, whatever witness set it is allowed.`,
      uses: ['text'],
      why: [
        tex`The text is for $\mathbb N - \{w\}$. The search goes on only while the guess contains $w$, so almost all guesses are wrong at $w$. Weak approximation asks that every column clears, and column $w$ does not.`,
      ],
      evidence: (seen) => lastingRound(seen, roundsOf(seen)),
      holds: (seen) => waitsContain(seen, roundsOf(seen)),
    },
    endless: {
      text: tex`If every search ends, no $V_i$ is a witness set on this text for $\mathbb N$.`,
      uses: ['text'],
      why: [
        tex`Finitely many sets are visited in rotation, and infinitely many in the order $0;\ 0, 1;\ 0, 1, 2;\ \dots$ Every round ends, so each $V_i$ is visited infinitely often.`,
        tex`Each of these visits has a guess that omits a member of $V_i$. The target is $\mathbb N$, so that guess is wrong there. Hence there is no stage from which on all guesses are right on $V_i$.`,
      ],
      evidence(seen) {
        const ended = endedRounds(seen, roundsOf(seen));
        if (ended.length === 0) return undefined;
        const own = ended.filter(({ i }) => i === 0);
        return {
          step: ended.at(-1)!.caught.step,
          lights: [thing.part(0, thing.lane(0))],
          text: `$V_0$ has had ${plural(own.length, 'defeat')}, at ${numbers(own.map(({ w }) => w))}. In all, ${plural(new Set(ended.map(({ i }) => i)).size, 'set has', 'sets have')} been defeated.`,
        };
      },
      holds: ({ steps, values: { family } }) =>
        steps('defeat')[0] &&
        steps('defeat').every(
          ({ i, w }, r, all) => family.at(i).has(w) && i === (i === 0 ? 0 : all[r - 1].i + 1),
        ),
    },
  },
  conclusion: {
    text: tex`Either $M$ fails on some $\mathbb N - \{w\}$, or there is a text for $\mathbb N$ on which none of the $V_i$ is a witness set. So no countable family will do. A learner that weakly approximates the cofinite sets needs uncountably many witness sets, for the texts of $\mathbb N$ alone.`,
  },
};
