import { asTarget, defineEntry, onText, program, shelf, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { PAPER } from '../lib/paper';
import { place, shelving } from '../lib/universal/shelf';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const napping = (naps: string) => `def main(x):
    # Parity, but slow at a few places.
    for _ in range(${naps}.get(x, 0)):
        pass
    return x % 2`;

const TARGETS = [
  { name: 'sleepy parity', about: 'x mod 2, slow at 2 and at 5.', source: napping('{2: 420, 5: 1300}') },
  { name: 'one long nap', about: 'x mod 2, very slow at 3.', source: napping('{3: 1500}') },
  { name: '(0, 1)*' },
  { name: 'x * x' },
];

export default defineEntry({
  title: 'All recursive functions, three ways at once',
  kind: 'learner',
  sources: [`${PAPER}, with Proposition 5`],
  order: 1,
  blurb:
    'Follow whichever program confirms the data next, and let any smaller one take over inside the guess.',
  statement: tex`One learner learns every [[recursive]] function [[Approx|approximately]], [[partial|partially]] and [[BC-star|with finitely many anomalies]].`,
  idea: tex`A program that has gone quiet may be wrong, or only slow. So the learner follows whichever program confirms the data next, but builds into its guess that a smaller one may wake up and take over. The least right program always wakes up again, which confines the damage to one of its naps.`,
  proof,
  argument,
  notes: [
    {
      kind: 'rebuilt',
      text: tex`The result is announced in the paper’s introduction, but our copy lacks its number, the statement of Proposition 5 and the definition of progress. We inferred the last two from the proofs, and wrote out the details of the verification ourselves. We also chose the order of dovetailing: the programs on the [[shelf]] take turns, and now and then one of all the others has a turn.`,
    },
  ],
  notable: 'a change of mind',
  cost: 'A stage costs a look at each program, and the wait for the next progress. Evaluating a guess replays the schedule.',
  parameters: {
    target: asTarget(program('Target', 'function', 'It is used when the text is `canonical`.', TARGETS)),
    text: text('function'),
    shelf: shelf('function', 'The target’s rivals.'),
    place,
  },
  presets: [
    {
      name: 'a sleepy target',
      about:
        'The target takes two naps. Each time a fast rival takes the lead, and is wrong until the target wakes.',
      values: {
        target: 'sleepy parity',
        text: 'canonical',
        shelf:
          'stops at 2 = x % 2 if x < 2 else None\nturns at 10 = x % 2 if x < 10 else 2\nturns at 50 = x % 2 if x < 50 else 2',
        place: '1',
      },
      stages: 240,
      pointAt: 53,
    },
    {
      name: 'a twin',
      about:
        'A second index of the target progresses for ever too. Its guesses are right, but each is soon retired.',
      values: { target: '(0, 1)*', shelf: 'zeros = (0)*\ntwin = x % 2' },
      stages: 160,
      pointAt: 30,
    },
    {
      name: 'a false favourite',
      about:
        'During one long nap the twin’s index is output far more than any other. It then never comes again.',
      values: { target: 'one long nap', shelf: 'zeros = (0)*\ntwin = x % 2' },
      stages: 500,
      pointAt: 150,
    },
  ],
  shelf: (values) => shelving('function', values).programs,
  predict: (values) =>
    shelving('function', values).source.target
      ? 'If the target is total, one right index recurs, and each late guess has finitely many errors, between two of its steps.'
      : 'The promises hold for any recursive function. But unless a program on the shelf fits the data, the search is very long.',
  construct(run, values) {
    const moves = onText(run, shelving('function', values).source, learner);
    drawCharts(moves, giveVerdicts(moves));
    return moves;
  },
});
