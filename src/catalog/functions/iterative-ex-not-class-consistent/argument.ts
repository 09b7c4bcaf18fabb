import { pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { duelPicture, nothingRecurs, searchEnds, sharedGuessMisses } from '../lib/collisions/claims';
import {
  CLASS_CONSISTENT_MEANS,
  keepsTheLeast,
  LEAST_VALUE_CLASS,
  LEAST_VALUE_SETTLES,
  leastValueMembers,
  noClassConsistent,
} from '../lib/collisions/classes';
import { FITS, onReading, showSettled, strings } from '../lib/reading-claims';
import type { adversary, learner } from './construction';

type Source = typeof learner | typeof adversary;

export const argument: Argument<Source> = {
  setting: {
    class: { text: tex`The class holds ${LEAST_VALUE_CLASS}` },
    strings: strings('As in the thesis, $N$ answers on every string. The proof needs that.'),
    aim: {
      text: tex`An [[iterative]] learner is given only its own last guess and the new pair $\langle x, f(x)\rangle$. We show that this is enough to settle on a correct index for each member. ${FITS} ${CLASS_CONSISTENT_MEANS} We show that no partial learner of the class is, however much it remembers.`,
    },
    staircase: {
      text: tex`In the learner’s half, ${pointer('the dots', thing.curve('values'))} are the values of $f$, and ${pointer('the staircase', thing.curve('guess'))} under them is the guess. ${pointer('The boxes', thing.chart(1))} show all that the learner is given for its latest guess.`,
      evidence: onReading,
    },
    duel: duelPicture(
      'here $x$ plus the text’s first value $i$',
      `${pointer('The row of boxes', thing.chart(2))} is the text, and forks there.`,
    ),
  },
  claims: {
    settles: {
      text: tex`The learner is iterative, always answers, and on each member settles on a correct index.`,
      why: [
        tex`Its first guess is $f(0)$. After that it takes the smaller of its last guess and the new value, which needs nothing else and always halts. By induction, each guess is the least value so far.`,
        LEAST_VALUE_SETTLES,
      ],
      evidence(seen) {
        const settled = showSettled(seen, seen.steps('learn'));
        return settled && { ...settled, lights: [thing.curve('guess'), ...settled.lights!] };
      },
      holds: ({ steps }) => keepsTheLeast(steps('learn')),
    },
    ends: searchEnds,
    'runs-away': nothingRecurs(tex`It is above the bound, which is $i + x$.`),
    misses: sharedGuessMisses,
    members: leastValueMembers(
      tex`An endless text of escapes is in the class. After a collision, both the text and its twin are.`,
      ({ steps }: RunOf<Source>) => steps('start')[0],
    ),
    impossible: noClassConsistent(tex`So the class has no class consistent partial learner.`, [
      'ends',
      'runs-away',
      'misses',
      'members',
    ]),
  },
  conclusion: {
    text: tex`One number of memory is enough to learn the class [[Ex|explanatorily]]. But every partial learner of it, even one that keeps all the data, makes a guess on some member that does not fit the data.`,
  },
};
