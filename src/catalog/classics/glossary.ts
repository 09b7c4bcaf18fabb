import type { Glossary } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  informant: [
    'informant',
    'An infinite list in which every number, or every word, comes with a label: + if it is in the target, and − if it is not. The order is free, and there may be repeats and pauses.',
  ],
  'finite-elasticity': [
    'finite elasticity',
    tex`A class has it if there are no infinite sequences of numbers $w_0, w_1, \dots$ and of its sets $G_1, G_2, \dots$ in which each $G_n$ contains $w_0, \dots, w_{n-1}$ but not $w_n$.`,
  ],
  generation: [
    'generation in the limit',
    'After each datum, a generator outputs a number. On every text for a member of the class, all but finitely many of its outputs must be members of the target that the text has not yet shown.',
  ],
  Fin: [
    'finite learning (Fin)',
    'On every text for a member of the class, the learner says “?” for a while, and then makes one guess, which is correct and final.',
  ],
  'no-guess': [
    'no guess (“?”)',
    'What a learner says while it is not ready to guess. It is right for no target. Leaving it is no change of mind, but dropping a guess for it is one.',
  ],
  'bounded-mind-changes': [
    'Ex with at most n mind changes',
    tex`$\mathrm{Ex}_n$: explanatory learning in which the learner drops a guess at most $n$ times on each text for a member of the class. $\mathrm{Ex}_0$ is Fin.`,
  ],
  team: [
    'team of learners',
    'Several learners that read the same data. The team learns a class if each member of the class is Ex-learnt by at least one of them, which may depend on the member.',
  ],
  splice: [
    'splice',
    tex`$\mathrm{splice}(\sigma, e)$ is an index of the function that begins with the values $\sigma$, and after them follows $\varphi_e$. It is computed without running program $e$.`,
  ],
  anomaly: [
    'anomaly',
    tex`A place at which a program is wrong or undefined. For $\mathrm{Ex}^n$ the learner must settle on one index with at most $n$ anomalies, and for $\mathrm{Ex}^*$ on one with finitely many.`,
  ],
  'Ex-1': [
    'Ex with at most one anomaly (Ex¹)',
    'On every text for a member of the class, the learner settles on one index, which is wrong or undefined in at most one place.',
  ],
  'Ex-star': [
    'Ex with finitely many anomalies (Ex*)',
    'On every text for a member of the class, the learner settles on one index, which is wrong or undefined in only finitely many places.',
  ],
  'set-driven': [
    'set-driven learner',
    'Its output depends only on the content of what it has read: not on order, repeats, pauses or length.',
  ],
  'angluin-conservative': [
    'Angluin-conservative learner',
    'On texts for the class, it keeps its index for as long as that guess fits all the data. This is the textbooks’ “conservative”. Conservative partial learning, in the thesis, asks something else: that only one index ever names a superset of the target.',
  ],
  'strong-monotonic': [
    'strong-monotonic learner',
    'On texts for the class, each guess contains every earlier one.',
  ],
  monotonic: [
    'monotonic learner',
    'On texts for the class, each guess keeps every member of the target that an earlier one had.',
  ],
  'weak-monotonic': [
    'weak-monotonic learner',
    'On texts for the class, each guess contains every earlier one that still fits all the data.',
  ],
  decisive: [
    'decisive learner',
    'On texts for the class, it never returns to a set or function that it has abandoned, under any index.',
  ],
  'non-U-shaped': [
    'non-U-shaped learner',
    'On texts for the class, it never goes from a correct guess to a wrong one and back.',
  ],
} satisfies Glossary;
