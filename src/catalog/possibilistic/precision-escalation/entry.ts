import { defineEntry, inDialogue } from '../../../kit/entry';
import { plural, tex } from '../../../kit/words';
import { precision } from '../lib/degrees';
import { escalationBound } from '../lib/learners/pool-learner';
import { PAPER, rebuilt } from '../lib/notes';
import { answers, teacherOrYou, teacherSeed, theory } from '../lib/parameters';
import { targetOf } from '../lib/target';
import { excuseOf, teachingOf } from '../lib/teaching';
import { QueryBounds, reportEquivalence } from '../lib/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';

export default defineEntry({
  title: 'A pool of learners on a grid that refines',
  kind: 'learner',
  sources: [`${PAPER}, Lemma 15 and the main theorem`],
  order: 15,
  blurb:
    'One classical learner for each degree that matters, and one more digit whenever the grid proves too coarse.',
  statement: tex`If a [[safe]] [[framework]] $\mathfrak F$ with polynomial-time entailment is [[exact-learning|learnable in polynomial time]] from membership and equivalence queries, with positive counterexamples only, so is its [[possibilistic]] extension $\mathfrak F_\pi$.`,
  idea: 'Run a classical learner only at those degrees to which a counterexample points. A counterexample that is no news to its learner betrays a degree between two grid points. Then add a digit.',
  proof,
  argument,
  notes: [
    rebuilt('the statement of Lemma 15 and of the main theorem', true),
    {
      kind: 'rebuilt',
      text: tex`Our copy lacks Claims 15.1 and 15.2, and the definition of rounding. We round down, and count a valuation that rounds to $0$ as proof that $p$ is too small.`,
    },
    {
      kind: 'ours',
      text: 'The paper allows any classical learner. The pool runs our learner for Horn theories, and the plotted bounds are worked out for it. The paper fixes the precision by adding a tautology to the hypothesis; we keep it in a variable.',
    },
    {
      kind: 'rebuilt',
      text: tex`The proof tests whether a hypothesis entails a formula. Our copy does not show what the paper assumes about the cost of that, so our statement asks for polynomial time.`,
    },
    {
      kind: 'rebuilt',
      text: 'The paper assumes by its Remark 1, which our copy lacks, that the target entails every hypothesis. We can justify that for a learner whose time is polynomial in the size of the target alone, but not for every polynomial learner. So our statement makes it a condition.',
    },
  ],
  notable: 'a learner is started or fed, or the grid proves too coarse',
  cost: 'Polynomial: a stage is one equivalence query, and may resume every learner of the pool. A theory may have 100 atoms, 300 clauses and 12 digits.',
  parameters: { theory: theory(), teacher: teacherOrYou, seed: teacherSeed, answers },
  presets: [
    {
      name: 'a short chain',
      about: tex`With one digit, $b \to c$ gets stuck at $0.3$ although its degree is $0.35$. With two digits all fits.`,
      values: { theory: 'a short chain', teacher: 'first failing', seed: '1', answers: '' },
      stages: 20_000,
      pointAt: 11,
    },
    {
      name: 'an awkward teacher',
      about:
        'The counterexamples have long bodies and misleading degrees. Only bisection says where they belong.',
      values: { theory: 'three digits', teacher: 'awkward' },
      stages: 20_000,
      pointAt: 36,
    },
    {
      name: 'below the grid',
      about: tex`The degree $0.004$ rounds down to $0$ twice, before any learner can be started for it.`,
      values: { theory: 'a -> b : 0.004\nb -> c : 0.6' },
      stages: 20_000,
      pointAt: 6,
    },
    {
      name: 'needless digits',
      about: tex`The clause with degree $0.125$ follows from stronger ones, so one digit is enough.`,
      values: { theory: 'a -> b : 0.8\nb -> c : 0.5\na -> c : 0.125' },
      stages: 20_000,
      pointAt: 4,
    },
    {
      name: 'you teach',
      about: tex`Answer for $(a \to b, 0.7)$ and $(b, 0.25)$, or for any theory of your own about $a$ and $b$.`,
      values: { theory: 'a -> b : 0.7\nb : 0.25', teacher: 'you' },
      stages: 20_000,
      pointAt: 0,
    },
    {
      name: 'fifty atoms',
      about: 'A hundred clauses with three digits. Nearly every clause needs a learner of its own.',
      values: { theory: 'fifty atoms' },
      stages: 20_000,
      pointAt: 120,
    },
  ],

  predict(values) {
    if (values.teacher === 'you')
      return 'If you answer for one theory throughout, the learner finds it. The result is compared with the theory in the set-up.';
    const { pairs, val } = targetOf(values.theory);
    const digits = precision(pairs.map(val));
    return `The valuations need ${plural(digits, 'digit')}. The learner is not told so, and stops at $p = ${digits}$ with an equivalent theory.`;
  },

  construct(run, values) {
    const target = targetOf(values.theory);
    const moves = inDialogue(run, teachingOf(run, target, values), construction, target);
    const bounds = new QueryBounds(run, moves.asked, excuseOf(values.teacher));
    drawCharts(moves, target, bounds);
    const note = ({ digits }: { digits: number }, final = false) =>
      bounds.note(escalationBound(target, digits), final);
    moves.on({ spawn: note, feed: note, coarse: note, accepted: (fields) => note(fields, true) });
    reportEquivalence(moves, excuseOf(values.teacher));
    return moves;
  },
});
