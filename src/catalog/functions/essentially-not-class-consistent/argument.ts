import { hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { holeAtCollision } from '../lib/collisions/adversary';
import {
  ABOVE_THE_RECORD,
  duelPicture,
  nothingRecurs,
  searchEnds,
  sharedGuessMisses,
  THE_RECORD,
} from '../lib/collisions/claims';
import { CLASS_CONSISTENT_MEANS, noClassConsistent, oneHoleMembers } from '../lib/collisions/classes';
import { guessesToPoint, oneRecurs } from '../lib/frontier/claims';
import { FITS, isRight, onReading, strings } from '../lib/reading-claims';
import type { learner } from './learner';

export const argument: Argument<typeof learner | typeof holeAtCollision> = {
  setting: {
    class: {
      text: tex`Read $e = f(0)$ as a *description* of the rest of $f$: it says that $f(y + 1) = \varphi_e(y)$. A *flaw* is a $y$ at which $\varphi_e$ gives a wrong value, or has a *hole*, that is, does not halt. The class holds each [[recursive]] $f$ whose description has at most one flaw. If program $0$ gives only zeros, then $0, 7, 0, 0, \dots$ is a member, and $0, 7, 7, 0, \dots$ is not.`,
    },
    strings: strings(),
    aim: {
      text: tex`${FITS} ${CLASS_CONSISTENT_MEANS} It is [[essentially-consistent|essentially]] so if, on each member, all but finitely many guesses fit. We show that a partial learner of the class can be the second, and not the first. The trouble is that a hole looks just like a slow computation.`,
    },
    frontier: {
      text: tex`Let program $E$ give $e$ at $0$, and $\varphi_e(x - 1)$ at each other $x$. A place $x \ge 1$ is *confirmed* once $f(x)$ has been read and $\varphi_e(x - 1)$ is seen to give it. Each datum allows ten more steps. The *frontier* is the first such place that is not confirmed. The [[patch]] on $x$ gives $f(x)$ at $x$, and runs $E$ elsewhere. ${pointer('Each row here', thing.chart(1))} shows the frontier at one stage.`,
      evidence: onReading,
    },
    duel: duelPicture(
      THE_RECORD,
      `${pointer('The top row', thing.row('program'))} is the description that the adversary writes.`,
    ),
  },
  claims: {
    'one-recurs': oneRecurs('E', '$x - 1$ is a flaw'),
    learns: {
      text: tex`On a member $f$, all but finitely many guesses compute $f$. So the learner is essentially class consistent, and learns the class partially.`,
      uses: ['one-recurs'],
      why: [
        tex`If the description has no flaw, $E$ computes $f$. So does every patch, since it only puts in a value of $f$. Then all guesses are correct.`,
        tex`If it has the one flaw $y$, then $E$ gives the values of $f$ at all places but $y + 1$. The guesses converge to the patch on $y + 1$, which mends just that place. Only the finitely many guesses before that can be wrong.`,
        tex`A guess that computes $f$ fits all data from $f$. And the one guess that recurs is not among the finitely many wrong ones.`,
      ],
      evidence(seen) {
        const last = guessesToPoint(seen).at(-1);
        if (!last || !isRight(seen, last.guess)) return undefined;
        return {
          lights: [thing.row('target'), thing.index(last.guess)],
          text: `Since stage ${last.since} the guess has been ${hyp(last.guess)}. It agrees with the target wherever that has been checked.`,
        };
      },
    },
    ends: searchEnds,
    'runs-away': nothingRecurs(ABOVE_THE_RECORD),
    misses: sharedGuessMisses,
    members: oneHoleMembers(1),
    impossible: noClassConsistent(tex`So the class has no class consistent partial learner.`, [
      'ends',
      'runs-away',
      'misses',
      'members',
    ]),
  },
  conclusion: {
    text: tex`The class has a partial learner whose guesses fit the data all but finitely often on each member. It has none whose guesses always do. So allowing finitely many misfits lets more be learnt.`,
  },
};
