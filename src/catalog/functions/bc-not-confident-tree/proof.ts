import { plural, shortened } from '../../../core/notation';
import { line } from '../../../core/run/entry';
import { hyp, tex } from '../../../core/trace/rich-text';
import { readingLine } from '../learner-half';

const string = (bits: string) =>
  bits ? tex`$\mathtt{${shortened(bits, 16).replace('…', tex`\ldots`)}}$` : 'the root';

export const proof = {
  start: line(
    tex`Let $N$ be a confident learner. By the [[recursion-theorem|recursion theorem]] take $e$ such that $W_e$ lists the strings cut below. Write $v(\eta) = N(0^e 1 \eta)$.`,
    (e: number) => `The fixed point is ${hyp(e)}. The tree starts as its root alone.`,
  ),
  grow: line(
    tex`Give every live leaf two children, and order them by $v$. A *fork* is a node with live leaves on both sides.`,
    (depth: number, leaves: number, least: number) =>
      `Depth $${depth}$ has ${plural(leaves, 'leaf', 'leaves')}. The least guess on them is ${hyp(least)}.`,
  ),
  prune: line(
    tex`Take the live leaves $\eta$ in order. If $\eta$ has $v(\eta) + 2$ forks or more, cut all later leaves under fork number $v(\eta) + 2$.`,
    (bits: string, value: number, depth: number, cut: number) =>
      `Leaf ${string(bits)} has $v = ${value}$ and may keep ${plural(value + 1, 'fork')}. Under its next, at depth $${depth}$, cut ${plural(cut, 'leaf', 'leaves')}.`,
  ),
  list: line(
    tex`List the cut leaves in $W_e$. A path whose least recurring guess is $d$ keeps exactly $d + 1$ forks for good.`,
    (cut: number, leaves: number, depth: number) =>
      `$W_e$ gains ${plural(cut, 'string')}, and ${plural(leaves, 'leaf lives', 'leaves live')} on. The deepest fork is at depth $${depth}$.`,
  ),
  finite: line(
    tex`So every path is [[isolated]], there are finitely many, and each $0^e 1 A$ is in the class.`,
  ),
  twins: line(
    tex`The two paths through a deepest fork have equally many forks, and so the same $d$. One index [[recurs]] on two functions, and $N$ fails on one.`,
  ),
  learnable: readingLine(
    'The class is BC: copy the data, and for each further bit wait until all uncut extensions agree on it. That is right once the data have passed the last fork.',
  ),
};
