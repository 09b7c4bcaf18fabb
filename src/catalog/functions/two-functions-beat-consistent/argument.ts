import { indexName, tex, thing, type Argument } from '../../../kit/words';
import {
  collisionOf,
  duelPicture,
  givesTheText,
  nothingRecurs,
  searchEnds,
  sharedGuessMisses,
  triesTable,
} from '../lib/collisions/claims';
import { FITS, strings } from '../lib/reading-claims';
import type { adversary } from './adversary';

export const argument: Argument<typeof adversary> = {
  setting: {
    strings: strings(),
    consistent: {
      text: tex`${FITS} A learner is [[consistent]] if its guess fits every string that it is given. One such learner guesses the data followed by zeros, with one fixed index for each such function. It learns $3, 1, 0, 0, \dots$, and not $1, 1, 1, \dots$, where each guess is new.`,
    },
    aim: {
      text: tex`We want to find such a failure *by a program*, whichever consistent $N$ we are given. The obvious attempt is to run a guess at the next place and write another value. But a guess need only halt on the data, so we might wait for ever. We will look only at the size of the guesses.`,
    },
    duel: duelPicture('here $x - 1$', tex`The text is $f$, and the twin is $g$. ${triesTable(0)}`),
  },
  claims: {
    ends: searchEnds,
    total: {
      text: tex`Programs for $f$ and $g$ can be computed from a program for $N$, and both functions are total.`,
      uses: ['ends'],
      why: [
        tex`The program for $f$, on input $x$, runs the adversary against $N$ until place $x$ of $f$ is written, and outputs that value. The one for $g$ does likewise. Both are fixed programs with that of $N$ put in, so the [[smn|s-m-n theorem]] computes their indices.`,
        tex`The tries at each place end. An escape writes that place of both functions. A collision does too, and then all later places get $0$. So every place is written.`,
      ],
      evidence(seen) {
        const [start] = seen.steps('start');
        if (!start) return undefined;
        const collision = collisionOf(seen);
        return {
          step: collision?.step,
          lights: ['text', 'twin'].map(thing.row),
          text: `The programs are ${indexName(start.f)} and ${indexName(start.g)}. ${collision ? `Their functions differ at place $${collision.x}$, and have zeros after it.` : 'The same values have been written for both.'}`,
        };
      },
      holds: (seen) =>
        givesTheText(seen, seen.steps('start')[0]?.f) && givesTheText(seen, seen.steps('start')[0]?.g),
    },
    'runs-away': nothingRecurs(tex`It is above the bound $x - 1$, and so it is at least $x$.`),
    misses: sharedGuessMisses,
  },
  conclusion: {
    text: tex`The guesses of a consistent $N$ all fit, so no values collide. Then $f = g$ is recursive, and $N$ does not learn it. So one function is enough for the statement. The second gives more: *any* $N$ that always answers either fails to learn $f$, or has a guess on $f$ or on $g$ that does not fit the data.`,
  },
};
