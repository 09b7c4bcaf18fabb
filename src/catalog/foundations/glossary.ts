import { tex } from '../../kit/words';
import type { Glossary } from '../../kit/topic';

export default {
  index: [
    'index',
    tex`The number of a program. Program $e$ computes the partial function $\varphi_e$ and enumerates its domain $W_e$. Here indices are handed out as a run needs them, so a number belongs to one run, and the name beside it says which program it is.`,
  ],
  shelf: [
    'shelf',
    tex`The short list of programs that get the first indices $0, 1, 2, \dots$ of a run. You can edit it in the set-up.`,
  ],
  text: [
    'text',
    tex`An infinite list of all the members of a set, in any order, with repeats and pauses $\#$. The canonical text of a function lists its values in order.`,
  ],
  content: ['content', 'The set of numbers that occur in a text, or in a part of one.'],
  learner: [
    'learner',
    'A program that reads longer and longer parts of a text, and after each datum conjectures an index.',
  ],
  recurs: [
    'recurs',
    'An index recurs if the learner outputs it infinitely often. No finite run can show that.',
  ],
  re: [
    'recursively enumerable (r.e.)',
    tex`A set that some program lists. $W_{e,s}$ is what program $e$ has listed after $s$ steps.`,
  ],
  recursive: ['recursive', 'Computed by a program that halts on every input.'],
  cofinite: ['cofinite', 'Containing all but finitely many natural numbers.'],
  canonical: [
    'canonical index',
    'The one index that is always used for a given finite set or table, however its members arrived.',
  ],
  Ex: [
    'explanatory learning (Ex)',
    'On every text for a member of the class, the learner settles on one correct index.',
  ],
  BC: [
    'behaviourally correct learning (BC)',
    'On every text for a member of the class, almost all conjectures are correct. The index may keep changing.',
  ],
  Vac: [
    'vacillatory learning (Vac)',
    'Almost all conjectures are correct, and only finitely many different indices are ever output.',
  ],
  partial: [
    'partial learning (Part)',
    'On every text for a member of the class, exactly one index is output infinitely often, and it is correct.',
  ],
  confident: [
    'confident partial learning (ConfPart)',
    'Partial learning in which exactly one index is output infinitely often on every text whatever, even one for something outside the class.',
  ],
  conservative: [
    'conservative partial learning (ConsvPart)',
    'Partial learning in which no index but the recurring one ever names a superset of the target. Even a second index of the target is a violation.',
  ],
  consistent: [
    'consistent partial learning (ConsPart)',
    'Partial learning in which every conjecture, on any input, agrees with all the data seen.',
  ],
  'class-consistent': [
    'class consistent partial learning (ClassConsPart)',
    'Partial learning in which every conjecture agrees with the data seen, provided that they come from a member of the class.',
  ],
  'essentially-consistent': [
    'essentially class consistent partial learning (EssConsPart)',
    'Partial learning in which, on each member of the class, all but finitely many conjectures agree with the data seen.',
  ],
  iterative: ['iterative learner', 'A learner that sees only its own last conjecture and the new datum.'],
  'mind-change': ['mind change', 'A conjecture that differs from the one before it.'],
  locking: [
    'locking sequence',
    'A string of members of the target after which no further data from the target change the learner’s correct conjecture.',
  ],
  smn: [
    's-m-n theorem',
    tex`One argument of a program can be fixed, and the index of the result computed: $\varphi_{s(e,a)}(x) = \varphi_e(\langle a, x\rangle)$.`,
  ],
  pad: [
    'padding',
    tex`$\mathrm{pad}(e,k)$ is a larger index of the same function as $e$, and a different one for each pair $e, k$.`,
  ],
  'recursion-theorem': [
    'recursion theorem',
    tex`Every total recursive $f$ has an index $e$ with $\varphi_e = \varphi_{f(e)}$. So a construction may use the index of the very function that it builds.`,
  ],
  pairing: [
    'pairing function',
    tex`The bijection $\langle x,y\rangle = (x+y)(x+y+1)/2 + y$ from pairs to numbers.`,
  ],
  dovetail: [
    'dovetailing',
    'Running more and more computations in turn, a few steps each, so that one that never halts holds up no other.',
  ],
  marker: [
    'movable marker',
    'A pointer that a stage construction may move. What matters is whether it moves finitely or infinitely often.',
  ],
  oracle: [
    'oracle',
    'A set that a program may ask about, whether or not it is computable. A run can only approximate it, or be told its answers.',
  ],
  K: [
    'halting problem (K) and its jump',
    tex`$K = \{e : \varphi_e(e) \text{ halts}\}$. The jump $A'$ is the halting problem for programs with oracle $A$. Cofiniteness of $W_d$ is as hard as $K''$.`,
  ],
  'PA-complete': [
    'PA-complete',
    'An oracle that computes a total 0/1-valued extension of every partial recursive 0/1-valued function.',
  ],
  low: ['low', tex`A set $A$ whose jump is no harder than the halting problem: $A' \equiv_T K$.`],
  high: [
    'high',
    tex`A set $A$ that computes a function which in the end outgrows each computable one. Equivalently, its jump $A'$ computes $K'$, the jump of the halting problem. Such an oracle can tell in the limit which programs are total.`,
  ],
  isolated: [
    'isolated path',
    'An infinite path of a tree that is the only infinite path through one of its nodes.',
  ],
  'indexed-family': [
    'uniformly recursive (indexed family)',
    tex`A list of sets $L_0, L_1, \dots$ for which one program decides, given $i$ and $x$, whether $x \in L_i$. For functions, one program computes every $f_i(x)$, and always halts.`,
  ],
  'tell-tale': [
    'tell-tale',
    tex`A finite subset $T$ of a set $L$ in a class, such that no member of the class contains $T$ and is a proper subset of $L$. Once $T$ has been seen, $L$ cannot be too large a guess.`,
  ],
  friedberg: [
    'Friedberg numbering',
    'An effective list of all r.e. sets, or of all partial recursive functions, in which each appears exactly once.',
  ],
  follower: [
    'follower',
    'An index of a numbering under construction that copies one program for the time being. When it is released it stops copying, and that program is given a new follower.',
  ],
} satisfies Glossary;
