import type { Glossary } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  'confident-BC': [
    'confident behaviourally correct learning (confident BC)',
    'BC learning in which, on every text whatever, almost all conjectures name one and the same set.',
  ],
  'Ex-K': [
    'Ex with the halting problem (Ex[K])',
    tex`Explanatory learning by a learner that may ask the oracle $K$. Its conjectures are ordinary programs, which may not.`,
  ],
  'Ex-jump': [
    'Ex with the jump of the halting problem (Ex[K′])',
    tex`Explanatory learning by a learner that may ask the oracle $K'$. Its conjectures are ordinary programs, which may not.`,
  ],
} satisfies Glossary;
