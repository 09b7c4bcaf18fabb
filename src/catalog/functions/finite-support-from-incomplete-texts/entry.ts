import { defineEntry, follow, target } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { omitted, openPairs, pairText, targetOf } from '../lib/incomplete-texts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts, hasFiniteSupport } from './verdicts';

export default defineEntry({
  title: 'Zero until told otherwise',
  kind: 'learner',
  sources: ['Gao 2012, Example 64'],
  order: 64,
  blurb: 'Pairs come in any order and some never come, yet guessing 0 for the unseen ones is enough.',
  statement: tex`The functions of [[finite-support|finite support]] are [[consistent|consistently partially learnable]] from [[incomplete-text|incomplete texts]].`,
  idea: 'The learner cannot tell a late pair from one that is left out, so it must not wait for either. It assumes 0 wherever it has heard nothing. Only a nonzero value can surprise it, and there are finitely many.',
  proof,
  argument,
  notes: [
    { kind: 'ours', text: 'The example is printed without a proof. The learner and its proof are ours.' },
  ],
  notable: 'a new nonzero pair',
  cost: 'Linear in the number of stages. Places and values may be at most 10,000,000.',
  parameters: { target: target('function'), text: pairText, omit: omitted },
  presets: [
    {
      name: 'a value left out',
      about: tex`The places come shuffled, and $4$ and $7$ never come. The last guess is wrong at $4$, and still extends the text.`,
      values: {
        target: '0, 3, 0, 0, 5, 0, 2, 0, 0, 0, 0, 1, (0)*',
        text: 'shuffled 7, blocks of 14',
        omit: '4, 7',
      },
      stages: 80,
      pointAt: 26,
    },
    {
      name: 'late, not left out',
      about: tex`The value at $4$ is held back until stage $40$. Until then the learner cannot tell this text from one that leaves it out.`,
      values: { text: 'shuffled 7, blocks of 14, delay 4 until 40', omit: '7' },
      stages: 120,
      pointAt: 48,
    },
    {
      name: 'infinite support',
      about: 'Outside the class the surprises never end. Every guess still fits the data, and none recurs.',
      values: { target: '(0, 0, 1)*' },
      stages: 80,
      pointAt: 20,
    },
  ],

  predict(values) {
    const isFinite = hasFiniteSupport(targetOf(values));
    if (isFinite === undefined)
      return 'Every guess fits the pairs seen. The guesses settle just if finitely many nonzero pairs come.';
    return isFinite
      ? 'The target has finite support, so the guesses settle on a total function that extends the text.'
      : 'The target has infinite support. Every guess fits the pairs seen, but none recurs.';
  },

  construct(run, values) {
    const moves = follow(run, ({ machine }) => learner({ machine, text: openPairs(run, values) }));
    drawCharts(moves, values);
    giveVerdicts(run, moves.outputs(), values);
    return moves;
  },
});
