import { PAUSE, PeriodicSet } from '../../../kit/mathematics';
import { exactTarget, isRight } from '../../../kit/verdicts';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';
import { covers, pairName, unionOf } from './progressions';
import { isInClass } from './verdicts';

type Seen = RunOf<typeof learner>;

const dataBefore = ({ steps }: Seen, end: number) =>
  steps('read').flatMap(({ datum, step }) => (step < end && datum !== PAUSE ? [datum] : []));

export const argument: Argument<typeof learner> = {
  setting: {
    chain: {
      text: tex`A [[learner]] reads a [[text]] for a set $L$, the target, and must settle on one [[index]] of $L$. What if each of its guesses is broken by a later datum? That gives a *chain*: numbers $w_0, w_1, \dots$ and sets $G_1, G_2, \dots$ of the class, where each $G_n$ contains $w_0, \dots, w_{n-1}$ but not $w_n$. A class with no infinite chain has [[finite-elasticity|finite elasticity]].`,
    },
    class: {
      text: tex`A *progression* is a set $d\mathbb N + a = \{a, a + d, a + 2d, \dots\}$, with *start* $a \ge 0$ and *step* $d \ge 0$. Step $0$ gives $\{a\}$, and we count $\emptyset$ as a progression too. Our class holds every union of two progressions, such as $2\mathbb N \cup (3\mathbb N + 1)$. The set $\{0, 1, 2\}$ is not a member.`,
    },
    stretch: {
      text: tex`To *stretch* a progression to $x$ is to take the least progression that contains it and $x$. The start $a$ becomes $\min(a, x)$, the step $d$ becomes $\gcd(d, |x - a|)$, and $\emptyset$ becomes $\{x\}$. It is the least, since any progression that contains both has a start no larger, and a step that divides $d$ and $|x - a|$.`,
    },
    list: {
      text: tex`The learner keeps a list of pairs $(A, B)$ of progressions, at first only $(\emptyset, \emptyset)$, and starts with the guess $\emptyset$. A pair *misses* $x$ if $x \notin A \cup B$. It is *as tight as* $(C, D)$ if $A \subseteq C$ and $B \subseteq D$, or $A \subseteq D$ and $B \subseteq C$. A listed union is *minimal* if no listed union is a proper subset of it.`,
    },
    picture: {
      text: tex`Under ${pointer('the data', thing.row('data'))} are ${pointer('the two halves', thing.row('A'), thing.row('B'))} of the guess. Below them are the guesses $G_0, G_1, \dots$ that were abandoned, newest first. The cross in $G_n$ is the datum $w_n$ that broke it. ${pointer('The list', thing.chart(1))} shows the union of each pair.`,
    },
  },
  claims: {
    single: {
      text: 'The progressions have no infinite chain.',
      why: [
        tex`Take a chain of progressions. Let $P_n$ be the least progression that contains $w_0, \dots, w_{n-1}$. It lies within $G_n$, so it lacks $w_n$. And $P_{n+1}$ is $P_n$ stretched to $w_n$, so it differs from $P_n$.`,
        tex`From $n = 2$ on, $P_n$ has at least two members, so its step is positive. Stretching then raises neither the start nor the step, and it changes one of them. So their sum falls each time. A natural number cannot fall for ever.`,
      ],
      see: {
        entry: 'finite-elasticity',
        preset: 'counting down',
        at: { stage: 12 },
        label: 'Chains can be as long as you like',
      },
    },
    unions: {
      text: 'If a class has no infinite chain, nor have the unions of two of its sets.',
      uses: ['ramsey-pairs'],
      why: [
        tex`Suppose that the unions $G_n = A_n \cup B_n$ form an infinite chain with $w_0, w_1, \dots$. For $m < n$, the number $w_m$ is in $G_n$. Colour the pair $m, n$ red if $w_m \in A_n$. Otherwise colour it blue; then $w_m \in B_n$.`,
        tex`By the lemma there are $h_0 < h_1 < \dots$ whose pairs all have one colour, say red. Then $A_{h_k}$ contains $w_{h_0}, \dots, w_{h_{k-1}}$. It lacks $w_{h_k}$, since even $G_{h_k}$ does. That is an infinite chain in the class itself. For blue, use the $B_{h_k}$.`,
      ],
    },
    covers: {
      text: 'Each listed union contains the data. And every set of our class that contains the data contains a listed union.',
      why: [
        tex`A pair that misses a datum is stretched to it, which gives the first part. For the second, let $C \cup D$ contain the data. We show that some listed pair is as tight as $(C, D)$. At first $(\emptyset, \emptyset)$ is.`,
        tex`Let $A \subseteq C$ and $B \subseteq D$, renaming $C$ and $D$ if need be, and let $(A, B)$ miss the next datum $x$. If $x \in C$, then $A$ stretched to $x$ still lies within $C$, being the least. If $x \in D$, the same goes for $B$. So one of the two new pairs will do. And if our pair is struck out, one that is as tight remains.`,
      ],
      evidence({ steps, point }) {
        const split = steps('split').findLast(({ step }) => step <= point.step);
        if (!split) return undefined;
        return {
          step: split.step,
          lights: [thing.chart(1)],
          text: `After $${split.datum}$, the list has ${plural(split.pairs.length, 'pair')}.`,
        };
      },
      holds(seen) {
        const last = seen.steps('split').at(-1);
        return last && dataBefore(seen, last.step).every((x) => last.pairs.every((pair) => covers(pair, x)));
      },
    },
    four: {
      text: 'A minimal union can be computed: two progressions that hold the first four members of a third hold all of it.',
      why: [
        tex`Let the third have step $d > 0$, and first members $p_0, p_1, p_2, p_3$. If one of the two holds neighbours $p_k$ and $p_{k+1}$, its step divides $d$, so it holds all later members too. If not, they take turns: one holds $p_0, p_2$ and the other $p_1, p_3$. Then both steps divide $2d$, and they go on taking turns for ever.`,
        'So eight tests of membership tell whether one union lies within another. The list is finite and never empty, so it has a minimal union, and the learner can find the first.',
      ],
    },
    lasts: {
      text: 'On any text, the learner changes its guess only finitely often.',
      uses: ['single', 'unions', 'covers'],
      why: [
        tex`Let $G_0, G_1, \dots$ be its guesses, and $w_n$ the datum that breaks $G_n$. When $G_n$ is chosen it contains all the data so far, and $w_0, \dots, w_{n-1}$ are among them. It lacks $w_n$. So the abandoned guesses form a chain of unions of two progressions, and such a chain is finite.`,
      ],
      evidence({ steps }) {
        const [changes, last] = [steps('change'), steps('change').at(-1)];
        if (!last || changes.length < 3) return undefined;
        const n = changes.length - 1;
        return {
          step: last.step,
          lights: [thing.chart(0, thing.row(`link ${n}`))],
          text: `$G_{${n}}$ is ${pairName(last.dropped)}. It holds the ${grouped(n)} data that broke earlier guesses, and lacks $w_{${n}} = ${last.datum}$.`,
        };
      },
      holds({ steps }) {
        const links = steps('change').slice(0, 200);
        return (
          links[0] &&
          links.every(({ dropped }, n) =>
            links.slice(0, n + 1).every(({ datum }, m) => covers(dropped, datum) === m < n),
          )
        );
      },
    },
    right: {
      text: tex`If the target $L$ is in our class, the last guess $G$ is $L$.`,
      uses: ['lasts', 'covers', 'four'],
      why: [
        tex`No datum ever breaks $G$, and every member of $L$ comes. So $L \subseteq G$. If $G$ is the opening guess $\emptyset$, that is all.`,
        tex`Otherwise go back to the stage at which $G$ was chosen. $L$ contained the data, so it contained some listed union $U$. Thus $U \subseteq L \subseteq G$. But $G$ was minimal in that list, so $U = G$, and $L = G$.`,
      ],
      evidence({ steps, source, look }) {
        const last = steps('change').at(-1);
        if (!last || !source || !isRight(look(), source, last.guess)) return undefined;
        return {
          step: last.step,
          lights: [thing.row('A'), thing.row('B')],
          text: `${hyp(last.guess)} is chosen. No later datum of this run breaks it, and it is not seen to differ from the target.`,
        };
      },
      holds({ steps, source }) {
        const [last, set] = [steps('change').at(-1), source && exactTarget(source)];
        if (!last || !(set instanceof PeriodicSet) || !isInClass(source!)) return undefined;
        const guessed = unionOf(last.pair).exact?.(() => undefined);
        return guessed instanceof PeriodicSet && guessed.includes(set) ? guessed.equals(set) : undefined;
      },
    },
    general: {
      text: tex`Any [[indexed-family|uniformly recursive]] family $L_0, L_1, \dots$ with no infinite chain can be learnt, though by another learner. So can the unions of two of its sets.`,
      uses: ['unions'],
      why: [
        tex`For each $i$, list a set $T_i \subseteq L_i$, at first empty. Search through all pairs $j, x$ for one such that $L_j$ contains $T_i$ so far, and $x$ is in $L_i$ but not in $L_j$. Add $x$ to $T_i$, and search afresh. One program decides membership in all the sets, so a program can do this.`,
        tex`The numbers added and the sets $L_j$ form a chain. So $T_i$ is finite, and the last search finds nothing. That means that every $L_j$ which contains $T_i$ contains all of $L_i$.`,
        tex`At stage $n$, guess $L_i$, by a fixed index, for the least $i \le n$ such that $L_i$ contains the data, and the data contain what $n$ steps have listed of $T_i$. If there is none, guess $\emptyset$. Let $k$ be least such that $L_k$ is the target. Once $n \ge k$ and all of $T_k$ has come, $k$ always qualifies.`,
        tex`Take $i < k$. If $L_i$ lacks a member of $L_k$, that member comes, and rules $i$ out for good. Otherwise $L_k$ is a proper subset of $L_i$, so it cannot contain $T_i$. Some member of $T_i$ is then listed and never comes, which also rules $i$ out for good. So the guesses settle on $L_k$.`,
        tex`The unions $L_i \cup L_j$, numbered by the pairs $i, j$, are again a family in which one program decides membership. They have no infinite chain either, so the same learner works for them.`,
      ],
      see: {
        entry: 'tell-tales',
        preset: 'found by search',
        at: { stage: 20 },
        label: 'This learner at work, on any family that you give it',
      },
    },
  },
  conclusion: {
    text: tex`The learner settles on every text, and on the right set if that is a union of two progressions. Finite elasticity is enough for learning, and it survives unions. It is not necessary: the finite sets can be learnt, yet $w_n = n$ and $G_n = \{0, \dots, n - 1\}$ form an infinite chain.`,
  },
};
