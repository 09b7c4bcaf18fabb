import { choice, defineEntry, follow, forLearner, onlyWith, onText, program, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';
import { argument } from './argument';
import { drawDiagonal, drawLearner } from './charts';
import { construction, FAMILY, learner, shiftedDiagonal } from './construction';
import { proof } from './proof';
import { judgeDiagonal, judgeLearner } from './verdicts';

const forDiagonal = onlyWith('half', 'diagonal');

const FAMILIES = [
  { name: 'residues', source: 'def main(i, x):\n    return (x * x + 3 * i * x + i) % 7' },
  {
    name: 'copycats',
    source: `def main(i, x):
    # Program 1 is the diagonal. Member i copies it as far as it safely can.
    return phi(1, x) if x <= i else i % 3`,
  },
  {
    name: 'the diagonal as a member',
    source: `def main(i, x):
    # Program 1 is the diagonal.
    return phi(1, x) if i == 4 else i + x`,
  },
];

export default defineEntry({
  title: 'A diagonal that names itself',
  kind: 'construction',
  sources: ['Gao 2012, Example 43'],
  order: 43,
  blurb: 'The easiest class to learn fits in no list of total functions.',
  statement: tex`The [[self-describing]] functions are [[confident|confidently partially learnable]], but no uniformly [[recursive]] family $f_0, f_1, \dots$ contains them all.`,
  idea: 'Being self-describing constrains a function at one place only. All other places are free for a diagonal argument. So the partial functions in the numbering of Theorem 42 cannot be avoided.',
  proof,
  argument,
  notable: 'a member is left behind, or the diagonal starts to wait',
  cost: 'One value of the family in each stage. A value that has not come gets 1,000 more steps a stage.',
  parameters: {
    half: choice('Half', 'Which half of the proof is run.', {
      diagonal: 'The diagonal escapes the family.',
      learner: 'The proof’s learner reads the text.',
    }),
    family: forDiagonal(
      program(
        'Family',
        'function',
        'Define `main(i, x)` as $f_i(x)$. It is program 0, and the diagonal is program 1.',
        FAMILIES,
      ),
    ),
    target: forLearner(shelfTarget()),
    text: forLearner(text('function')),
  },
  presets: [
    {
      name: 'residues',
      about: 'Each member is beaten one place to the right of the usual diagonal.',
      values: { half: 'diagonal', family: 'residues', target: 'self: x * x', text: 'canonical' },
      stages: 100,
      pointAt: 8,
    },
    {
      name: 'copycats',
      about:
        'Member $i$ copies the diagonal up to place $i$. The members come ever closer, and none arrives.',
      values: { family: 'copycats' },
      stages: 100,
      pointAt: 8,
    },
    {
      name: 'listed after all',
      about: 'Make $f_4$ the diagonal itself. Then $f_4(5)$ waits for $f_4(5)$, and the family is not total.',
      values: { family: 'the diagonal as a member' },
      stages: 30,
      pointAt: 8,
    },
    {
      name: 'the learner',
      about: 'The learner reads a target of your choice, and takes its first value for an index.',
      values: { half: 'learner' },
      stages: 60,
      pointAt: 10,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : [values.family]),
  predict: ({ half }) =>
    half === 'learner'
      ? 'On every text just one index is output. It is right just if the target describes itself.'
      : tex`If every $f_i$ is total, the diagonal is self-describing and differs from them all. If not, it may get stuck.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, shelvedSource(values), learner);
      drawLearner(reading);
      judgeLearner(reading);
      return reading;
    }
    const e = run.machine.claim(shiftedDiagonal(FAMILY));
    const moves = follow(run, construction, e);
    drawDiagonal(moves, e);
    judgeDiagonal(moves, e);
    return moves;
  },
});
