import { defineEntry, onText, program, target, text, textSource } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner, TESTS_PER_STAGE } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const FAMILIES = [
  {
    name: 'binary digits',
    about: 'The digits of i, lowest first, and then zeros.',
    source: 'def main(i, x):\n    return (i >> x) & 1',
  },
  {
    name: 'straight lines',
    about: 'All functions a·x + b.',
    source: 'def main(i, x):\n    a, b = unpair(i)\n    return a * x + b',
  },
  {
    name: 'digits with a gap',
    about: 'Like the binary digits, but f₃ never halts on 1.',
    source: 'def main(i, x):\n    while i == 3 and x == 1:\n        pass\n    return (i >> x) & 1',
  },
];

export default defineEntry({
  title: 'Identification by enumeration',
  kind: 'learner',
  sources: ['Gold 1967'],
  order: 2,
  blurb: 'Go down a list of functions, and keep the first that the data have not refuted.',
  statement: tex`Every [[indexed-family|uniformly recursive]] list $f_0, f_1, \dots$ of total functions is [[Ex|explanatorily learnable]].`,
  idea: tex`A wrong function is wrong at some place, and the data get there sooner or later. Only finitely many functions stand before the right one. So the learner arrives, although it never knows that it has.`,
  proof,
  argument,
  notable: 'a change of mind',
  cost: `Each function is evaluated once at each place up to its first error. A stage tries at most ${TESTS_PER_STAGE} functions.`,
  parameters: {
    family: program('Family', 'function', 'Here `main(i, x)` gives $f_i(x)$.', FAMILIES),
    target: target('function'),
    text: text('function'),
  },
  presets: [
    {
      name: 'binary digits',
      about: tex`Each new $1$ refutes the candidate. The learner walks on to the next function that fits.`,
      values: { family: 'binary digits', target: '1, 0, 1, 1, (0)*', text: 'canonical' },
      stages: 60,
      pointAt: 9,
    },
    {
      name: 'straight lines',
      about: 'Two values fix a line, so the second conjecture is final.',
      values: { family: 'straight lines', target: '2 * x + 1' },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'outside the family',
      about: 'No line fits three points of a parabola. The search for one never ends.',
      values: { family: 'straight lines', target: 'x * x' },
      stages: 40,
      pointAt: 5,
    },
    {
      name: 'a partial function',
      about: tex`$f_3(1)$ never halts. The learner cannot tell that from slowness, and never gets past it.`,
      values: { family: 'digits with a gap' },
      stages: 30,
      pointAt: 6,
    },
  ],
  shelf: (values) => [values.family],
  predict: () =>
    'If the family is total and holds the target, the learner settles on its first place in the list. Otherwise it may hang, or never settle.',
  construct(run, values) {
    const moves = onText(run, textSource('function', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
