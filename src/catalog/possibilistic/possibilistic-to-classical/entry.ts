import { Transcript } from '../../../kit/charts';
import { choice, defineEntry, inDialogue } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { PAPER, rebuilt } from '../lib/notes';
import { teacher, teacherSeed, theory } from '../lib/parameters';
import { targetOf, withoutDegrees } from '../lib/target';
import { teachingOf, wordingOf } from '../lib/teaching';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, simulated } from './construction';
import { opponent } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Degrees never make learning easier',
  kind: 'transformation',
  sources: [`${PAPER}, Theorem 10`],
  order: 10,
  blurb: 'To learn a plain theory with a learner of weighted ones, pretend that everything is certain.',
  statement: tex`If the [[possibilistic]] extension $\mathfrak F_\pi$ of a [[framework]] is [[exact-learning|learnable in polynomial time]], then so is $\mathfrak F$.`,
  idea: 'A classical theory is a possibilistic one in which every degree is 1. Stand between the learner and the classical teacher, and translate. The learner cannot tell the difference.',
  proof,
  argument,
  notes: [
    rebuilt('the statement of Theorem 10', true),
    {
      kind: 'ours',
      text: tex`The paper assumes by its Remark 1 that all counterexamples are positive, and gives them the degree $1$. A learner that you write may earn a negative one, for which that fails. We give it the least degree of the hypothesis; the preset “always degree 1” shows why. The variant that offers the cut at $1$, in the last claim, is ours too.`,
    },
  ],
  notable: 'a counterexample is handed back',
  cost: 'That of the learner: each of its queries becomes one classical query.',
  parameters: {
    theory: theory('Degrees may be left out, and are ignored here.', 'Classical target k'),
    opponent,
    relay: choice('A negative counterexample gets', 'Positive ones always get the degree 1.', {
      'least degree': 'The least degree of the hypothesis.',
      'degree 1': 'As in the paper, which assumes that there are none.',
    }),
    teacher,
    seed: teacherSeed,
  },
  presets: [
    {
      name: 'the pool',
      about:
        'The learner of the main theorem hunts for degrees by bisection. The teacher just hears the same question four times.',
      values: {
        theory: 'a -> b\nb & c -> d',
        opponent: 'the pool',
        relay: 'least degree',
        teacher: 'first failing',
        seed: '1',
      },
      stages: 3000,
      pointAt: 7,
    },
    {
      name: 'membership only',
      about:
        'A learner without equivalence queries gives one without them. That is the converse in Theorem 13.',
      values: { theory: 'a -> b\nb -> c', opponent: 'the climb' },
      stages: 3000,
      pointAt: 9,
    },
    {
      name: 'a negative example',
      about: tex`This learner guesses clauses at $0.5$ unasked. A wrong one is handed back at $0.5$.`,
      values: { opponent: 'the optimist' },
      stages: 3000,
      pointAt: 3,
    },
    {
      name: 'always degree 1',
      about: tex`Without Remark 1, the degree $1$ turns a negative counterexample into no counterexample.`,
      values: { opponent: 'the optimist', relay: 'degree 1' },
      stages: 3000,
      pointAt: 0,
    },
  ],
  predict: ({ relay }) =>
    relay === 'least degree'
      ? tex`Every counterexample and membership answer is true of $t$. So if $A_\pi$ learns $t$, the output is equivalent to $k$.`
      : tex`The simulation is faithful as long as $k$ entails every hypothesis.`,

  construct(run, values) {
    const target = targetOf(withoutDegrees(values.theory));
    const classical = new Transcript(run, teachingOf(run, target, values, false));
    const simulation = {
      teacher: simulated(classical.teacher, values.relay),
      wording: wordingOf(target.signature),
      key: 'simulated',
    };
    const moves = inDialogue(run, simulation, construction, target, values.opponent);
    drawCharts(moves, classical, target);
    giveVerdicts(moves);
    return moves;
  },
});
