import { tex } from '../../kit/words';
import type { Glossary } from '../../kit/topic';

export default {
  'self-describing': [
    'self-describing function (SD)',
    tex`A recursive function whose first value is one of its own indices: $f = \varphi_{f(0)}$. By the recursion theorem, every recursive function agrees with one at all places but $0$.`,
  ],
  'finite-support': [
    'finite support (FS)',
    tex`A function has finite support if it is $0$ at all but finitely many places. So it is a finite table $\sigma$ followed by zeros, written $\sigma 0^\infty$.`,
  ],
  REC: [
    'the recursive functions (REC)',
    tex`The class of all total computable functions. $\mathrm{REC}_{0,1}$ holds those whose only values are $0$ and $1$.`,
  ],
  NUM: [
    'numberable classes (NUM)',
    tex`A class of functions is in NUM if it lies within a list $f_0, f_1, \dots$ of total functions for which one program computes $f_i(x)$ from $i$ and $x$. The list may hold other functions too. These are the classes that can be learnt by trying the functions of such a list in turn.`,
  ],
  ConfEx: [
    'confident explanatory learning (ConfEx)',
    'Explanatory learning in which the conjectures converge on every sequence whatever, even one outside the class.',
  ],
  ConsEx: [
    'consistent explanatory learning (ConsEx)',
    'Explanatory learning in which every conjecture, on any input, agrees with all the data seen.',
  ],
  ClassConsEx: [
    'class consistent explanatory learning (ClassConsEx)',
    'Explanatory learning in which every conjecture agrees with the data seen, provided that they come from a member of the class.',
  ],
  ItEx: [
    'iterative explanatory learning (ItEx)',
    tex`Explanatory learning by a learner that sees only its own last conjecture and the new pair $\langle n, f(n)\rangle$. Outside the class it need not halt.`,
  ],
  ItPart: [
    'iterative partial learning (ItPart)',
    tex`Partial learning by a learner that sees only its own last conjecture and the new pair $\langle n, f(n)\rangle$. Outside the class it need not halt.`,
  ],
  patch: [
    'patch',
    tex`$\mathrm{patch}(e, x \mapsto v)$ is an index of the function that has the value $v$ at $x$ and follows $\varphi_e$ elsewhere. The same arguments always give the same index.`,
  ],
  'one-one-numbering': [
    'one-one numbering',
    tex`A list $\psi_0, \psi_1, \dots$ of partial functions, all computed by one program, in which no function occurs twice.`,
  ],
  generic: [
    'generic set',
    tex`A set $A$ is $n$-generic if, for each $\Sigma_n$ set $S$ of binary strings, some prefix of $A$ is in $S$ or has no extension in $S$. Whatever can always still happen along $A$ does happen.`,
  ],
  hyperimmune: [
    'hyperimmune',
    'Used of oracles here: one that computes a function which exceeds each recursive function infinitely often.',
  ],
  'weakly-PA-complete': [
    'weakly PA-complete',
    tex`An oracle that, given data and a finite list of indices, picks one or passes. If some listed program extends the data, so must a pick. If $f$ is listed, each infinite recursive set must hold a length at which the pick on $f$ is correct.`,
  ],
  'incomplete-text': [
    'incomplete text',
    tex`A list of the pairs $\langle x, f(x)\rangle$ in any order, of which finitely many may be left out. The recurring guess must be total and agree with all pairs that are shown.`,
  ],
} satisfies Glossary;
