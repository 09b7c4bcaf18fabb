import { tex, type Lemma } from '../../kit/words';

export default {
  quotas: {
    title: 'quotas',
    text: tex`Let a program give each index a *quota*, which starts at $0$ and never falls, and let only finitely many quotas rise at each stage. If at least one quota grows without bound, then a learner can arrange that just the indices with unbounded quotas [[recurs|recur]].`,
    why: [
      tex`Call an index *owed* while it has been served fewer times than its quota. Keep the owed indices in a queue. At each stage serve the first: output it, and put it at the back if it is still owed. If the queue is empty, repeat the last output, or any index if there is none yet.`,
      tex`An owed index has only finitely many before it, so its turn comes. Hence an index with an unbounded quota is served infinitely often.`,
      tex`An index with a bounded quota is served finitely often. After each of these times, or at the start, it is repeated only until the queue is next in use, and the unbounded quota sees to that. So it is output finitely often.`,
    ],
  },
  'least-recurring': {
    title: 'padding keeps one recurring index',
    text: tex`Let some index [[recurs|recur]] in the guesses $e_0, e_1, \dots$, and let $e$ be the least that does. Replace $e_n$ by $\mathrm{pad}(e_n, k_n)$, where $k_n$ counts the earlier guesses that are smaller than $e_n$. Then exactly one index recurs, and it is a copy of $e$.`,
    why: [
      tex`[[pad|Padding]] gives a different index for each pair $(e, k)$, and $\mathrm{pad}(e, k)$ computes what $e$ does. There are finitely many numbers below $e$, and each is guessed finitely often, say $k$ times in all. So from some point on every guess $e$ becomes $\mathrm{pad}(e, k)$, which recurs.`,
      tex`A guess below $e$ comes finitely often. A guess above $e$ gets a count that includes all guesses of $e$ so far, and these never stop. So each of its copies comes finitely often.`,
    ],
  },
  konig: {
    title: 'König’s lemma',
    text: tex`Let a set of binary strings hold every prefix of each of its members. If it is infinite, it holds all prefixes of some infinite sequence.`,
    why: [
      tex`The empty string has infinitely many extensions in the set. If $\sigma$ has, then so has $\sigma 0$ or $\sigma 1$. Going on to such a child for ever gives the sequence.`,
    ],
  },
  'fixed-point': {
    title: 'the recursion theorem',
    text: tex`For every total computable $f$ there is an $e$ with $\varphi_e = \varphi_{f(e)}$, and so with $W_e = W_{f(e)}$. Thus a construction may use the index of the very function or set that it builds.`,
    why: [
      tex`By the [[smn|s-m-n theorem]] there is a total computable $d$ such that program $d(x)$ first computes $\varphi_x(x)$, and then runs the program with that index. Let $v$ be an index of the total function $x \mapsto f(d(x))$, and put $e = d(v)$. Program $e$ computes $\varphi_v(v) = f(e)$, and then runs program $f(e)$.`,
      tex`A construction that is given a number $e$ is a program $f(e)$, which can be computed from $e$. At a fixed point, the number that it is given is an index of what it builds.`,
    ],
  },
  jumps: {
    title: 'what the jumps decide',
    text: tex`Let $R$ be a relation that is computable with the [[oracle]] $A$. Then the jump $A'$ decides questions of the form “is there an $x$ with $R(n, x)$?”, and $A''$ decides those of the form “is there for every $x$ a $y$ with $R(n, x, y)$?”. Without an oracle these two are [[K|K and K′]].`,
    why: [
      tex`$A'$ is the halting problem for programs with the oracle $A$. The first question asks whether the search for $x$ halts.`,
      tex`With $A'$ as its oracle, a program can go through $x = 0, 1, \dots$ and halt at the first that has no $y$. Whether it halts is a question to $A''$, the jump of $A'$.`,
    ],
  },
  'cofiniteness-is-hard': {
    title: 'K′ cannot decide cofiniteness',
    text: tex`No program with the oracle [[K|K′]] decides, given $d$, whether $W_d$ is [[cofinite]].`,
    why: [
      tex`The set of these $d$ is $\Sigma_3$-complete: every question of the form “there is an $x$ such that for all $y$ there is a $z$ such that …” reduces to it. One such question is the halting problem for programs with the oracle $K'$, and no oracle decides its own halting problem.`,
    ],
    cited: 'The completeness is in Soare, Recursively Enumerable Sets and Degrees (1987), chapter IV.',
  },
  'low-pa': {
    title: 'a low oracle completes every partial 0/1-valued function',
    text: tex`There is a set $A$ that is [[PA-complete]] and [[low]]: each partial recursive function with values $0$ and $1$ has a total extension with those values that is computable from $A$, and $A'$ is computable from $K$. Then $A''$ is computable from $K'$.`,
    why: [
      tex`The total 0/1-valued extensions of a universal partial 0/1-valued function are the infinite paths of a computable binary tree. The low basis theorem says that every such tree has a low path.`,
    ],
    cited: 'Jockusch and Soare 1972; Theorem 33 in Gao 2012.',
  },
  'one-index-each': {
    title: 'a list of the r.e. sets without repetition',
    text: tex`There is a [[friedberg|Friedberg numbering]] $F_0, F_1, \dots$: one program lists the members of $F_i$, given $i$, and every r.e. set is $F_i$ for exactly one $i$.`,
    why: [
      tex`The first program for each set is given a row that copies it. A row whose program turns out to be a duplicate is let go, and is made into a finite set that no other row has. The entry on Friedberg’s numbering runs this construction.`,
    ],
    cited: 'Friedberg 1958.',
  },
} satisfies Record<string, Lemma>;
