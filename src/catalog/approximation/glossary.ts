import type { Glossary } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  'BC-star': [
    'BC with finitely many anomalies (BC*)',
    'On every text for a member of the class, almost all conjectures are wrong at only finitely many places. How many may vary.',
  ],
  'BC-k': [
    'BC with at most k anomalies (BC^k)',
    tex`On every text for a member of the class, almost all conjectures are wrong at no more than $k$ places. On the map, $k$ is any one number from $1$ on.`,
  ],
  FinApprox: [
    'finite approximation (FinApprox)',
    tex`On every text for a member of the class, each single $x$ is classified correctly by almost all conjectures. In a raster of errors, every column clears. We rebuilt this definition from the proofs of Gao, Stephan and Zilles.`,
  ],
  WeakApprox: [
    'weak approximation (WeakApprox)',
    tex`Finite approximation in which almost all conjectures are also right on the whole of some infinite set $V$, which may depend on the text. Infinitely many columns are clear from one row on. We rebuilt this definition from the proofs of Gao, Stephan and Zilles.`,
  ],
  Approx: [
    'approximation (Approx)',
    tex`Weak approximation in which one $V$ serves all texts for the target. For a function, Fulk and Jain ask for sets $S_0 \subseteq S_1 \subseteq \dots$ that cover $\mathbb N$ and infinitely often gain infinitely many points, with the $n$-th conjecture right on $S_n$. We rebuilt both definitions from the proofs of Gao, Stephan and Zilles.`,
  ],
  'witness-set': [
    'witness set',
    tex`The infinite set $V$ on which almost all conjectures of an approximating learner are right. It need not lie inside the target.`,
  ],
  record: [
    'record of a text',
    'A datum that is larger than all data before it. A text for an infinite set has infinitely many.',
  ],
} satisfies Glossary;
