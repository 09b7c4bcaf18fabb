import { pointer, tex, thing, type Argument } from '../../../kit/words';
import { keptGuess } from '../lib/evidence';
import { alternationClaims } from '../lib/two-names/claims';
import type { adversary } from './adversary';
import { D, type learner } from './learner';

export const argument: Argument<typeof adversary | typeof learner> = {
  setting: {
    families: {
      text: tex`Code triples of numbers as numbers. For all $d$ and $e$, the first family has $U_{\langle d,e,0\rangle} = \{\langle d,e,x\rangle : x \in W_d\}$, and the second has $U_{\langle d,e,1\rangle} = \{\langle d,e,x\rangle : x \in W_e\}$. So all triples in a member begin with the same $d$ and $e$. A set with both $\langle 0,1,5\rangle$ and $\langle 0,2,5\rangle$ is in neither family.`,
    },
    names: {
      text: tex`Here a learner does not output programs. It outputs a *name* $\langle d,e,0\rangle$ or $\langle d,e,1\rangle$ from its own family, or from either if it is to learn the union. With programs, [[confident]] learners of two classes can be merged, because [[pad|padding]] gives each set ever new indices. With these names that fails.`,
    },
    aim: {
      text: tex`Let $M$ be any learner for the union. Fix a $d$ with $W_d = \mathbb N$. We build $W_e$ ourselves, as a growing list $0, 1, 2, \dots$ Call $U_{\langle d,e,0\rangle}$ the *long set*: it has every $\langle d,e,x\rangle$. Call $U_{\langle d,e,1\rangle}$ the *short set*: it goes only as far as $W_e$. We make each in turn look like the target.`,
    },
    picture: {
      text: tex`In ${pointer('the grid', thing.chart(0, thing.part(0)))}, column $x$ stands for $\langle d,e,x\rangle$. ${pointer('The data', thing.row('data'))} lie between the long set above and the short set below. ${pointer('The lanes', thing.chart(0, thing.part(1)))} show when $M$ says each name.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
  },
  claims: {
    alone: {
      text: tex`Each family alone is confidently partially learnable with its own names.`,
      why: [
        tex`While the text only pauses, the learner says a fixed name of the empty set, with $d$ and $e$ both an index of $\emptyset$. From the first triple $\langle d,e,x\rangle$ on, it says $\langle d,e,0\rangle$ for the first family, or $\langle d,e,1\rangle$ for the second.`,
        tex`It changes its mind at most once, so on every text exactly one name recurs. If the target is empty, that name is right. Otherwise just one name of the family has a set with that first triple, and it is the one that the learner says.`,
      ],
      evidence: (seen) => seen.steps('each')[0] && keptGuess(seen, 'The family’s learner'),
      holds: ({ steps, outputs }) => steps('each')[0] && outputs()!.changes.length <= 1,
    },
    'two-names': {
      text: tex`In the union, no name but $\langle d,e,0\rangle$ and $\langle d,e,1\rangle$ can stand for the long set or the short one.`,
      why: [
        tex`Neither set is empty, since $0$ is in $W_d$ and in $W_e$, and all their triples begin with $d$ and $e$. Any other name has another $d$ or another $e$, and so have all the triples in its set.`,
      ],
      evidence({ steps }) {
        const [start] = steps('start');
        return (
          start && {
            lights: [thing.chart(0, thing.part(1))],
            text: `With $d = ${D}$ and $e = ${start.e}$, the two names are the numbers $${start.long}$ and $${start.short}$.`,
          }
        );
      },
    },
    ...alternationClaims({
      short: 'the short set',
      long: 'the long set',
      shortName: tex`\langle d,e,1\rangle`,
      longName: tex`\langle d,e,0\rangle`,
    }),
  },
  conclusion: {
    text: tex`In each of the three cases $M$ fails on a text for a set of the union. So with these names the union is not even partially learnable, although each family is learnt confidently.`,
  },
};
