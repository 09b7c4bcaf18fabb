import type { Nat } from '../../../kit/mathematics';
import { hyp, plural, pointer, subscript, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const rowOf = (i: number) => thing.row(`L${subscript(i)}`);

/** The stage at which x first comes. */
const arrivalOf = ({ steps }: Seen, x: Nat) =>
  steps('read').find(({ datum }) => datum === x)?.stage ?? Infinity;

const isChosenBetween = ({ steps }: Seen, i: number, from: number, to: number) =>
  steps('output').some(
    (output) => output.found && output.i === i && output.stage >= from && output.stage < to,
  );

export const argument: Argument<typeof learner> = {
  setting: {
    game: {
      text: tex`Someone picks a set $L$ of numbers, the *target*, and shows us a [[text]] for it: all its members, in any order, with any repeats and pauses. These are the *data*. After each, a [[learner]] guesses the [[index]] of a program that lists a set. It learns $L$ [[Ex|explanatorily]] if on every text for $L$ it ends up repeating one index of $L$.`,
    },
    family: {
      text: tex`The target comes from a *family* $L_0, L_1, \dots$ that is [[indexed-family|uniformly recursive]]: one program decides, for any $i$ and $x$, whether $x \in L_i$. For example, let $L_i$ be the multiples of $i + 1$. Then $L_0 = \mathbb N$, and $L_1$ holds the even numbers. The set of odd numbers is not in this family.`,
    },
    attempt: {
      text: tex`Why not guess the first set that holds all the data? Let the target be the multiples of $6$. Then $L_0 = \mathbb N$ holds all the data for ever, and we never move on. A text refutes a guess that lacks a member, but never one that is too large.`,
      see: {
        entry: 'tell-tales',
        preset: 'without tell-tales',
        at: { stage: 20 },
        label: 'The learner that is stuck on too large a set',
      },
    },
    sign: {
      text: tex`A [[tell-tale]] for $L_i$ is a finite set $T_i \subseteq L_i$ such that no $L_j$ has $T_i \subseteq L_j \subsetneq L_i$. For the multiples of $2$, the set $\{2\}$ is one. The set $\{4\}$ is not, since the multiples of $4$ lie between. We ask for one program that, given $i$, lists $T_i$. It need not say when it has finished.`,
    },
    picture: {
      text: tex`In ${pointer('the grid', thing.chart(0))}, the ${pointer('top row', thing.row('data'))} has the data so far, and each other row is a set of the family. A T is a member of its tell-tale, and a ✕ is a datum that the set lacks. ${pointer('The lanes', thing.chart(1))} show the guesses. We first take tell-tales as given and build a learner. The last two claims go the other way.`,
    },
  },
  claims: {
    right: {
      text: tex`Let $L_k$ be the first set of the family that equals the target $L$. From some stage on, $L_k$ is never skipped.`,
      why: [
        tex`Every datum is in $L_k$, so it never lacks one. Its tell-tale $T_k$ is a finite part of $L$, so by some stage the text has shown all of it. From then on, no listed member of $T_k$ is missing from the data.`,
      ],
      evidence({ steps }) {
        const last = steps('output').at(-1);
        if (!last?.found) return undefined;
        const since = (steps('output').findLast(({ index }) => index !== last.index)?.stage ?? -1) + 1;
        return {
          step: last.step,
          lights: [rowOf(last.i), thing.row('data')],
          text: `$L_{${last.i}}$ holds all the data, and they hold all that is listed of $T_{${last.i}}$. It has been the guess since stage ${since}.`,
        };
      },
    },
    lacking: {
      text: tex`If $L_i$ lacks a member of $L$, then from some stage on it is always skipped.`,
      why: [
        tex`The text shows that member sooner or later. The family is uniformly recursive, so the learner can check that it is not in $L_i$. It stays among the data for good.`,
      ],
      evidence({ steps }) {
        const last = steps('small').at(-1);
        return (
          last && {
            step: last.step,
            lights: [rowOf(last.i), thing.cell('data', last.datum)],
            text: `The text has shown $${last.datum}$, which is not in $L_{${last.i}}$.`,
          }
        );
      },
      holds: (seen) =>
        seen.steps('small')[0] &&
        seen.steps('small').every(({ i, stage }) => !isChosenBetween(seen, i, stage, Infinity)),
    },
    larger: {
      text: tex`If $L_i$ holds all of $L$ and more, then too it is always skipped from some stage on.`,
      why: [
        tex`The target is in the family, and $L \subsetneq L_i$. If $T_i$ were a subset of $L$, then $L$ would lie between $T_i$ and $L_i$, which a tell-tale forbids. So some $x \in T_i$ is not in $L$.`,
        tex`The learner runs the program for $T_i$ longer at each stage, so in time it sees $x$ listed. The text never shows $x$. From then on the learner skips $L_i$.`,
      ],
      evidence(seen) {
        const waiting = seen.steps('large').find(({ x }) => arrivalOf(seen, x) === Infinity);
        return (
          waiting && {
            step: waiting.step,
            lights: [rowOf(waiting.i), thing.row('data')],
            text: `$L_{${waiting.i}}$ holds all the data, but $T_{${waiting.i}}$ lists $${waiting.x}$. The text has still not shown that by stage ${seen.end.stage}.`,
          }
        );
      },
      holds: (seen) =>
        seen.steps('large')[0] &&
        seen.steps('large').every(({ i, x, stage }) => !isChosenBetween(seen, i, stage, arrivalOf(seen, x))),
    },
    settles: {
      text: tex`So with tell-tales, the learner settles on an index of the target.`,
      uses: ['right', 'lacking', 'larger'],
      why: [
        tex`Each of $L_0, \dots, L_{k-1}$ differs from $L$, so it lacks a member of $L$, or holds all of $L$ and more. There are finitely many of them. So from some stage past $k$, all of them are skipped and $L_k$ is not.`,
        tex`From then on the learner outputs the index of the program “list the $x$ that the family’s program puts in $L_k$”. That is the same index each time.`,
      ],
      evidence({ steps, finding }) {
        const last = steps('output').at(-1);
        if (!last?.found || finding('Ex')?.status !== 'holds') return undefined;
        return {
          step: last.step,
          lights: [thing.lane(last.index)],
          text: `The learner skips ${plural(last.i, 'set')}, and outputs ${hyp(last.index)}.`,
        };
      },
    },
    converse: {
      text: tex`Conversely, let $M$ learn every $L_i$. Then one program, given $i$, lists a finite set $T_i$: the numbers in a string $\sigma$ after which no data from $L_i$ change the guess of $M$.`,
      why: [
        tex`Put $t_n = n$ if $n \in L_i$, and let $t_n$ be a pause otherwise. At first $\sigma$ is one pause. In round $n$, try all finite strings $\tau$ of members of $L_i$ and pauses, until the guess of $M$ after $\sigma\tau$ differs from its guess after $\sigma$. Then replace $\sigma$ by $\sigma\tau t_n$, and list the numbers in it. A program can do this, since it can decide $L_i$.`,
        tex`Suppose that every round ends. Then $\sigma$ grows into an endless sequence that holds every $t_n$, and no number outside $L_i$. That is a text for $L_i$, and $M$ changes its guess on it in every round. But $M$ learns $L_i$.`,
        tex`So some round never ends: no $\tau$ changes the guess after its $\sigma$. All earlier strings are initial parts of this last one. So the program lists just the numbers in it, which are finitely many members of $L_i$.`,
      ],
      see: { entry: 'locking-sequence', at: { stage: 20 }, label: 'This search, as it runs' },
    },
    telling: {
      text: tex`That set $T_i$ is a tell-tale for $L_i$.`,
      uses: ['converse'],
      why: [
        tex`Let $e$ be the guess of $M$ after the last $\sigma$, and suppose that $T_i \subseteq L_j \subseteq L_i$. Follow $\sigma$ by a text for $L_j$. The numbers in $\sigma$ are in $L_j$, so the whole is a text for $L_j$. All its data are in $L_i$, so $M$ stays with $e$. As $M$ learns $L_j$, program $e$ lists $L_j$.`,
        tex`The same holds for $j = i$, so program $e$ lists $L_i$. Hence $L_j = L_i$, and no smaller set of the family contains $T_i$.`,
      ],
    },
  },
  conclusion: {
    text: tex`A program that lists tell-tales gives a learner, and a learner gives a program that lists tell-tales. So a uniformly recursive family is explanatorily learnable from text exactly if it has such a program.`,
    see: {
      entry: 'tell-tales',
      preset: 'no tell-tale for all numbers',
      at: { stage: 24 },
      label: 'A family without tell-tales',
    },
  },
};
