import { hyp, line, plural, shortened, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import type { adversary } from './adversary';
import type { learner } from './learner';

const string = (bits: string) =>
  bits ? tex`$\mathtt{${shortened(bits, 16).replace('…', tex`\ldots`)}}$` : 'the root';

export const proof: Proof<typeof adversary | typeof learner> = {
  start: line(
    tex`Let $N$ be a confident learner. By the [[recursion-theorem|recursion theorem]] take $e$ such that $W_e$ lists the strings cut below. Write $v(\eta) = N(0^e 1 \eta)$.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The tree starts as its root alone.`,
  ),
  grow: line(
    tex`Give every live leaf two children, and order them by $v$. A *fork* is a node with live leaves on both sides.`,
    ({ depth, leaves, least }) =>
      `Depth $${depth}$ has ${plural(leaves, 'leaf', 'leaves')}. The least guess on them is ${hyp(least)}.`,
  ),
  prune: line(
    tex`Take the live leaves $\eta$ in order. If $\eta$ has $v(\eta) + 2$ forks or more, cut all later leaves under fork number $v(\eta) + 2$.`,
    ({ leaf: { bits, value }, fork, cut }) =>
      `Leaf ${string(bits)} has $v = ${value}$ and may keep ${plural(value + 1, 'fork')}. Under its next, at depth $${fork}$, cut ${plural(cut.length, 'leaf', 'leaves')}.`,
  ),
  list: line(
    tex`List the cut leaves in $W_e$. A path whose least recurring guess is $d$ keeps exactly $d + 1$ forks for good.`,
    ({ cut, frontier, fork }) =>
      `$W_e$ gains ${plural(cut, 'string')}, and ${plural(frontier.leaves.length, 'leaf lives', 'leaves live')} on. The deepest fork is at depth $${fork}$.`,
  ),
  finite: line(
    tex`So every path is [[isolated]], there are finitely many, and each $0^e 1 A$ is in the class.`,
  ),
  twins: line(
    tex`The two paths through a deepest fork have equally many forks, and so the same $d$. One index [[recurs]] on two functions, and $N$ fails on one.`,
  ),
  learnable: learnerLine(
    'The class is BC: copy the data, and for each further bit wait until all uncut extensions agree on it. That is right once the data have passed the last fork.',
  ),
};
