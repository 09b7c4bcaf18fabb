import { choice, count, defineEntry, onText, shelf, target, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { knownTargetSource, shelfWithKnownTarget } from '../lib/known-target';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { DeclaredOracle } from './oracle';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `zero = 0
wrong at 7 = 9 if x == 7 else x % 3
stops at 5 = x % 3 if x < 5 else None
evens only = x % 3 if x % 2 == 0 else None`;

export default defineEntry({
  title: 'An oracle that needs a bound',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 56'],
  order: 56,
  blurb:
    'The oracle picks a fitting program from a finite list, and the learner finds a list that is almost always long enough.',
  statement: tex`With any [[PA-complete]] oracle, the class [[REC]] of all recursive functions is [[essentially-consistent|essentially class consistently partially learnable]].`,
  idea: 'A PA-complete oracle can pick a program that fits the data from a finite list, but lies freely if the list has none. So the learner lets the programs take turns to be the end of the list, for as long as they produce values and are not contradicted. The short lists die out, and the list that ends at the first correct program comes back for ever.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The print uses Kummer’s one-one numbering of the recursive and the finite functions. We cut each $\varphi_e$ at its first undefined input, output the index of $\varphi_e$ itself, and let padding deal with duplicates. Only the shelf is listed, and the target joins it.`,
    },
    {
      kind: 'not run',
      text: 'No computable oracle works for all programs, by Theorem 51. The answers rest on a declared bound on halting times, and the page says when a computation breaks it.',
    },
    {
      kind: 'ours',
      text: 'The theorem is stated for 0/1-valued functions. Its proof, and the text before it, cover all recursive functions, and so does our statement.',
    },
  ],
  notable: 'a program is first passed over',
  cost: 'Linear in the number of stages, for fast programs.',
  relations: [
    {
      domain: 'functions',
      left: 'Part',
      is: 'included',
      right: 'EssConsPart',
      condition: 'with a PA-complete oracle',
    },
  ],
  parameters: {
    target: target('function', 'It joins the shelf, last.'),
    text: text('function'),
    shelf: shelf('function', 'The programs before the target.'),
    numbering: choice('The numbering ψ', 'What the triples describe.', {
      cut: 'Each program up to its first undefined input.',
      uncut: 'Each program wherever it halts.',
    }),
    picks: choice('The oracle picks', 'Any program that fits is a legal answer.', {
      least: 'The least that fits.',
      largest: 'The largest that fits.',
    }),
    patience: count(
      'Declared halting time',
      'You declare that a program halts within so many steps or never.',
      1,
      10_000_000,
    ),
  },
  presets: [
    {
      name: 'short lists die out',
      about:
        'Two programs are contradicted and two run out of triples. After that the bound is always the target’s index.',
      values: {
        target: 'x % 3',
        text: 'canonical',
        shelf: SHELF,
        numbering: 'cut',
        picks: 'largest',
        patience: '10000',
      },
      stages: 200,
      pointAt: 60,
    },
    {
      name: 'two correct programs',
      about:
        'The oracle names either index of the target, as the bound allows. Padding keeps only the first.',
      values: { shelf: 'zero = 0\nthirds = (0, 1, 2)*\nwrong at 7 = 9 if x == 7 else x % 3' },
      stages: 200,
      pointAt: 50,
    },
    {
      name: 'without the cut',
      about:
        'Program 3 agrees with the target on the evens and is undefined elsewhere. It is never contradicted, so the bound is too low for ever.',
      values: { numbering: 'uncut' },
      stages: 200,
      pointAt: 70,
    },
  ],

  shelf: shelfWithKnownTarget,

  predict: ({ numbering }) =>
    numbering === 'cut'
      ? 'If the target is total and the declared fact is true, almost all outputs fit and one correct index recurs.'
      : tex`The proof needs each $\psi_e$ total or finite. An infinite part of $f$ at a smaller index keeps the bound too low infinitely often.`,

  construct(run, values) {
    const source = knownTargetSource(values);
    const oracle = new DeclaredOracle(run.machine, values.patience, values.picks, source.shelved);
    const cut = values.numbering === 'cut';
    const moves = onText(run, source, learner, oracle, cut);
    // With no programs the learner ends at once, and there is nothing to show.
    if (run.machine.shelfSize === 0) return moves;
    drawCharts(moves);
    giveVerdicts(moves, values.patience, cut);
    return moves;
  },
});
