import { defineEntry, inDialogue } from '../../../kit/entry';
import { grouped, plural, tex } from '../../../kit/words';
import { Hypotheses } from '../lib/drawing/hypotheses';
import { hornBound } from '../lib/learners/horn-learner';
import { PAPER, rebuilt } from '../lib/notes';
import { answers, teacherOrYou, teacherSeed, theory } from '../lib/parameters';
import { targetOf, withoutDegrees } from '../lib/target';
import { excuseOf, queriesChart, teachingOf } from '../lib/teaching';
import { QueryBounds, reportEquivalence } from '../lib/verdicts';
import { argument } from './argument';
import { listChart } from './charts';
import { construction } from './construction';
import { proof } from './proof';

export default defineEntry({
  title: 'Horn theories from queries',
  kind: 'learner',
  sources: [`Our learner for ${PAPER}, Remark 1`],
  order: 3,
  blurb: 'Intersect each counterexample with the bodies you have, until only what matters is left.',
  statement: tex`Classical [[Horn]] theories are [[exact-learning|learnable in polynomial time]] from entailment queries, by a learner that only ever gets positive counterexamples.`,
  idea: 'A counterexample hides the body of a target clause among needless atoms. Two that hide the same body share it, and their intersection has fewer needless atoms. Membership queries tell when that is so.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The paper takes a classical learner as given. This one is our version of the learners of Frazier and Pitt and of Angluin, Frazier and Pitt, with our own bounds for $n$ atoms and $m$ clauses. The original learner from truth assignments would not do, as it proposes clauses that the target does not entail.`,
    },
    rebuilt('Remark 1, on positive counterexamples,', true),
  ],
  notable: 'a body is appended or shrinks',
  cost: 'For n atoms and m clauses, O(mn) equivalence queries and O(m²n²) membership queries. A stage is one equivalence query.',
  parameters: {
    theory: theory('Degrees may be left out, and are ignored here.'),
    teacher: teacherOrYou,
    seed: teacherSeed,
    answers,
  },
  presets: [
    {
      name: 'padded examples',
      about: 'The teacher pads each counterexample with needless atoms. Intersections strip them off again.',
      values: {
        theory: 'a & b -> c\nd -> e\nc & e -> f\nf & g -> false\nh -> a',
        teacher: 'awkward',
        seed: '1',
        answers: '',
      },
      stages: 31_000,
      pointAt: 15,
    },
    {
      name: 'two clauses',
      about: tex`A helpful teacher: nothing shrinks, and the learner also finds the consequence $a \land b \to d$.`,
      values: { theory: 'a & c -> d\na & b -> c', teacher: 'first failing' },
      stages: 31_000,
      pointAt: 1,
    },
    {
      name: 'you teach',
      about: tex`Answer for $a \to b$ and $b \land c \to \bot$, or for any theory of your own about these atoms.`,
      values: { theory: 'a -> b\nb & c -> false', teacher: 'you' },
      stages: 31_000,
      pointAt: 0,
    },
  ],

  predict(values) {
    if (values.teacher === 'you')
      return 'If you answer for one theory throughout, the learner finds it. The result is compared with the theory in the set-up.';
    const [atoms, clauses] = [targetOf(values.theory).signature.names.length, values.theory.length];
    return `With ${plural(atoms, 'atom')} and ${plural(clauses, 'clause')}, any teacher runs out of counterexamples after at most ${grouped(hornBound(atoms, clauses).equivalence - 1)}.`;
  },

  construct(run, values) {
    const target = targetOf(withoutDegrees(values.theory));
    const moves = inDialogue(run, teachingOf(run, target, values, false), construction, target);
    const hypotheses = new Hypotheses(run, target);
    const bounds = new QueryBounds(run, moves.asked, excuseOf(values.teacher));
    const bound = hornBound(target.signature.names.length, target.pairs.length);
    run.show(listChart(moves, target), queriesChart(moves.transcript), bounds.chart());
    moves.flag('listed');
    moves.on({ listed: hypotheses.show });
    moves.on({ listed: () => bounds.note(bound), compared: () => bounds.note(bound, true) });
    reportEquivalence(moves, excuseOf(values.teacher));
    return moves;
  },
});
