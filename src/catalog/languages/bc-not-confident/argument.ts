import { PAUSE } from '../../../kit/mathematics';
import { hyp, pointer, tex, thing, type Argument, type Moment, type RunOf } from '../../../kit/words';
import { isListed, nearPoint } from '../lib/evidence';
import type { adversary } from './adversary';
import type { firstProof } from './construction';
import type { learner } from './learner';

type Seen = RunOf<typeof adversary | typeof firstProof | typeof learner>;

const HOLES = thing.chart(0, thing.part(1));

/** The floors that a search has found for a second time. */
const foundAgain = ({ steps }: Seen) => steps('floor').filter(({ again }) => again);

export const argument: Argument<typeof adversary | typeof firstProof | typeof learner> = {
  setting: {
    aim: {
      text: tex`Fix an [[re|r.e. set]] $A$ that is not [[recursive]], such as the halting problem $K$. The class holds $A \cup D$ for every finite $D$. So $A$ is a member, and $\mathbb N$ is not. We show that it has a [[BC]] learner, and no [[confident]] one. That is proof 2 of the thesis, and is complete by itself. Let $M$ be a confident learner of the class; the thesis calls it $N$.`,
    },
    floors: {
      text: tex`A string is *over* a set if it consists of members and pauses. The *floor* of any string $\sigma$ is the least index that $M$ outputs on $\sigma\tau$, for $\tau$ over $A$ or empty. Adding data from $A$ can only raise the floor, since fewer strings remain. The floor is *at rest* if no data from $A$ raise it any more.`,
    },
    stairs: {
      text: tex`We build a text with ever higher floors $e_0, e_1, \dots$ Between them come numbers $x_0, x_1, \dots$ from outside $A$. ${pointer('The dots', thing.chart(0, thing.every('point')))} are the outputs of $M$, and ${pointer('the staircase', thing.curve('floor'))} is the floor. The proof needs only that this text exists. A run has to guess at floors by short searches, and sometimes corrects itself.`,
      evidence: ({ steps }) => steps('floor')[0] && {},
    },
    'other-class': {
      text: tex`Proof 1 takes another class. Write $\{e\} \oplus X$ for the set of $2e$ and all $2x + 1$ with $x \in X$. The class holds $\{e\} \oplus (W_e \cup D)$ for every $e$ and every finite $D$. So $\{e\} \oplus \mathbb N$ is a member just if $W_e$ is [[cofinite]]. Here a confident learner $M$ would make cofiniteness too easy to decide.`,
    },
    rows: {
      text: tex`In the picture of proof 1, column $x$ stands for the datum $2x + 1$. ${pointer('The upper rows', thing.chart(0, thing.part(0)))} show the BC learner. ${pointer('The lower rows', HOLES)} are sets with more and more holes, all outside $W_e$. Beside each stands the index that $M$ keeps returning to on it.`,
      evidence: ({ steps }) => steps('add')[0] && {},
    },
  },
  claims: {
    bc: {
      text: tex`Both classes are uniformly r.e., and BC-learnable.`,
      why: [
        tex`One program lists $A \cup D$, given the finite set $D$. So from the data we can compute an index of $A$ together with the data. On a text for $A \cup D$, all of $D$ has come at some point, and no datum lies outside $A \cup D$. From then on each guess is right, though the index may keep changing.`,
        tex`In the same way one program lists $\{e\} \oplus (W_e \cup D)$, given $e$ and $D$. Its learner is right as soon as $2e$ has come, and $2x + 1$ for each $x \in D$.`,
      ],
      evidence(seen) {
        const learnt = nearPoint<{ guess: number } & Moment>(
          [...seen.steps('learn'), ...seen.steps('add')],
          seen,
        );
        return (
          learnt && {
            step: learnt.step,
            lights: [thing.row('target'), thing.index(learnt.guess), thing.row('BC guess')],
            text: `The BC learner says ${hyp(learnt.guess)}, without knowing which of the data it had to add.`,
          }
        );
      },
      holds: (seen) =>
        seen.steps('learn')[0] &&
        seen.steps('learn').every(({ datum, guess }) => datum === PAUSE || isListed(seen, guess, datum)),
    },
    rests: {
      text: tex`*Proof 2.* Every string $\sigma$ can be extended with data from $A$ until its floor is at rest. That floor is an index of $A \cup D$, where $D$ is the set of data in $\sigma$.`,
      why: [
        tex`Fix a text $t_0, t_1, \dots$ for $A$, and suppose that the floor never comes to rest. Start from $\sigma$. In round $n$ append $t_n$, and then data from $A$ that raise the floor. This makes a text for $A \cup D$ on which the floors, and so the outputs, pass every bound for good. No index recurs, but $M$ learns $A \cup D$.`,
        tex`So some extension has a floor $e$ at rest. Start from there. In round $n$ append $t_n$. The floor is still $e$, so we can append data from $A$ on which $M$ says $e$. This makes a text for $A \cup D$ on which $e$ recurs. Hence $W_e = A \cup D$.`,
      ],
      evidence(seen) {
        const found = nearPoint(foundAgain(seen), seen);
        return (
          found && {
            step: found.step,
            lights: [thing.index(found.floor)],
            text: `Two searches in a row have led $M$ to ${hyp(found.floor)} and no lower, so the run takes that for $e_{${found.n}}$.`,
          }
        );
      },
    },
    'slips-by': {
      text: tex`If $\sigma_n$ has the floor $e_n$, there is an $x_n$, in neither $A$ nor $\sigma_n$, such that the floor of $\sigma_n x_n$ is at least $e_n$.`,
      why: [
        tex`Call $x$ *noticed* if $M(\sigma_n x \tau) < e_n$ for some $\tau$ over $A$. A program can list the noticed numbers, by listing $A$ and trying all $x$ and $\tau$. No member of $A$ is noticed, since $e_n$ is the floor of $\sigma_n$.`,
        tex`Suppose that every number outside $A$ were noticed, apart from the finitely many in $\sigma_n$. Then we could list the complement of $A$ as well as $A$, and decide $A$ by waiting to see which list $x$ comes in. But $A$ is not recursive. So some such number goes unnoticed.`,
      ],
      see: {
        entry: 'bc-not-confident',
        preset: 'a decidable set',
        label: 'With a decidable A, every number is noticed',
      },
      evidence(seen) {
        const found = nearPoint(
          foundAgain(seen).filter(({ n }) => n > 0),
          seen,
        );
        return (
          found && {
            step: found.step,
            lights: [thing.curve('floor')],
            text: `$${found.x}$ has not been seen in $A$. After it, no search has brought $M$ below $e_{${found.n - 1}} = ${found.below}$.`,
          }
        );
      },
      holds({ steps }) {
        const upper = steps('floor').filter(({ n }) => n > 0);
        return upper[0] && upper.every(({ floor, below }) => floor >= below);
      },
    },
    rises: {
      text: tex`The floors rise, $e_0 < e_1 < \dots$, and no index recurs on the whole text. So $M$ is not confident.`,
      uses: ['rests', 'slips-by'],
      why: [
        tex`By the two claims the construction goes on for ever. $\sigma_{n+1}$ extends $\sigma_n x_n$ with data from $A$. So all outputs from $\sigma_n x_n$ up to $\sigma_{n+1}$ are at least $e_n$, and so is the floor $e_{n+1}$. The set of $e_{n+1}$ has $x_n$ and the set of $e_n$ has not, so $e_{n+1} > e_n$.`,
        tex`Hence every output after $\sigma_n$ is at least $e_n \ge n$, and each index comes only finitely often. The strings make a text for some set. It need not be in the class, but a confident learner has a recurring index on every text.`,
      ],
      evidence(seen) {
        const found = nearPoint(
          foundAgain(seen).filter(({ n, floor, below }) => n > 0 && floor > below),
          seen,
        );
        return (
          found && {
            step: found.step,
            lights: [thing.index(found.below), thing.index(found.floor), thing.curve('floor')],
            text: `With $x_{${found.n - 1}} = ${found.x}$, the floor that the searches find has risen from $${found.below}$ to $${found.floor}$.`,
          }
        );
      },
    },
    'far-apart': {
      text: tex`*Proof 1.* If $W_e$ is coinfinite, there are $a_0 < a_1 < \dots$ outside it with this property. For each program $g$ with the [[oracle]] $K$, and all large $k$: if $g(a_0, \dots, a_k)$ is defined, it is below $a_{k+1}$.`,
      why: [
        tex`List the programs with the oracle $K$ as $g_0, g_1, \dots$ Given $a_0, \dots, a_k$, look at those of $g_0, \dots, g_k$ that are defined there. They give finitely many values, and $W_e$ lacks infinitely many numbers. Take one above these values and $a_k$ as $a_{k+1}$. Then $g_s$ is outgrown for all $k \ge s$. We do not need to compute this sequence.`,
      ],
      evidence(seen) {
        const chosen = nearPoint(seen.steps('sparse'), seen);
        if (!chosen?.holes.length) return undefined;
        return {
          step: chosen.step,
          lights: [HOLES],
          text: `The run makes do with holes at $${chosen.holes.join(', ')}$, which $W_e$ has not listed.`,
        };
      },
    },
    'one-lock': {
      text: tex`(Claim 14 of the thesis.) With these holes, let $L_k = \{e\} \oplus (\mathbb N - \{a_0, \dots, a_k\})$. One string $\sigma$ *locks* $M$ on $L_k$ for all large $k$: after $\sigma$ and any data from $L_k$, more data from $L_k$ can bring $M$ back to $M(\sigma)$.`,
      uses: ['far-apart', 'partial-locking'],
      why: [
        tex`Let $L$ be the set with all the holes, so that $L \subset L_k$. As $M$ is confident, some index recurs on every text for $L$. By the lemma, some $\sigma$ over $L$ locks $M$ on $L$. Put $d = M(\sigma)$.`,
        tex`Let $g(a_0, \dots, a_k)$ search for a $\tau$ over $L_k$ such that no $\eta$ over $L_k$ gives $M(\sigma\tau\eta) = d$, and output a bound on the data in $\tau$. Its arguments tell it what $L_k$ is, and $K$ tells it whether the search for $\eta$ halts. So $g$ is a program with the oracle $K$. It is undefined just if $\sigma$ locks $M$ on $L_k$.`,
        tex`Suppose that it is defined for a large $k$. Then all data in $\tau$ are below $a_{k+1}$, so they miss the later holes, and $\tau$ is over $L$. But $\sigma$ locks $M$ on $L$, so some $\eta$ over $L$ gives $M(\sigma\tau\eta) = d$. This $\eta$ is over $L_k$ too, against the choice of $\tau$.`,
      ],
      evidence(seen) {
        const found = nearPoint(
          seen.steps('claim').filter(({ twice }) => twice !== undefined),
          seen,
        );
        return (
          found && {
            step: found.step,
            lights: [HOLES],
            text: `$M$ has kept returning to ${hyp(found.twice!)} on two of the sets. The run tries only one text for each.`,
          }
        );
      },
    },
    criterion: {
      text: tex`$W_e$ is coinfinite just if there are finite sets $F \ne G$, both disjoint from $W_e$, and a string over both $\{e\} \oplus (\mathbb N - F)$ and $\{e\} \oplus (\mathbb N - G)$ that locks $M$ on each.`,
      uses: ['one-lock', 'partial-locking'],
      why: [
        tex`If $W_e$ is coinfinite, take $\{a_0, \dots, a_k\}$ and $\{a_0, \dots, a_{k+1}\}$ for a large $k$.`,
        tex`If $W_e$ is cofinite, $\mathbb N - F$ is $W_e$ with finitely many more numbers, and so is $\mathbb N - G$. So both sets are in the class. If $\sigma$ locked $M$ on both, then by the lemma $M(\sigma)$ would recur on a text for each. It would be an index of two different sets.`,
      ],
    },
    decides: {
      text: tex`Then [[K|K′]] could decide whether $W_e$ is cofinite, which it cannot. So this class has no confident learner either.`,
      uses: ['criterion', 'jumps', 'cofiniteness-is-hard'],
      why: [
        tex`Given $F$, $G$ and $\sigma$, the oracle $K'$ can check the last claim’s condition. Disjointness asks whether a search halts. Locking has the form “for every $\tau$ there is an $\eta$”, over a set that we can decide. Given $b$, it can also check whether for every $x > b$ there is a stage at which $W_e$ lists $x$.`,
        tex`So search for such $F$, $G$ and $\sigma$, and side by side for such a $b$. The first search succeeds just if $W_e$ is coinfinite, and the second just if it is cofinite. One of them ends, and gives the answer.`,
      ],
    },
  },
  conclusion: {
    text: tex`Both classes are uniformly r.e. and BC-learnable. On the sets $A \cup D$, any partial learner can be driven above every index, and so is not confident. On the sets $\{e\} \oplus (W_e \cup D)$, a confident learner would let $K'$ decide cofiniteness. Either class proves the theorem.`,
  },
};
