import { tex } from '../../kit/words';
import type { Glossary } from '../glossary';

export default {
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
