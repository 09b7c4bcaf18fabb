import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import {
  duelPicture,
  givesTheText,
  nothingRecurs,
  searchEnds,
  sharedGuessMisses,
  showBuilt,
  triesTable,
} from '../lib/collisions/claims';
import { CLASS_CONSISTENT_MEANS } from '../lib/collisions/classes';
import { FITS, onReading, showSettled, strings } from '../lib/reading-claims';
import type { adversary, learner } from './construction';

export const argument: Argument<typeof learner | typeof adversary> = {
  setting: {
    class: {
      text: tex`A [[recursive]] function $f$ is [[self-describing]] if its first value is a program for it: $f = \varphi_{f(0)}$. If program $0$ gives only zeros, then $0, 0, 0, \dots$ is self-describing, and $0, 1, 1, \dots$ is not. These functions are the members of our class.`,
    },
    strings: strings(),
    aim: {
      text: tex`${FITS} ${CLASS_CONSISTENT_MEANS} It is [[consistent]] if its guess fits *every* string. We show that the first can be had and the second cannot. Always guessing $f(0)$ learns the class, but outside it that guess need not fit.`,
      see: {
        entry: 'class-consistent-not-consistent',
        preset: 'outside the class',
        label: 'See the guess f(0) contradict the data',
      },
    },
    duel: duelPicture('here $x$ itself', triesTable(2)),
    guesses: {
      text: tex`In the learner’s half, ${pointer('the top row', thing.row('target'))} is the function that is being read. Each row under it shows what one guess computes.`,
      evidence: onReading,
    },
  },
  claims: {
    trusts: {
      text: tex`The learner that always guesses $f(0)$ is class consistent, and learns the class [[Ex|explanatorily]]: on each member it settles on one correct index.`,
      why: [
        tex`Its guess never changes. On a member $f$, that guess computes $f$, by the definition of the class. So it is correct, and it fits every string that begins $f$.`,
      ],
      evidence: (seen) => showSettled(seen, seen.steps('learn')),
      holds: ({ steps }) =>
        steps('learn')[0] && steps('learn').every(({ guess }) => guess === steps('learn')[0].datum),
    },
    ends: searchEnds,
    misses: sharedGuessMisses,
    'runs-away': nothingRecurs(tex`It is above the bound, which is $x$.`),
    member: {
      text: tex`If every place ends in an escape, the text is self-describing.`,
      uses: ['own-indices'],
      why: [
        tex`The adversary writes the text to a function $\varphi_e$, and by the lemma it knows $e$ before it starts. It writes $e$ at place $0$, and each escape writes one more place. So the text is the total function $\varphi_e$, and its first value is $e$.`,
      ],
      evidence: (seen) =>
        showBuilt(
          seen,
          (escapes) =>
            `The text opens with $e = ${seen.steps('start')[0].e}$, and program $e$ gives the ${plural(escapes, 'value')} after that too.`,
        ),
      holds: (seen) => givesTheText(seen, seen.steps('start')[0]?.e),
    },
    impossible: {
      text: tex`So no consistent learner learns the class, even partially.`,
      uses: ['ends', 'misses', 'runs-away', 'member'],
      why: [
        tex`Let $N$ be consistent. Its guesses fit all strings, so no two values collide. Hence every place ends in an escape. The text is then a member on which no guess recurs.`,
        tex`A class consistent learner gets away, because the two strings of a collision need not begin members.`,
      ],
    },
  },
  conclusion: {
    text: tex`The self-describing functions have an explanatory learner that is consistent on the class. They have none that is consistent on all strings: an explanatory learner’s last guess recurs, so it would be a partial learner too.`,
  },
};
