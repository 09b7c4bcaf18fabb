import { choice, defineEntry, program } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { CODE_NOTE, measureShelf, sample, targetMeasure } from '../lib/parameters';
import { onSample } from '../lib/sample';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SLOW_IMPOSTOR = 'slow 1/3 = coin 1/3, slow 3000\nfair\ncoin 2/3';

export default defineEntry({
  title: 'All measures, with a high oracle',
  kind: 'learner',
  sources: [
    'Barmpalias, Fang and Stephan, Corollaries 1.9 and 1.11',
    'Barmpalias, Fang and Stephan, Lemma 4.1',
  ],
  order: 9,
  blurb:
    'An oracle that outgrows every program weeds out the partial measures, and least cost does the rest.',
  statement: tex`An [[oracle]] can [[measure-EX|EX-learn]] all computable [[measure|measures]] if and only if it is [[high]]. The same holds for all computable coins.`,
  idea: tex`Least cost fails on a list of all programs, since a partial measure can stop answering and so never be caught out. A high oracle knows in the limit which are total, by outwaiting each of them. The learner uses the current verdicts, and finitely many wrong ones do no harm.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: 'The printed cost reads only the whole sample, and takes an upper bound for a mass that is not yet computed. A slow wrong measure then looks ever cheaper. We take the maximum deficiency over the prefixes computed so far. The preset “as printed” runs the cost as we read it.',
    },
    {
      kind: 'ours',
      text: tex`No high oracle can be run. In its place you give a computable $F$, which outgrows some running times only, so all verdicts are provisional. Stage $n$ examines the shelf and $\tfrac12\log_2 n$ further indices, where the paper examines $n$.`,
    },
    {
      kind: 'not run',
      text: 'For coins, the paper runs the same learner over the programs for binary expansions of biases. Our masses are rational, so we run it over measures, and a shelf of rational coins is as near as we come.',
    },
    {
      kind: 'ours',
      text: tex`For the converse, the paper applies Theorem 1.7 with an oracle. The programs built in its proof run the given learner, and so would need the oracle too. We add a step that builds finitely many of its guesses into them instead. Corollary 1.9 also speaks of weak learning and of continuous measures, which our statement leaves out.`,
    },
    CODE_NOTE,
  ],
  notable: 'a verdict is retracted, or the learner changes its mind',
  cost: 'About n log n for n bits, and up to F(n) steps for each written measure that never answers.',
  parameters: {
    target: targetMeasure,
    text: sample,
    shelf: measureShelf('The first measures of the list.'),
    oracle: program('Step bound F', 'function', 'It stands in for the oracle, and is made non-decreasing.'),
    rule: choice('Cost', 'The printed cost differs from ours.', {
      repaired: 'The worst deficiency over the prefixes computed so far.',
      'as printed': 'The deficiency of the whole sample, with an upper bound for its mass.',
    }),
  },
  presets: [
    {
      name: 'verdicts settle',
      about:
        'A partial measure is cheapest until the oracle exposes it. The true one is slow, and is called partial until the bound overtakes it.',
      values: {
        target: 'coin 2/3',
        text: 'seed 1',
        shelf: 'partial = coin 2/3, up to 6\ncoin 1/3\nfair\nslow 2/3 = coin 2/3, slow 150',
        oracle: 'x * x',
        rule: 'repaired',
      },
      stages: 900,
      pointAt: 520,
    },
    {
      name: 'too weak an oracle',
      about:
        'This bound never overtakes the true measure’s running time. The learner is left to choose among wrong ones.',
      values: { oracle: '100 * x' },
      stages: 900,
      pointAt: 520,
    },
    {
      name: 'as printed',
      about:
        'A wrong coin that has evaluated a third of the sample is charged for that third only, and wins by ever more.',
      values: { shelf: SLOW_IMPOSTOR, oracle: '4000 * x', rule: 'as printed' },
      stages: 600,
      pointAt: 300,
    },
    {
      name: 'a slow impostor',
      about: 'The same slow coin, charged for its worst prefix. It is caught late, but caught.',
      values: { shelf: SLOW_IMPOSTOR, oracle: '4000 * x' },
      stages: 900,
      pointAt: 700,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'repaired'
      ? tex`If all verdicts are right in the end, as with a high oracle, the guesses converge to a measure for which the sample is random. A computable $F$ gets some wrong.`
      : 'We doubt that this cost is enough: a slow wrong measure can stay the cheapest for ever.',
  construct(run, values) {
    const asPrinted = values.rule === 'as printed';
    const moves = onSample(run, values, learner, values.oracle, asPrinted);
    drawCharts(moves, asPrinted);
    giveVerdicts(moves, asPrinted);
    return moves;
  },
});
