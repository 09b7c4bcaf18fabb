import { tex, type Lemma } from '../../kit/words';

export default {
  'almost-all-random': {
    title: 'almost every sample is random',
    text: tex`A sample of $\mu$ is [[random-real|random]] for $\mu$ with chance $1$. So every set of reals that has a positive chance holds a random one.`,
    why: [
      tex`No program begins with another. So fair tosses spell out at most one, and spell a given program of length $k$ with chance $2^{-k}$. Hence the numbers $2^{-K(\sigma)}$, over all strings $\sigma$, add up to at most $1$.`,
      tex`A string with a [[deficiency]] above $c$ has a mass below $2^{-c} \cdot 2^{-K(\sigma)}$. So all such strings together have a mass of at most $2^{-c}$. A sample that is not random begins with one of them for every $c$, and that has chance $0$.`,
    ],
  },
  'late-failures': {
    title: 'late failures are unlikely',
    text: tex`Suppose that on each real that is random for $\mu$, something goes wrong at only finitely many lengths. Then the chance that it goes wrong on a sample, at any length from $n$ on, tends to $0$ as $n$ grows.`,
    uses: ['almost-all-random'],
    why: [
      tex`These events shrink as $n$ grows, so their chances tend to the chance that all of them happen. Then it goes wrong infinitely often, so the sample is not random. That has chance $0$.`,
    ],
  },
  'deficiency-from-below': {
    title: 'deficiency can be estimated from below',
    text: tex`From a program for $\mu$ and the first $n$ bits of $X$ we can compute a whole number $D(n) \ge 0$ that never falls as $n$ grows. If the program is an index of $\mu$, then $D(n)$ tends to the worst [[deficiency]] of a prefix of $X$, or to $0$ if that is more. So it is bounded just if $X$ is random for $\mu$.`,
    why: [
      tex`Run the first $n$ programs for $n$ steps. The shortest that has printed $\sigma$ gives an upper bound for $K(\sigma)$, which in time is exact. Run the program for $\mu$ for $n$ steps too, and take the best upper bound that it has given for $\mu(\sigma)$, plus $2^{-n}$. These bounds fall to the true mass, and are never $0$.`,
      tex`Put both bounds into $\lceil -\log_2 \mu(\sigma)\rceil - K(\sigma)$. The result is a whole number. It never falls and is never too large, and it tends to the deficiency of $\sigma$. Let $D(n)$ be the greatest of $0$ and these results, over the prefixes read so far that have both bounds. (A run takes a short cut, and writes $\infty$ as soon as it meets the mass $0$.)`,
    ],
  },
  'randomness-tests': {
    title: 'a random real passes every test',
    text: tex`Let $\mu$ be computable. A *test* is a program that lists, for each $k$, a set $U_k$ of strings, such that a sample of $\mu$ has a prefix in $U_k$ with chance at most $2^{-k}$. No real that is random for $\mu$ has a prefix in every $U_k$.`,
    why: [
      tex`The strings of $U_{2k}$ have so little mass in all that they can be given programs about $k$ bits shorter than $\mu$ expects. So a real with a prefix in every set has unbounded deficiency. Passing all tests is Martin-Löf’s own definition of randomness.`,
    ],
    cited:
      'The Levin–Schnorr theorem. See Downey and Hirschfeldt, Algorithmic Randomness and Complexity (2010), chapter 6.',
  },
  'exact-masses': {
    title: 'exact fractions are enough',
    text: tex`A real that is random for a computable measure is also random for one whose program gives every mass as an exact fraction.`,
    why: [
      tex`Let $\mu'$ be the average of the given $\mu$ and the fair coin. Its masses are positive, so after any string we can compute its chances of a $0$ and a $1$, to any precision. After $n$ bits, replace them by two fractions with sum $1$, each at least $1 - 2^{-n-2}$ times the true chance.`,
      tex`Multiplying these along a string gives a measure $\nu$ with exact masses. The factors lose at most a half in all, so $\nu \ge \mu'/2 \ge \mu/4$. Hence each deficiency for $\nu$ is at most $2$ more than for $\mu$.`,
    ],
  },
  'coins-are-orthogonal': {
    title: 'different coins share no random real',
    text: tex`If the share of ones in the prefixes of $X$ stays away from $p$ at infinitely many lengths, then along those lengths the deficiency for the coin of bias $p$ tends to infinity. So a real is random for at most one coin, and different reals have [[orthogonal]] [[coin-coding|coins]].`,
    why: [
      tex`A string of $n$ bits with $k$ ones can be printed from $n$, $k$ and its place among the $\binom{n}{k}$ such strings. That takes $\log_2 \binom{n}{k}$ bits, and a multiple of $\log_2 n$ more. The coin gives all these strings the same mass. So the deficiency is at least $-\log_2 P$ less a multiple of $\log_2 n$, where $P$ is the chance of exactly $k$ ones.`,
      tex`If $k/n$ is at least $\delta$ away from $p$, then $P \le \exp(-2\delta^2 n)$, by Hoeffding’s inequality. So the deficiency grows in proportion to $n$. On a random real, then, the share of ones tends to the bias.`,
      tex`In base $4$, the bias of the coin of $Z$ has the digit $1$ for each $0$ of $Z$, and $2$ for each $1$. Such a number has only one expansion, so different reals give different biases.`,
    ],
  },
  'last-real-left': {
    title: 'the last real left can be read off',
    text: tex`Let strings be *cut* as time goes on, and call a string *alive* while none of its prefixes is cut. If every real loses a prefix, then at some time no string of some length is alive. If all reals but $Z$ do, then for each $k$, from some time and length on, all live strings begin with $Z{\upharpoonright}k$.`,
    uses: ['konig'],
    why: [
      tex`Consider the strings that stay alive for ever. If there are some of every length, König’s lemma gives a real that never loses a prefix. Otherwise there is a length at which all die. They are finitely many, so at some time all have.`,
      tex`For the second part, cut $Z{\upharpoonright}k$ as well, and apply the first.`,
    ],
  },
  'real-from-measure': {
    title: 'an index of f(Z) yields an index of Z',
    text: tex`Let $f$ be a computable map that gives different reals different measures. From any $e$ we can compute a program, the *real of* $e$. If $e$ is an index of $f(Z)$, that program computes $Z$.`,
    uses: ['last-real-left'],
    why: [
      tex`The program runs $e$ on all strings, to ever greater precision. It cuts a prefix $\rho$ when it sees that $e$ gives some string a mass outside the interval that $\rho$ allows. No prefix of $Z$ is ever cut.`,
      tex`For any other real $Y$, the measures $f(Y)$ and $f(Z)$ differ on some string. The intervals along $Y$ shrink to the mass under $f(Y)$, so one of them misses the mass under $f(Z)$, and a prefix of $Y$ is cut.`,
      tex`To find bit $x$, wait until the live strings of some length above $x$ all agree on it. That happens, since $Z$ is the last real left. A prefix of $Z$ is among them, so the bit is right.`,
    ],
  },
  'weights-converge': {
    title: 'all weights near their limits at once',
    text: tex`Let $V$ settle on every real that is random for $\mu$, and let $w(e)$ be the chance that on a sample it settles on $e$. Let $w_n(e)$ be, to within $2^{-n}$, the chance that it guesses $e$ after $n$ bits. For each $\delta > 0$, from some $n$ on, *every* $w_n(e)$ is less than $\delta$ from $w(e)$. The $w(e)$ add up to $1$.`,
    uses: ['late-failures', 'almost-all-random'],
    why: [
      tex`Let $q_n$ be the chance that $V$ changes its mind after the first $n$ bits. On a random real it does so finitely often, so $q_n$ tends to $0$. On a sample with no such late change, “it guesses $e$ after $n$ bits” and “it settles on $e$” are both true or both false.`,
      tex`So $w_n(e)$ is within $q_n + 2^{-n}$ of $w(e)$, and this bound does not depend on $e$. Almost every sample is random, and on it $V$ settles on exactly one index. So the limits add up to $1$. These are Lemmas 3.1 and 3.2 of the paper.`,
    ],
  },
  'one-sample-gives-weight': {
    title: 'an index settled on for one random real has a positive chance',
    text: tex`Let $\mu$ be computable, and let a learner $V$ settle on $e$ on some real $X$ that is random for $\mu$. Then with positive chance it settles on $e$ on a sample of $\mu$.`,
    uses: ['randomness-tests'],
    why: [
      tex`Say that on $X$ it guesses $e$ from length $m$ on. Let $S_n$ hold the strings of length $n$ on which it guesses $e$ at all lengths from $m$ to $n$. We can compute $S_n$, and its mass to any precision. These masses fall to the chance that $V$ guesses $e$ from length $m$ on.`,
      tex`Suppose that this chance is $0$. Given $k$, search for an $n$ at which $S_n$ has a mass below $2^{-k}$, and let $U_k$ be that set. This is a test, and $X$ has a prefix in every $U_k$. But $X$ is random. This is Lemma 3.11 of the paper.`,
    ],
  },
  'fitting-measures-predict': {
    title: 'a measure that fits comes to predict the computable bits',
    text: tex`Let $X$ have a computable real $Z$ at its even places, and be random for a computable measure $\nu$. Then the chance that $\nu$ gives to $Z(m)$ as the next bit, after $X{\upharpoonright}2m$, tends to $1$.`,
    uses: ['randomness-tests'],
    why: [
      tex`Fix a fraction $q < 1$. Call a string $\tau$ of length $2m$ *doubtful* if $\nu(\tau Z(m)) < q \cdot \nu(\tau)$. Since $\nu$ and $Z$ are computable, we can list the doubtful strings. Let $T_j$ hold the strings that agree with $Z$ at the even places, and have at least $j$ doubtful proper prefixes. We can list these too.`,
      tex`Draw a sample of $\nu$ bit by bit. Each time it reaches a doubtful string, it goes on to agree with $Z$ with a chance below $q$. To get a prefix in $T_j$ it must do so the first $j$ times. That has a chance of at most $q^j$.`,
      tex`So $U_k = T_j$, for the first $j$ with $q^j \le 2^{-k}$, is a test. If $X$ had infinitely many doubtful prefixes, it would have a prefix in every $U_k$. So from some $m$ on the chance of $Z(m)$ is at least $q$, and $q$ may be as near to $1$ as we like. This is Lemma 3.16 of the paper.`,
    ],
  },
  'listed-measures': {
    title: 'a listed family of measures is learnable',
    text: tex`Given indices of measures $\mu_0, \mu_1, \dots$, one learner [[measure-EX|EX-learns]] them all. On a real that is random for one of them, it looks at only finitely many members of the list.`,
    why: [
      tex`It charges each member its place plus its worst deficiency so far, and outputs the cheapest. A member that fits keeps its cost under some bound $c$, and then no member after number $c$ is looked at.`,
    ],
    cited: 'Proved in the entry “A listed family of measures”.',
  },
  'reals-to-measures': {
    title: 'from learning reals to learning their measures',
    text: tex`Let a computable $f$ map different reals to [[orthogonal]] measures. If a class of computable reals is EX-learnable, so are their measures, and likewise for BC. A learner with an [[oracle]] gives one with the same oracle.`,
    why: [
      tex`The new learner decodes the real from the sample, passes it to the old one, and turns each guess into an index of a measure. Only the old learner asks the oracle, and the programs that are output do not.`,
    ],
    cited: 'Theorem 1.6, proved in the entry “Reading a real off a sample”.',
  },
  'measures-to-reals': {
    title: 'from learning measures to learning their reals',
    text: tex`Let a computable $f$ map different reals to [[orthogonal]] measures. If the measures of some computable reals are EX-learnable, so are those reals. A learner with an [[oracle]] gives one with the same oracle.`,
    why: [
      tex`The new learner runs the old one on all strings, lets them vote for an index of the measure, and turns that into an index of the real. Only the old learner asks the oracle, and the programs that are output do not.`,
    ],
    cited: 'Theorem 1.6, proved in the entry “A weighted vote with an incumbent”.',
  },
  'weak-learner-to-reals': {
    title: 'a weak learner of interleaved measures yields a learner of reals',
    text: tex`Let $\mu_Z$ put the real $Z$ at the even places and fair tosses at the odd ones. If the $\mu_Z$ of some computable reals are [[weak-learning|weakly]] EX-learnable with an oracle, those reals are EX-learnable with that oracle.`,
    why: [
      tex`Each measure that fits a sample comes to predict the bits of $Z$. The new learner outputs a program that holds finitely many guesses of the old one, and lets them vote on each bit.`,
    ],
    cited: 'Theorem 1.7, proved in the entry “A real hidden between coin tosses”.',
  },
  'high-outgrows': {
    title: 'a high oracle outgrows every computable function',
    text: tex`An oracle is [[high]] just if it computes a function $F$ such that, for every total computable $T$, we have $F(n) \ge T(n)$ for all but finitely many $n$.`,
    why: [
      tex`The paper takes this as its definition of “high”. We use it to outwait the running time of every total program.`,
    ],
    cited: 'Martin 1966. See Soare, Recursively Enumerable Sets and Degrees (1987), chapter XI.',
  },
  'all-reals-need-high': {
    title: 'only a high oracle learns all computable reals',
    text: tex`If a learner with the oracle $A$ EX-learns every computable real, then $A$ is [[high]].`,
    why: [tex`The learner may ask the oracle, but its guesses must be ordinary programs, which do not.`],
    cited: 'Adleman and Blum 1991.',
  },
  'all-measures-need-high': {
    title: 'only a high oracle learns all computable measures',
    text: tex`If a learner with the oracle $B$ EX-learns all computable measures, then $B$ is [[high]]: $\emptyset'' \le_T B'$.`,
    why: [tex`Such a learner yields one of all computable reals, and that takes a high oracle.`],
    cited: 'Corollary 1.9, proved in the entry “All measures, with a high oracle”.',
  },
  'jump-inversion': {
    title: 'an oracle that approximates A',
    text: tex`For every set $A$ there is a set $B$ such that $B'$ and $A \oplus \emptyset'$ compute each other. Then $B$ computes sets $A_0, A_1, \dots$ such that, for each $x$, all but finitely many of them agree with $A$ on $x$.`,
    why: [
      tex`Friedberg’s theorem says that every oracle which computes $\emptyset'$ is as strong as the jump of some set. Shoenfield’s limit lemma says that what $B'$ computes is the limit of guesses that $B$ computes.`,
    ],
    cited: 'Both are in Soare, Recursively Enumerable Sets and Degrees (1987), chapters III and VI.',
  },
} satisfies Record<string, Lemma>;
