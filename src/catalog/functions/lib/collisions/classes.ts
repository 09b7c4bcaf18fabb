// The classes that several duels by "escape or collide" share, and why the adversary's texts are in them.
import type { DatumRead } from '../../../../kit/mathematics';
import { plural, tex } from '../../../../kit/words';
import { givesTheText, showBuilt, type Duel } from './claims';

export const LEAST_VALUE_CLASS = tex`each [[recursive]] $f$ whose least value is an index of $f$. If program $2$ computes $9, 4, 2, 2, 2, \dots$, then that function is a member. But $9, 3, 2, 2, 2, \dots$ is not, since its least value names another function.`;

export const LEAST_VALUE_SETTLES = tex`The least value so far never rises, and a natural number can fall only finitely often. So on every sequence the guesses converge. They end at the least value of the whole sequence, as soon as that has come. On a member, it is an index of the member.`;

/** Whether each guess is the least value so far. */
export const keepsTheLeast = (reads: readonly DatumRead[]) =>
  reads[0] && reads.every(({ datum, guess }, n) => guess === Math.min(datum, reads[n - 1]?.guess ?? datum));

type FixedPoints = Record<'a' | 'b' | 'i', number>;

/** `opening` finds the step at which `againstLeastValue` opens. */
export const leastValueMembers = <Seen extends Duel>(
  text: string,
  opening: (seen: Seen) => FixedPoints | undefined,
) => ({
  text,
  uses: ['own-indices'],
  why: [
    tex`The adversary writes three functions, and by the lemma it knows indices $a < b < i$ of them. Until a collision it writes the text to $\varphi_i$. The text opens with $i$, and no smaller value is ever tried. So if every place ends in an escape, $\varphi_i$ is total and its least value is $i$. It is a member.`,
    tex`To $\varphi_a$ and $\varphi_b$ it writes nothing until $u$ and $v$ collide after some $\sigma$. Then $\varphi_i$ stays finite: the text becomes $\varphi_a = \sigma u a^\infty$, and the twin $\varphi_b = \sigma v b^\infty$. All values of $\sigma u$ and $\sigma v$ are at least $i$, and so are above $a$ and $b$. Hence the least value of $\varphi_a$ is $a$, and that of $\varphi_b$ is $b$. Both are members.`,
  ],
  evidence(seen: Seen) {
    const points = opening(seen);
    return (
      points &&
      showBuilt(
        seen,
        (escapes) =>
          `Here $i = ${points.i}$. The text opens with it, and none of the ${plural(escapes, 'value')} after that is smaller.`,
        ({ x }) =>
          `Up to place $${x}$, all values are at least $i = ${points.i}$. After it the text repeats $a = ${points.a}$, and the twin $b = ${points.b}$.`,
      )
    );
  },
  holds(seen: Seen) {
    const points = opening(seen);
    if (!points) return undefined;
    const { a, b, i } = points;
    return a < b && b < i && seen.steps('attempt').every(({ value }) => value >= i) && givesTheText(seen, i);
  },
});

export const CLASS_L = tex`The class $L$ has two kinds of member. One is each [[recursive]] $f$ that is never $0$ and is [[self-describing]]: $f = \varphi_{f(0)}$. The other is each $f$ that has a $0$, and only zeros after its first. So $3, 1, 4, 0, 0, \dots$ is a member, and $3, 0, 4, 0, 0, \dots$ is not.`;

export const FIRST_ZERO_SETTLES = [
  tex`The learner guesses $f(0)$ until a $0$ comes. From then on it keeps to one program, a *table*, which gives the values before that $0$ and then zeros. So on any sequence it changes its mind at most once.`,
  tex`A member without zeros is self-describing, and there the first guess is right. Any other member has only zeros after its first, and there the table is right.`,
];

/** Whether the guess changes only at the first zero. */
export function changesAtFirstZero(reads: readonly DatumRead[]) {
  const zero = reads.findIndex(({ datum }) => datum === 0);
  return reads[0] && reads.every(({ n, guess, last }) => n === 0 || n === zero || guess === last);
}

/** `opening` finds the step at which `againstFirstZero` opens. */
export const membersOfL = <Seen extends Duel>(
  text: string,
  opening: (seen: Seen) => { e: number } | undefined,
) => ({
  text,
  uses: ['own-indices'],
  why: [
    tex`Until a collision the adversary writes the text to a function $\varphi_e$, and by the lemma it knows an index $e > 0$ of that. The text opens with $e$, and $0$ is never tried. So if every place ends in an escape, $\varphi_e$ is total, self-describing and never $0$. It is in $L$.`,
    tex`If $u$ and $v$ collide after $\sigma$, then neither $\sigma u$ nor $\sigma v$ holds a $0$. So $\sigma u 0^\infty$ and $\sigma v 0^\infty$ are in $L$, as members of the second kind. It does not matter that $\varphi_e$ stays finite.`,
  ],
  evidence(seen: Seen) {
    const own = opening(seen);
    return (
      own &&
      showBuilt(
        seen,
        (escapes) =>
          `The text opens with $e = ${own.e}$, and none of the ${plural(escapes, 'value')} after that is $0$.`,
        ({ x, values: [u, v] }) =>
          `At place $${x}$ the text has $${u}$ and the twin has $${v}$. In both, the zeros begin right after it.`,
      )
    );
  },
  holds(seen: Seen) {
    const own = opening(seen);
    return (
      own && own.e > 0 && seen.steps('attempt').every(({ value }) => value > 0) && givesTheText(seen, own.e)
    );
  },
});

/** For `holeAtCollision`. */
export function oneHoleMembers(shift: 0 | 1) {
  const place = shift ? 'x - 1' : 'x';
  type Seen = Duel & { steps(this: void, name: 'start'): readonly { e: number }[] };
  return {
    text: tex`An endless text of escapes is in the class. After a collision, both the text and its twin are.`,
    uses: ['own-indices'],
    why: [
      tex`The adversary writes a function $\varphi_e$, and by the lemma it knows $e$. The text opens with $e$${shift ? '' : tex`, and $\varphi_e(0) = e$`}. A value that is kept at place $x$ is written as $\varphi_e(${place})$. So if every place ends in an escape, the text is recursive and $\varphi_e$ describes it rightly, without a hole.`,
      tex`Let $u$ and $v$ collide at place $x$, after $\sigma$. Then $\varphi_e(${place})$ is never written, and all later values of $\varphi_e$ are $0$. The functions $\sigma u 0^\infty$ and $\sigma v 0^\infty$ are recursive and open with $e$. And $\varphi_e$ describes each of them rightly, but for that one hole. So both are members.`,
    ],
    evidence: (seen: Seen) =>
      showBuilt(
        seen,
        (escapes) =>
          tex`All ${plural(escapes, 'value')} that escapes have kept are written to $\varphi_e$. It has no hole so far.`,
        ({ x, values: [u, v] }) =>
          tex`$\varphi_e(${x - shift})$ is left as a hole. At place $${x}$ the text has $${u}$ and the twin has $${v}$, and they differ nowhere else.`,
      ),
    holds: (seen: Seen) => givesTheText(seen, seen.steps('start')[0]?.e, shift),
  };
}

/** `uses` are the claims that the search ends, that nothing recurs, that a shared guess misses, and on the members. */
export const noClassConsistent = (text: string, uses: string[]) => ({
  text,
  uses,
  why: [
    tex`Run the adversary against any learner $N$. If every place ends in an escape, the text is a member on which no guess recurs. So $N$ does not learn the class partially.`,
    tex`Otherwise two values $u$ and $v$ collide after some $\sigma$. Both $\sigma u$ and $\sigma v$ begin members, and the guess of $N$ on one of them does not fit it. So $N$ is not class consistent.`,
  ],
});

export const CLASS_CONSISTENT_MEANS = tex`A learner is [[class-consistent|class consistent]] if its guess fits every string that begins a member.`;
