import type { TextbookFact } from '../../kit/topic';
import { tex } from '../../kit/words';
import { oneAnomalyIsConfident } from '../foundations/lib/one-anomaly';

export default [
  {
    left: 'Fin',
    is: 'included',
    right: 'ConfEx',
    proof: [
      tex`Output $0$ until the Fin learner makes its first guess, and that guess for ever after. On any sequence at all this changes at most once, so it converges. On a member the guess comes, and is right.`,
    ],
  },
  {
    left: 'Fin',
    is: 'included',
    right: 'ClassConsEx',
    proof: [
      tex`Until the Fin learner makes its guess, output a table of the data so far, which fits them. Then output that guess for ever. On a member it is right, so it fits all the data too.`,
    ],
  },
  {
    left: 'NUM',
    is: 'included',
    right: 'ConsEx',
    source: 'Gold 1967',
    proof: [
      tex`A class in [[NUM]] lies within a computable list of total functions. Interleave that list with one of all functions of [[finite-support|finite support]]. Output a fixed index of the first function in the new list that fits the data. All are total, so each test ends. The data followed by zeros are in the list, so one fits. Hence the learner is consistent on every input.`,
      tex`The target has a first place in the list. Each of the finitely many functions before it differs from it somewhere. Once the data have passed all those places, the guess is right and stays.`,
    ],
  },
  {
    left: 'ClassConsEx',
    is: 'included',
    right: 'ItEx',
    source: 'Wiehagen 1976',
    proof: [
      tex`Let $M$ be an Ex learner that is consistent on the class. An [[iterative]] learner has only its last guess $e$ and the new datum, which is the pair $\langle n, f(n)\rangle$. Let it compute $\varphi_e(0), \dots, \varphi_e(n - 1)$, add $f(n)$, and output the guess of $M$ on those values. For $n = 0$ it needs no last guess.`,
      tex`On a member, suppose that $e$ is the guess of $M$ on $f(0), \dots, f(n - 1)$. It fits these data, so the computations halt and give them back. By induction the two learners make the same guesses. Outside the class the new one may not halt, which is allowed.`,
    ],
  },
  {
    left: 'Ex',
    is: 'included',
    right: 'ConfPart',
    proof: [
      tex`Output $0$ at each [[mind-change|mind change]], and otherwise the guess, [[pad|padded]] with the number of changes so far. If the changes stop, only the last padded guess [[recurs]]. If not, only $0$ does.`,
    ],
  },
  {
    left: 'Ex¹',
    is: 'included',
    right: 'ConfPart',
    proof: oneAnomalyIsConfident(
      tex`at which $\varphi_e$ does not give the datum $f(x)$ within $s$ steps`,
      tex`is the [[patch]] of $e$ that gives $f(d_s)$ at $d_s$`,
    ),
  },
  {
    left: 'BC*',
    is: 'included',
    right: 'Part',
    proof: [
      tex`One learner learns all recursive functions [[partial|partially]]. By Theorem 27 of the thesis, some $M$ does so for their graphs. Hand it the pairs $\langle x, f(x)\rangle$. Turn each guess $e$ into the program that returns, on $x$, the first $y$ for which $W_e$ lists $\langle x, y\rangle$, and [[pad]] that with $e$. Different guesses stay different, so exactly one index recurs, and it computes $f$.`,
    ],
    uses: ['rec-graphs-conservative'],
  },
  {
    left: 'Fin',
    is: 'separated',
    right: 'ConsPart',
    witness: 'the self-describing functions',
    proof: [
      tex`On a [[self-describing]] function the one guess $f(0)$ is right. Now let $M$ be [[consistent]] on every input. Its guesses on $\sigma 0, \sigma 1, \sigma 2, \dots$ are all different, since each has its own value at the last place. So one of them is larger than the length of $\sigma$, and a search finds it.`,
      tex`By the [[recursion-theorem|recursion theorem]], a program $e$ can begin with the value $e$, and choose each further value in that way. Its function is total and self-describing. On it the guesses of $M$ tend to infinity, so no index [[recurs]].`,
    ],
    uses: ['class-consistent-not-consistent'],
  },
  {
    left: 'NUM',
    is: 'separated',
    right: 'ConfEx',
    witness: 'the functions of finite support',
    proof: [
      tex`List all finite strings $\sigma$. The functions $\sigma 0^\infty$ are then a computable list, so the class is in [[NUM]].`,
      tex`Let $M$ be an Ex learner of it. Build a sequence in rounds. With $\sigma$ given so far, give zeros until $M$ outputs an index of $\sigma 0^\infty$, as it must. Then give a $1$. The functions of different rounds have different numbers of ones. So $M$ makes infinitely many different guesses on this sequence, and does not converge on every input.`,
    ],
  },
  {
    left: 'ConsEx',
    is: 'separated',
    right: 'NUM',
    witness: 'the running times of the programs that always halt',
    source: 'Blum and Blum 1975',
    proof: [
      tex`Let $\Phi_i(x)$ be the number of steps that program $i$ takes on $x$. The class holds each $\Phi_i$ that is total. Whether $\Phi_i(x) = y$ can be decided for every $i$, by running $y$ steps. Interleave all the $\Phi_i$ with the functions of [[finite-support|finite support]], and output a fixed index of the first that fits the data. One always does, so the learner is consistent. Each function before the target’s first place is wrong or undefined somewhere, and is dropped there. So the learner settles on the target.`,
      tex`Suppose that the class lay within a computable list $f_0, f_1, \dots$ of total functions. Some program, on $x$, computes $f_x(x)$ and then takes that many steps and one more before it halts. Its running time is total, and so is some $f_k$. But at $k$ it exceeds $f_k(k)$.`,
    ],
  },
  {
    left: 'ConfEx',
    is: 'separated',
    right: 'ItPart',
    witness: 'self-describing functions without zeros, and those that are zero from their first zero on',
    proof: [
      tex`Guess $f(0)$ until a $0$ comes. From then on, name the function with the values before that $0$, and then zeros. This is right on both kinds of member. On any sequence at all it changes at most once, so it converges. Our entry for Theorem 68 of the thesis shows that this class has no [[iterative]] partial learner.`,
    ],
    uses: ['ex-not-iterative'],
  },
  {
    left: 'Ex*',
    is: 'separated',
    right: 'ConfPart',
    witness: 'finite variants of the φₑ with cofinite domain, headed by e',
    proof: [
      tex`A member is a 0/1-valued recursive $f$ that begins $0^{e+1}1$, where $\varphi_e(x) = f(x)$ at all but finitely many $x$. Count the zeros before the first $1$, and output $e$ for ever. That guess has finitely many anomalies. By the second proof of Theorem 32 of the thesis, the class has no [[confident]] partial learner.`,
    ],
    uses: ['bc-not-confident-markers'],
  },
  {
    left: 'BC',
    is: 'separated',
    right: 'Ex*',
    witness: 'the functions almost all of whose values are indices of theirs',
    source: 'Case and Smith 1983',
    proof: [
      tex`Guessing the latest value is a [[BC]] learner. Let $M$ be any learner. We build a function $f$ in rounds, and with it two more in each round $s$. One program writes them all, and by the [[recursion-theorem|recursion theorem]] it may use its own index. From that index, [[smn|s-m-n]] and [[pad|padding]] compute different indices $a_s$ and $b_s$ of the two functions of round $s$.`,
      tex`Round $s$ begins with a string $\sigma$, the part of $f$ so far, at first empty. Write $\sigma$ to both functions. Extend the first by the value $a_s$ and the second by $b_s$, one place at a time, until the guess of $M$ on one of the two strings differs from its guess on $\sigma$. That string becomes the new $\sigma$. Its function copies $f$ from then on, and the other is abandoned.`,
      tex`If every round ends, $f$ is total. Each of its values is an index of a function that was kept, and that function is $f$. So $f$ is a member. On it $M$ changes its mind in every round. If round $s$ never ends, then $a_s$ is an index of $\sigma a_s^\infty$ and $b_s$ one of $\sigma b_s^\infty$, so both are members. $M$ settles on the same guess on both. They differ at almost all places, so that guess has infinitely many anomalies on one of them.`,
    ],
  },
] satisfies TextbookFact[];
