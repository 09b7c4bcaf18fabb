import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { LEARNING, SAMPLES } from '../lib/passages';
import { rightAnswer } from './atoms';
import type { construction } from './construction';

type Seen = RunOf<typeof construction>;

/** The last reading of each row. */
const latestReadings = ({ steps }: Seen) => [
  ...new Map(steps('read').map((reading) => [reading.i, reading])).values(),
];

export const argument: Argument<typeof construction> = {
  setting: {
    ...SAMPLES,
    learning: {
      text: tex`${LEARNING} For [[measure-BC|BC]], the index may go on changing, but from some point on it must name one such member. In both, the answer must be *in the class*. So a smaller class has fewer samples to serve, but also fewer right answers.`,
    },
    classes: {
      text: tex`Let $X_j$ be the real with $j$ zeros, a $1$, and then zeros for ever. Let $\nu_j$ always draw $X_j$, and let $\mu_i$ draw $X_{2i}$ or $X_{2i+1}$, each with chance $1/2$. The class $D$ holds all of these. Given a set $A$ of numbers, the subclass $C$ holds $\mu_i$ for each $i \in A$, and $\nu_{2i}$ for each $i \notin A$. If $0 \in A$, then $\mu_0$ is in $C$ and $\nu_0$ is not.`,
    },
    picture: {
      text: tex`We take $A = \emptyset'''$. Here $\emptyset'$ is the halting problem, and each further prime is the halting problem for programs that may ask about the set before. A run uses a computable $A$ instead. The ${pointer('tree', thing.chart(1))} shows the reals $X_j$. The ${pointer('table', thing.chart(0))} has a row for each $X_{2i}$, with the member of $C$ that fits it and the guess of a learner $N$.`,
    },
  },
  claims: {
    atoms: {
      text: tex`Only $X_j$ is random for $\nu_j$. Only $X_{2i}$ and $X_{2i+1}$ are random for $\mu_i$.`,
      why: [
        tex`The prefixes of these reals have a mass of at least $1/2$, so their deficiency is at most $1$. Any other real has a prefix of mass $0$, whose deficiency is infinite.`,
      ],
    },
    easy: {
      text: tex`The class $D$ is EX-learnable.`,
      uses: ['atoms'],
      why: [
        tex`A real that is random for a member is some $X_j$. Its first $1$ tells $j$. From then on guess one fixed index of $\nu_j$, which is in $D$, and for which $X_j$ is random.`,
      ],
      evidence({ steps }) {
        const last = steps('large').at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.every('node')],
            text: `The learner for $D$ has been run on ${plural(last.j + 1, 'real')}. On $X_{${last.j}}$ it guesses ${hyp(last.guess)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('large')[0] &&
        steps('large').every(({ j, guess }) => guess === rightAnswer(j >> 1, false) + (j % 2)),
    },
    reveals: {
      text: tex`Let $N$ BC-learn $C$. On $X_{2i}$, all but finitely many of its guesses give the string $0^{2i}1$ the mass $1/2$ if $i \in A$, and the mass $1$ if not.`,
      uses: ['atoms'],
      why: [
        tex`In $D$, the real $X_{2i}$ is random just for $\mu_i$ and $\nu_{2i}$, and $C$ holds exactly one of them. So $N$ must succeed on $X_{2i}$, and it has only one right answer. That is $\mu_i$, which gives the string the mass $1/2$, if $i \in A$. Otherwise it is $\nu_{2i}$, which gives it the mass $1$.`,
      ],
      evidence(seen) {
        const rows = latestReadings(seen);
        if (rows.length === 0) return undefined;
        const right = rows.filter(({ says, member }) => says === member);
        return {
          step: seen.steps('read').at(-1)!.step,
          lights: [thing.chart(0)],
          text: `The latest guess of $N$ tells rightly whether $i \\in A$ in ${right.length} of ${plural(rows.length, 'row')}.`,
        };
      },
      holds({ steps }) {
        const right = steps('read').filter(({ i, guess, member }) => guess === rightAnswer(i, member));
        return right[0] && right.every(({ says, member }) => says === member);
      },
    },
    decides: {
      text: tex`Then a program that may ask about $\emptyset''$ decides $A$.`,
      uses: ['reveals', 'jumps'],
      why: [
        tex`Given $i$, we can compute $X_{2i}$ and the guesses of $N$ on it. Ask: is there, for every $n$, a later guess and a number of steps in which that guess shows the mass of $0^{2i}1$ to be below $3/4$? If $i \in A$, almost all guesses show it. If not, only finitely many can.`,
        tex`So the answer is yes just if $i \in A$. The question has the form “for every $n$ there is …”, followed by something that can be checked. By the lemma, $\emptyset''$ answers it. (The lemma writes $K$ and $K'$ for $\emptyset'$ and $\emptyset''$.)`,
      ],
    },
  },
  conclusion: {
    text: tex`But $A = \emptyset'''$ is the halting problem for programs that may ask about $\emptyset''$, and no such program decides it. So $C$ has no BC learner, although it is part of the EX-learnable class $D$. The learner for $D$ still finds a measure that fits, so $C$ is [[weak-learning|weakly]] EX-learnable.`,
  },
};
