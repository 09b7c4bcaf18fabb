import type { TextbookFact } from '../../kit/topic';
import { tex } from '../../kit/words';
import { oneAnomalyIsConfident } from '../foundations/lib/one-anomaly';

const GOLDS_CLASS = [
  tex`The class has a [[confident]] partial learner, by Example 15 of the thesis. Suppose that a learner $M$, with any [[oracle]] or none, names finite sets from some point on, on each [[text]] for a finite set. An Ex learner of the class does, and so does a [[BC-star|BC*]] learner.`,
  tex`Build a text in rounds. In round $n$, give $n$, and then pauses until $M$ names a finite set. It must, since pauses for ever would make a text for $\{0, \dots, n\}$. The result is a text for $\mathbb N$ on which infinitely many guesses are finite. Each of them has infinitely many errors, so $M$ fails on $\mathbb N$.`,
];

const ONE_MORE_COLUMN = [
  tex`Think of a set of pairs as columns $\{x\} \times \mathbb N$, and let $L_x = (K \cup \{x\}) \times \mathbb N$, where $K$ is [[K|the halting problem]]. Let $c_1, c_2, \dots$ be the columns that the data have touched, in order of arrival. Guess the set that lists $K \times \mathbb N$, and lists column $c_j$ once $c_1, \dots, c_{j-1}$ have all appeared in $K$. That is $K \times \mathbb N$ with the first column outside $K$, if one has come. So on every text the set changes at most once, and on a text for $L_x$ it ends as $L_x$.`,
  tex`Suppose that $M$ is a Vac or an Ex* learner of the class. Call an index *close* if its set differs finitely from $K \times \mathbb N$, which is a member. Some string $\sigma$ from $K \times \mathbb N$ has this property: on every extension from $K \times \mathbb N$, the guess is close and was already made on a prefix of $\sigma$. If there were none, we could extend by turns to a guess that is new or not close, and by the next member. On that text for $K \times \mathbb N$, $M$ would make infinitely many different guesses, or infinitely often one that is not close.`,
  tex`Let $F$ be the finite set of close guesses on prefixes of $\sigma$. If $x \in K$, then $L_x = K \times \mathbb N$, so no extension of $\sigma$ from $L_x$ leads $M$ out of $F$. If $x \notin K$, one does, since $M$ learns $L_x$, which has a whole column more, and so in the end makes guesses that are not close. A program that holds $\sigma$ and $F$ can search for such an extension. So it lists the complement of $K$, which is impossible.`,
];

export default [
  {
    left: 'Fin',
    is: 'included',
    right: 'confident BC',
    proof: [
      tex`Output an index of $\emptyset$ until the Fin learner makes its first guess, and that guess for ever after. On any [[text]] at all this changes at most once, so it settles on one set. On a text for a member the guess comes, and is right.`,
    ],
  },
  {
    left: 'Fin',
    is: 'included',
    right: 'ConsvPart',
    proof: [
      tex`Output an index of $\emptyset$ until the Fin learner makes its first guess, and that guess for ever after. Only the guess [[recurs]], and it is right. If the target is not empty, then $\emptyset$ does not contain it, so the learner is [[conservative]].`,
      tex`That leaves a class with $\emptyset$ as a member. Its Fin learner names $\emptyset$ after some pauses. Those pauses begin a text for every set, so the class has no other member. One constant guess learns it conservatively.`,
    ],
  },
  {
    left: 'BC',
    is: 'included',
    right: 'Ex[K]',
    proof: [
      tex`Let $M$ be a [[BC]] learner. The [[oracle]] $K$ decides whether $x \in W_e$. Start with the first guess of $M$. After $n$ data, ask whether the guess held and the latest guess of $M$ differ on some $x < n$. If so, take the latest guess. If not, keep the one held.`,
      tex`From some stage on, all guesses of $M$ are right. After that, a right guess is held for ever. A wrong one is wrong at some $x$, and is replaced by a right one as soon as $n > x$. So the learner settles on one right index.`,
    ],
  },
  {
    left: 'Ex[K]',
    is: 'included',
    right: 'BC*',
    proof: [
      tex`Let $M$ be an Ex learner with the [[oracle]] $K$, and let $K_x$ be the part of $K$ that is listed in $x$ steps. On data $\sigma$, output a program that treats each $x$ as follows. It runs $M$ on $\sigma$ for $x$ steps, with $K_x$ in place of $K$. If that gives a guess $e$, it lists $x$ when $W_e$ does.`,
      tex`With the true oracle, $M$ halts on $\sigma$ after finitely many steps and questions. For all large $x$ those steps are allowed and $K_x$ answers those questions rightly, so $e$ is the true guess. Our set therefore differs from that of the true guess in finitely many places. From some point on the true guess names the target.`,
    ],
  },
  {
    left: 'Ex¹',
    is: 'included',
    right: 'ConfPart',
    proof: oneAnomalyIsConfident(
      tex`that is in just one of $W_{e,s}$ and the data`,
      tex`lists $W_e$, except that it lists $d_s$ just if the data so far hold it`,
    ),
  },
  ...['BC*', 'Ex[K′]'].map((right): TextbookFact => ({
    left: 'ConfPart',
    is: 'separated',
    right,
    witness: 'the finite sets and ℕ',
    proof: GOLDS_CLASS,
    uses: ['gold-confident'],
  })),
  {
    left: 'Ex¹',
    is: 'separated',
    right: 'Ex[K′]',
    witness: 'ℕ and the sets ℕ − {x}',
    proof: [
      tex`The constant guess $\mathbb N$ is wrong in at most one place on each member. Now let $M$, with any [[oracle]], learn every $\mathbb N - \{x\}$ exactly.`,
      tex`Build a [[text]] in rounds. In each, take an $x$ above all data so far. Go on with a text for $\mathbb N - \{x\}$ until $M$ names that set, as it must. Then give $0, \dots, x$. The result is a text for $\mathbb N$ on which infinitely many guesses are wrong.`,
    ],
  },
  {
    left: 'Ex[K′]',
    is: 'separated',
    right: 'BC*',
    witness: 'for each learner e, either {e} ⊕ ℕ or all finite {e} ⊕ D, whichever it fails on',
    proof: [
      tex`The set $\{e\} \oplus D$ holds $2e$, and $2x + 1$ for each $x \in D$. Let $M_e$ be the learner with program $e$; where it gives no guess, count that as naming $\emptyset$. Call $e$ *rash* if some string $\sigma$ from $\{e\} \oplus \mathbb N$, pauses allowed here and below, makes $M_e$ name an infinite set on every extension of $\sigma$ from $\{e\} \oplus \mathbb N$. For a rash $e$, the class holds $\{e\} \oplus D$ for every finite $D$. For any other $e$, it holds $\{e\} \oplus \mathbb N$.`,
      tex`Rashness says: there is a $\sigma$ such that, for all extensions and all $n$, the guess at some time lists a number above $n$. For a given $\sigma$ that is a “for all, there is” question, which [[K|the jump]] $K'$ decides. So $K'$ can list the rash $e$, by trying all $\sigma$. A learner waits for the even datum $2e$. It names the data so far if $e$ has been listed by then, and $\{e\} \oplus \mathbb N$ if not. On a member it settles on a right index.`,
      tex`No $M_e$ is a [[BC-star|BC*]] learner of the class. If $e$ is rash, give $\sigma$, then $2e$, then pauses. That is a text for a finite member, and almost all guesses are infinite. If $e$ is not rash, every string has an extension on which $M_e$ names a finite set. Take such an extension and the next member of $\{e\} \oplus \mathbb N$ by turns. On that text for an infinite member, infinitely many guesses are finite.`,
    ],
  },
  {
    left: 'Ex',
    is: 'separated',
    right: 'confident BC',
    witness: 'the finite sets',
    proof: [
      tex`Naming the data so far, by their [[canonical]], is an Ex learner. Now let $M$ be any [[BC]] learner of the finite sets. In round $n$, give $n$, and then pauses until $M$ names $\{0, \dots, n\}$. It must, since pauses for ever would make a text for that set. On the whole text $M$ names infinitely many different sets, so it does not settle on one set on every text.`,
    ],
  },
  ...['Vac', 'Ex*'].map((right): TextbookFact => ({
    left: 'confident BC',
    is: 'separated',
    right,
    witness: 'the sets (K ∪ {x}) × ℕ',
    proof: ONE_MORE_COLUMN,
  })),
  {
    left: 'confident BC',
    is: 'separated',
    right: 'ConsvPart',
    witness: 'rays, and the intervals that end before their least member halts',
    proof: [
      tex`The class holds each ray $[e, \infty)$, and each $[e, e + d]$ for which $\varphi_e(e)$ halts, but not within $d$ steps. By Theorem 29 of the thesis it has no [[conservative]] partial learner.`,
      tex`After $n$ data, with least $e$ and largest $e + d$, name $[e, e + d]$ if $\varphi_e(e)$ halts within $n$ steps but not within $d$. Otherwise name $[e, \infty)$, or $\emptyset$ while there are only pauses. On any text at all, $e$ settles. If $d$ settles too, so does the test. If $d$ grows without bound, the test fails from some point on, and the guess is the ray. So the learner settles on every text, and on a member it settles on that member.`,
    ],
    uses: ['ex-not-conservative'],
  },
  {
    left: 'Ex*',
    is: 'separated',
    right: 'ConfPart',
    witness: 'the cofinite sets',
    proof: [
      tex`The constant guess $\mathbb N$ is wrong in finitely many places on each [[cofinite]] set. By Theorem 12 of the thesis, these sets have no [[confident]] partial learner.`,
    ],
    uses: ['cofinite-not-confident'],
  },
  {
    left: 'ConsvPart',
    is: 'separated',
    right: 'Ex*',
    witness: 'the graphs of the recursive functions',
    proof: [
      tex`By Theorem 27 of the thesis the graphs have a [[conservative]] partial learner. Suppose that $M$ is an Ex* learner of them. Given $f(0), \dots, f(n)$, hand $M$ the pairs $\langle x, f(x)\rangle$ in order, and let $e$ be its guess. Output the program that returns $f(x)$ for $x \le n$, and for a larger $x$ the first $y$ for which $W_e$ lists $\langle x, y\rangle$.`,
      tex`Once $M$ has settled, $W_e$ lacks or adds only finitely many pairs $\langle x, y\rangle$. When $n$ has passed all their $x$, each output computes $f$. So all recursive functions would be [[BC]] learnable. But by Theorem 35 not even the [[self-describing]] functions with those of [[finite-support|finite support]] are.`,
    ],
    uses: ['rec-graphs-conservative', 'confident-not-bc'],
  },
] satisfies TextbookFact[];
