import { tex, type Lemma } from '../../kit/words';

export default {
  'way-back': {
    title: 'a confident learner can always be led back to some guess',
    text: tex`Let some index [[recurs|recur]] in the guesses of $M$ on every infinite sequence. Then there is a nonempty string $\tau$ such that every string that extends $\tau$ has a longer extension on which $M$ guesses $M(\tau)$. This holds for strings of numbers and for strings of bits, and also if $M$ has an oracle.`,
    uses: ['partial-locking'],
    why: [
      tex`Take the numbers, or the two bits, as the symbols of the lemma on locking. It gives a string $\sigma$ that locks $M$: from every extension of $\sigma$, the learner can be led back to the guess $M(\sigma)$. If we first append one value, the way back ends in a longer string.`,
      tex`Do that once from $\sigma$ itself, and call the result $\tau$. It is nonempty, $M(\tau) = M(\sigma)$, and every string that extends $\tau$ extends $\sigma$ too.`,
    ],
  },
  'limit-of-oracle-guesses': {
    title: 'a jump is a limit',
    text: tex`If a total function $F$ is computable with the [[oracle]] $A'$, the [[K|jump]] of $A$, then $F(n) = \lim_s a(n, s)$ for a total function $a$ that is computable with $A$. That is, $a(n, s) = F(n)$ for all large $s$.`,
    why: [
      tex`$A'$ is the halting problem for programs with the oracle $A$. To find $a(n, s)$, run the program for $F(n)$ for $s$ steps. When it asks whether some program halts, run that for $s$ steps, and answer by what happens. If no result comes, give $0$.`,
      tex`The true computation of $F(n)$ takes finitely many steps and asks finitely many questions. For large $s$ there is time for it, and all these answers are right.`,
    ],
  },
  'two-jumps-recur': {
    title: 'an index that two jumps find can be made to recur (Lemma 37)',
    text: tex`Let the total function $F$ be computable with the [[oracle]] $A''$. Then $A$ computes a function $h$ such that, for each $d$, just one number [[recurs]] in $h(d, 0), h(d, 1), \dots$, and it is an index of $\varphi_{F(d)}$.`,
    uses: ['limit-of-oracle-guesses', 'least-recurring'],
    why: [
      tex`Fix $d$. Each jump is a limit, so $F(d) = \lim_i \lim_j a(i, j)$ for an $a$ that $A$ computes. Think of $i$ as a row. Emit $\mathrm{pad}(v, i)$ for the $n$-th time once each of the rows $i, \dots, i + n$ has shown the value $v$ at least $n$ times.`,
      tex`That index recurs just if every row from $i$ on shows $v$ infinitely often. All late rows settle on $F(d)$. So this happens for $v = F(d)$ and large $i$, and for no other $v$. Padding once more keeps just one of the recurring indices. The entry on Lemma 37 runs this.`,
    ],
  },
  'extendible-if-cofinite': {
    title: 'a function that can be completed just if a set is cofinite',
    text: tex`From $d$ one can compute a program for a partial function $\theta_d$ with values $0$ and $1$. If $W_d$ is [[cofinite]], $\theta_d$ is defined at all but finitely many places. If not, no recursive function extends $\theta_d$.`,
    why: [
      tex`Lay the inputs above $d$ out in infinitely many infinite columns, each with a [[marker]] in row $0$. At stage $t$, in each column $i \le t$, write $0$ in the blank cells up to row $t$, except in the marker’s own cell. If that cell is blank and $\varphi_i$ halts there within $t$ steps, write a different bit. If fewer than $i$ numbers up to the marker’s row are still unlisted in $W_d$, move it to row $t + 1$.`,
      tex`If at least $i$ numbers lie outside $W_d$, marker $i$ comes to rest, at the latest when $i$ of them are at most its row number. If fewer do, it leaves every row in the end, when the members of $W_d$ up to that row have been listed.`,
      tex`A cell stays blank only if a marker rests on it for ever. If $W_d$ is cofinite, only finitely many markers come to rest. If not, all do. Then each total $\varphi_i$ halts on the last cell of marker $i$, which was blank when the marker came, and $\theta_d$ gets a different value there. The entry on Theorem 32, proof 2, runs this.`,
    ],
  },
} satisfies Record<string, Lemma>;
