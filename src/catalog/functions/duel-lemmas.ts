import { tex, type Lemma } from '../../kit/words';

export default {
  'own-indices': {
    title: 'a construction may know its own indices',
    text: tex`A construction that writes down values of finitely many partial functions may be told an index of each before it starts. These indices can be computed from its program, and can be made to increase and to lie above any given number.`,
    uses: ['fixed-point'],
    why: [
      tex`From any number $n$, the [[smn|s-m-n theorem]] computes indices $e_0, e_1, \dots$ of the functions $x \mapsto \varphi_n(\langle j, x\rangle)$, one for each function $j$ that is to be written. [[pad|Padding]] gives each of them infinitely many indices, so take one that is above the given number and above those before it.`,
      tex`Now make a program $P_n$. On $\langle j, x\rangle$ it runs the construction, telling it $e_0, e_1, \dots$, until a value is written at place $x$ of function $j$. It outputs that value. If none is ever written, it does not halt.`,
      tex`The recursion theorem gives an $n$ such that $P_n$ computes $\varphi_n$, and its proof shows how to compute $n$. For that $n$, program $e_j$ computes just what the construction writes for function $j$.`,
    ],
  },
} satisfies Record<string, Lemma>;
