import { hyp, line, plural, shortened, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import type { adversary } from './adversary';
import type { learner } from './learner';

const string = (bits: string) =>
  bits ? tex`$\mathtt{${shortened(bits, 16).replace('…', tex`\ldots`)}}$` : 'the root';

export const proof: Proof<typeof adversary | typeof learner> = {
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take an $e$ such that $W_e$ lists the strings cut below. Start with the empty string as the only leaf.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The tree starts as its root alone.`,
  ),
  grow: line(
    tex`Give every live leaf two children, and put the new leaves in order of $v$, from top to bottom among equals.`,
    ({ depth, leaves, least }) =>
      `Depth $${depth}$ has ${plural(leaves, 'leaf', 'leaves')}. The least guess on them is ${hyp(least)}.`,
  ),
  prune: line(
    tex`Take each leaf $\eta$ that is still live, in order, and number the forks on its way $1, 2, \dots$, starting from the root. If there is a fork number $v(\eta) + 2$, cut every leaf that extends this fork and comes after $\eta$ in the order.`,
    ({ leaf: { bits, value }, fork, cut }) =>
      `Leaf ${string(bits)} has $v = ${value}$ and may keep ${plural(value + 1, 'fork')}. It has one more at depth $${fork}$, so cut ${plural(cut.length, 'later leaf', 'later leaves')} beyond that fork.`,
  ),
  list: line(
    tex`List the cut leaves in $W_e$, and grow again.`,
    ({ cut, frontier, fork }) =>
      `$W_e$ gains ${plural(cut, 'string')}, and ${plural(frontier.leaves.length, 'leaf lives', 'leaves live')} on. The deepest fork is at depth $${fork}$.`,
  ),
  learnable: learnerLine(
    'The BC learner: copy the data, and for each further bit wait until all extensions that $W_e$ has not forbidden agree on it.',
  ),
};
