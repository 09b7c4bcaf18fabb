import { defineEntry, learnerParameter, onText, shelf, target, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { knownTargetSource, shelfWithKnownTarget } from '../lib/known-target';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const OPPONENTS = [
  {
    name: 'shelf or table',
    about:
      'After a 0 it guesses a table, and otherwise the first of programs 0 to 2 that fits. It is consistent on all inputs.',
    source: `def learner(data):
    if data[-1] > 0:
        for e in range(3):
            if all(phi(e, x, 500) == y for x, y in enumerate(data)):
                return e
    return table(data)`,
  },
  {
    name: 'table or first value',
    about:
      'The learner of Theorem 35: a table after a 0, and otherwise the first value. It is only essentially consistent.',
    source: 'def learner(data):\n    return table(data) if data[-1] == 0 else data[0]',
  },
];

export default defineEntry({
  title: 'The guess as a memory',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 65'],
  order: 65,
  blurb: 'A consistent guess contains all the data, so a learner that keeps only its guess forgets nothing.',
  statement: tex`Every [[consistent|consistently partially learnable]] class of recursive functions is consistently partially learnable by an [[iterative|iterative learner]].`,
  idea: 'An iterative learner has no memory but its last guess. If that guess is consistent, running it gives back every datum seen. One inconsistent guess is enough to spoil this, since the learner then hangs or remembers something false.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The new learner is partial, as the definition allows, and needs consistency at every step of the text. Class consistency is enough for that, so the same proof covers it, though the print does not say so. Two presets show that essential consistency is not enough for this construction.',
    },
  ],
  notable: 'a change of mind, a false memory or a wait',
  cost: 'Quadratic in the number of stages, since each one unpacks all the data again.',
  relations: [
    { domain: 'functions', left: 'ConsPart', is: 'included', right: 'ItPart' },
    {
      domain: 'functions',
      left: 'ClassConsPart',
      is: 'included',
      right: 'ItPart',
      source: 'Ours, by the proof of Gao 2012, Theorem 65',
    },
  ],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should be consistent on the target.', OPPONENTS),
    target: target('function', 'It joins the shelf, last.'),
    text: text('function'),
    shelf: shelf('function', 'Programs that $M$ may guess.'),
  },
  presets: [
    {
      name: 'nothing is lost',
      about: tex`$M$ goes back and forth between programs and tables. Each holds the data, so $N$ follows it exactly.`,
      values: {
        opponent: 'shelf or table',
        target: '(1, 2, 0)*',
        text: 'canonical',
        shelf: 'ones = (1)*\nnear miss = 1, 2, 0, 1, 2, (3)*',
      },
      stages: 100,
      pointAt: 10,
    },
    {
      name: 'a hole in the guess',
      about: tex`$M$ would get this target right in the end. But its early guess is undefined at $4$, and $N$ hangs on it.`,
      values: {
        opponent: 'table or first value',
        target: '0, 1, 2, 3, 4, 5, (0)*',
        shelf: 'gappy = None if x == 4 else x',
      },
      stages: 40,
      pointAt: 8,
    },
    {
      name: 'a false memory',
      about: tex`The early guess is wrong at $3$. $N$ takes the wrong value for a datum, and settles on a table that has it.`,
      values: { opponent: 'table or first value', target: '0, 1, 2, 8, 4, 5, (0)*', shelf: 'identity = x' },
      stages: 60,
      pointAt: 10,
    },
  ],
  shelf: shelfWithKnownTarget,
  predict: () =>
    'While $M$’s guesses are consistent, $N$ outputs the same. After one that is not, it may hang or go astray.',
  construct(run, values) {
    const moves = onText(run, knownTargetSource(values), construction, values.opponent);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
