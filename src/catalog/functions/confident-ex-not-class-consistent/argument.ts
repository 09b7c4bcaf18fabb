import { pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import {
  duelPicture,
  nothingRecurs,
  searchEnds,
  sharedGuessMisses,
  triesTable,
} from '../lib/collisions/claims';
import {
  changesAtFirstZero,
  CLASS_CONSISTENT_MEANS,
  CLASS_L,
  FIRST_ZERO_SETTLES,
  keepsTheLeast,
  LEAST_VALUE_CLASS,
  LEAST_VALUE_SETTLES,
  leastValueMembers,
  membersOfL,
  noClassConsistent,
} from '../lib/collisions/classes';
import { FITS, showSettled, strings } from '../lib/reading-claims';
import type { adversary, learner } from './construction';

type Source = typeof learner | typeof adversary;
type Seen = RunOf<Source>;

export const argument: Argument<Source> = {
  setting: {
    strings: strings('As in the thesis, a learner answers on every string. Proof 1 needs that.'),
    aim: {
      text: tex`${FITS} ${CLASS_CONSISTENT_MEANS} We want a class that has no such partial learner, and yet is easy. It is to have a learner whose guesses converge on *every* sequence, and on a member to a correct index. There are two proofs, each with its own class.`,
    },
    'first-class': {
      text: tex`The class of proof 1 holds ${LEAST_VALUE_CLASS} The obvious learner guesses the least value so far. Until the true least value comes, its guesses need not fit.`,
      see: {
        entry: 'confident-ex-not-class-consistent',
        preset: 'the least value',
        label: 'See its guesses on the way down',
      },
    },
    'second-class': { text: tex`Proof 2 has another class. ${CLASS_L}` },
    duel: duelPicture(
      'which is $x$ plus a constant',
      `${pointer('The row of boxes', thing.chart(0))} is the text, and forks there. ${triesTable(2)}`,
    ),
  },
  claims: {
    'least-settles': {
      text: tex`Proof 1: guessing the least value so far converges on every sequence, and to a correct index on each member.`,
      why: [LEAST_VALUE_SETTLES],
      evidence: (seen) => showSettled(seen, seen.steps('least')),
      holds: ({ steps }) => keepsTheLeast(steps('least')),
    },
    'zero-settles': {
      text: tex`Proof 2: the learner of $L$ converges on every sequence, and to a correct index on each member.`,
      why: FIRST_ZERO_SETTLES,
      evidence: (seen) => showSettled(seen, seen.steps('zero')),
      holds: ({ steps }) => changesAtFirstZero(steps('zero')),
    },
    ends: searchEnds,
    'runs-away': nothingRecurs(tex`It is above the bound, which is $i + x$ in proof 1 and $x$ in proof 2.`),
    misses: sharedGuessMisses,
    'least-members': leastValueMembers(
      tex`Proof 1: an endless text of escapes is in the class. After a collision, both the text and its twin are.`,
      ({ steps }: Seen) => steps('double')[0],
    ),
    'zero-members': membersOfL(
      tex`Proof 2: an endless text of escapes is in $L$. After a collision, both the text and its twin are.`,
      ({ steps }: Seen) => steps('single')[0],
    ),
    impossible: noClassConsistent(tex`So neither class has a class consistent partial learner.`, [
      'ends',
      'runs-away',
      'misses',
      'least-members',
      'zero-members',
    ]),
  },
  conclusion: {
    text: tex`Each of the two classes has an [[Ex|explanatory]] learner that converges on every sequence, and has no class consistent partial learner. Either class proves the theorem.`,
  },
};
