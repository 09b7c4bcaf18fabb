import { Tree } from '../../../kit/charts';
import { assess } from '../../../kit/verdicts';
import { grouped, hyp, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, RunOf, Thing } from '../../../kit/words';
import type { adversary, Branch } from './adversary';
import type { learner } from './learner';

type Seen = RunOf<typeof adversary | typeof learner>;

/** The tree's nodes along a string, from the root. */
function nodesAlong({ run }: Seen, bits: string): Thing[] {
  const nodes = [...run.channels.find((channel) => channel instanceof Tree)!.records()];
  const path = [0];
  for (const bit of bits)
    path.push(nodes.findIndex(({ parent, edge }) => parent === path.at(-1) && edge === bit));
  return path.map(thing.node);
}

const listAtPoint = ({ steps, point }: Seen) => steps('list').findLast(({ step }) => step <= point.step);

const isLater = (a: Branch, b: Branch) => a.value > b.value || (a.value === b.value && a.bits > b.bits);

export const argument: Argument<typeof adversary | typeof learner> = {
  setting: {
    paths: {
      text: tex`Number the binary strings, and read an r.e. set $W_e$ as a list of *forbidden* strings. A *path* of $W_e$ is an infinite sequence $A$ of bits with no forbidden prefix. It is [[isolated]] if it has a prefix that no other path shares.`,
    },
    class: {
      text: tex`The class holds each function whose values are $e$ zeros, a $1$, and then an isolated path $A$ of $W_e$. We write it $0^e 1 A$. If $W_e$ forbids every string with a $1$ in it, then $0^e 1 0^\infty$ is a member. If $W_e$ is empty, no path is isolated, and no member opens with $0^e 1$.`,
    },
    learners: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses an index, the number of a program, after each value. It learns $f$ [[partial|partially]] if just one index [[recurs]], that is, comes infinitely often, and that is a program for $f$. It is a [[BC]] learner of $f$ if all but finitely many guesses are programs for $f$. It is [[confident]] if just one index recurs on *every* sequence of values, computable or not.`,
    },
    aim: {
      text: tex`We show that the class has a BC learner, and that no confident learner learns it partially. So let $N$ be confident. We will build an $e$ for which one index of $N$ recurs on two different members.`,
    },
    tree: {
      text: tex`We build $W_e$ by growing ${pointer('a tree', thing.every('node'))} from left to right and cutting leaves off. For a string $\eta$, let $v(\eta)$ be the guess of $N$ on $0^e 1 \eta$, which gives the node its colour. A leaf is *live* until it is cut. A *fork* is a node with live leaves beyond both its children. The guess $v$ will buy a leaf $v + 1$ forks.`,
      evidence: (seen) => listAtPoint(seen) && { step: listAtPoint(seen)!.step },
    },
  },
  claims: {
    lasting: {
      text: tex`The tree has a path. Call a node a *lasting fork* if paths go through both its children. Just these nodes stay forks for ever.`,
      uses: ['fixed-point', 'konig'],
      why: [
        tex`The construction works for any number $e$, and the recursion theorem gives one for which $W_e$ lists just the strings that are cut. So the paths of $W_e$ are the sequences whose prefixes are all live in their turn. A leaf only cuts later ones, so at each stage the first lives on. By König’s lemma there is a path.`,
        tex`Paths are never cut, so a lasting fork is a fork at every later stage. Conversely, if a node is a fork at every later stage, then each of its children has infinitely many live extensions, and so has a path through it.`,
      ],
      evidence(seen) {
        const level = listAtPoint(seen);
        if (!level) return undefined;
        const { leaves } = level.frontier;
        return {
          step: level.step,
          lights: leaves.slice(0, 64).flatMap(({ bits }) => nodesAlong(seen, bits)),
          text: `${plural(leaves.length, 'leaf is', 'leaves are')} live, and so there ${leaves.length === 2 ? 'is' : 'are'} ${plural(leaves.length - 1, 'fork')}.`,
        };
      },
      holds: ({ steps }) =>
        steps('list')[0] && steps('list').every(({ frontier }) => frontier.leaves.length > 1),
    },
    'at-most': {
      text: tex`A path $A$ on which the guess $d$ [[recurs]] has at most $d + 1$ lasting forks.`,
      uses: ['lasting'],
      why: [
        tex`Suppose that it has a lasting fork $\tau$ with $d + 1$ others before it. Let $B$ be a path that leaves $A$ at $\tau$. Take a stage past $\tau$ at which the leaf on $A$ has the guess $d$, and let $\eta$ be whichever of the leaves on $A$ and $B$ comes first in the order. Then $v(\eta) \le d$.`,
        tex`At its turn, $\eta$ has at least $d + 2$ forks up to $\tau$. So its fork number $v(\eta) + 2$ is $\tau$ or an earlier one, and both leaves extend it. Then $\eta$ cuts the other leaf. But that one is on a path, and paths are never cut.`,
      ],
      evidence(seen) {
        const cutting =
          seen.steps('prune').find(({ step }) => step >= seen.point.step) ?? seen.steps('prune').at(-1);
        if (!cutting) return undefined;
        const { leaf, fork, cut, step } = cutting;
        return {
          step,
          lights: [leaf, ...cut.slice(0, 64)].flatMap(({ bits }) => nodesAlong(seen, bits)),
          text: `A leaf with $v = ${leaf.value}$ finds its fork number $${leaf.value + 2}$ at depth $${fork}$, and cuts ${plural(cut.length, 'later leaf', 'later leaves')} beyond that fork.`,
        };
      },
      holds: ({ steps }) =>
        steps('list')[0] &&
        steps('list').every(({ frontier }) =>
          frontier.leaves.every((leaf) => {
            const depth = frontier.forks(leaf)[leaf.value + 1];
            const isUnder = ({ bits }: Branch) => bits.startsWith(leaf.bits.slice(0, depth));
            return (
              depth === undefined || !frontier.leaves.some((other) => isUnder(other) && isLater(other, leaf))
            );
          }),
        ),
    },
    'at-least': {
      text: tex`Such a path also has at least $d + 1$ lasting forks.`,
      uses: ['lasting'],
      why: [
        tex`Only $d$ recurs on $A$, and only finitely many numbers are smaller. So from some stage on, every guess on $A$ is at least $d$. We show that from then on, the first $d + 1$ forks on $A$ are safe.`,
        tex`A fork $\rho$ on $A$ ends when the last leaf on its other side is cut, say by $\eta$, whose fork number $v(\eta) + 2$ is $\tau$. The leaf $\eta$ itself lives on. So it is not on that side, and $\tau$ is $\rho$ or an earlier node of $A$. The leaf on $A$ extends $\tau$ too, and is not cut. So it comes no later than $\eta$, and $v(\eta) \ge d$.`,
        tex`Now $\tau$ is fork number $v(\eta) + 2 \ge d + 2$ on $A$, so $\rho$ is not among the first $d + 1$.`,
        tex`Each stage makes one new fork on $A$, at its tip, so the number of an old fork never rises. While $A$ has fewer than $d + 1$, the new one is among the first $d + 1$, and stays. So $A$ gains $d + 1$ forks for good.`,
      ],
      evidence(seen) {
        const level = listAtPoint(seen);
        if (!level) return undefined;
        const [leaf] = level.twins;
        const forks = level.frontier.forks(leaf);
        const nodes = nodesAlong(seen, leaf.bits);
        return {
          step: level.step,
          lights: nodes,
          text: `The lit leaf has $v = ${leaf.value}$ and ${plural(forks.length, 'fork')}, at ${forks.length > 1 ? 'depths' : 'depth'} ${forks.slice(0, 12).join(', ')}${forks.length > 12 ? ', …' : ''}.`,
        };
      },
      holds: ({ steps }) =>
        steps('list')[1] &&
        steps('list').every(({ frontier }, s, all) =>
          frontier.leaves.every((leaf) => {
            const before = [...(s === 0 ? [] : all[s - 1].frontier.forks(leaf.parent!)), s];
            const now = frontier.forks(leaf);
            return before.slice(0, leaf.value + 1).every((depth) => now.includes(depth));
          }),
        ),
    },
    finite: {
      text: tex`There are finitely many paths, and each $0^e 1 A$ is in the class.`,
      uses: ['at-most'],
      why: [
        tex`$N$ is confident, so some guess recurs on each path, and each path has finitely many lasting forks. Past the last of them no other path shares its prefixes. So it is isolated.`,
        tex`Suppose that there were infinitely many paths. From the root, always go on to a child with infinitely many paths through it. That traces a path which shares each of its prefixes with other paths, and so is not isolated.`,
      ],
      evidence({ steps }) {
        const last = steps('list').at(-1);
        if (!last) return undefined;
        const widest = Math.max(...steps('list').map(({ frontier }) => frontier.leaves.length));
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: `${plural(last.frontier.leaves.length, 'leaf is', 'leaves are')} live, and there have never been more than ${grouped(widest)}.`,
        };
      },
    },
    twins: {
      text: tex`One index recurs on two different paths.`,
      uses: ['at-most', 'at-least', 'finite'],
      why: [
        tex`Every path has a lasting fork, and there are finitely many in all. Take a deepest one, and paths $A$ and $B$ through its two children. They share all lasting forks up to that one, and have none after it. So they have equally many.`,
        tex`A path on which $d$ recurs has exactly $d + 1$ lasting forks. So the number of its forks tells $d$, and $A$ and $B$ have the same $d$.`,
      ],
      evidence(seen) {
        const level = listAtPoint(seen);
        if (!level || level.twins[0].guess !== level.twins[1].guess) return undefined;
        return {
          step: level.step,
          lights: level.twins.flatMap(({ bits }) => nodesAlong(seen, bits)),
          text: `The two leaves that part last do so at depth $${level.fork}$. On both, $N$ guesses ${hyp(level.twins[0].guess)}.`,
        };
      },
    },
    bc: {
      text: tex`The class is BC-learnable.`,
      uses: ['konig'],
      why: [
        tex`On the data $0^e 1 \sigma$, output a program that copies them and then finds one bit after another. To find the bit after $\eta$, it lists more and more of $W_e$ and looks at longer and longer extensions of $\eta$. It stops when those of one length that have no prefix listed so far all go on with the same bit.`,
        tex`Let $\sigma$ be so long that $A$ is the only path through it, and let $\eta$ be a prefix of $A$ that is at least as long. The prefixes of $A$ are never listed, so the search cannot stop with the wrong bit. No path takes the wrong bit. So by König’s lemma there is a length at which every extension of $\eta$ with the wrong bit has a forbidden prefix. These finitely many prefixes are listed in time.`,
        tex`So the search stops, with the right bit. Every guess from then on computes $0^e 1 A$, although each is a new program. In particular, every member of the class is computable.`,
      ],
      evidence(seen) {
        const { source, look, steps, point } = seen;
        if (!source?.target)
          return (
            listAtPoint(seen) && {
              lights: [thing.chart(2)],
              text: 'Each row is the guess after so many bits of one path. A “?” is a search that has not stopped.',
            }
          );
        const early = steps('learnable').filter(({ step }) => step <= point.step);
        const first = early.find(({ guess }) => assess(look(point.step), source, guess).is === 'right');
        return (
          first && {
            lights: [thing.row('target'), thing.index(first.guess)],
            text: `The first guess that is seen to agree with the target is ${hyp(first.guess)}, after ${plural(first.n + 1, 'value')}.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`The functions $0^e 1 A$ and $0^e 1 B$ are different members of the class, and $N$ returns to the same index on both. A program computes only one function, so $N$ fails on one of them. No confident learner learns this BC-learnable class partially.`,
  },
};
