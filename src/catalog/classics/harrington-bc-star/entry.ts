import { count, defineEntry, onText, shelf, target, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { sourceOf } from './target';
import type { Outlook } from './trials';
import { judgeGuesses } from './verdicts';

export default defineEntry({
  title: 'Everything, up to finitely many errors',
  kind: 'learner',
  sources: ['Harrington, in Case and Smith 1983'],
  order: 11,
  reading: 'function',
  blurb: 'One learner succeeds on every computable function, if each guess may be wrong in ever more places.',
  statement: tex`One learner [[BC-star|BC*-learns]] every total computable function.`,
  idea: tex`The learner cannot wait for ever to see which program fits the data. Its guess can wait longer and longer: on input $x$ it gives each program $x$ steps. So for large $x$ it finds the right program, and only small inputs go wrong.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The wording of the learner and of the proof is ours. Beside the learner we time the shelf’s programs on the data, for the charts and the verdict. The guesses make no use of that.',
    },
  ],
  notable: 'a program is ruled out, or another becomes the first that fits',
  cost: 'A stage makes one guess, and runs the shelf’s remaining programs on the new value: linear, unless those programs slow down. Waiting for the target’s slowness is free.',
  relations: [{ domain: 'functions', left: 'Part', is: 'included', right: 'BC*' }],
  parameters: {
    target: target('function', 'It joins the shelf, last.'),
    slowness: count(
      'Slowness of the target',
      'At $x$, the target’s program first waits this many times $x$ steps.',
      0,
      1000,
    ),
    text: text('function'),
    shelf: shelf('function', 'The rivals that come before the target.'),
  },
  presets: [
    {
      name: 'a widening wedge',
      about: 'Each new value takes three steps longer to check, so each guess has three more errors.',
      values: { target: 'x + 7', slowness: '3', text: 'canonical', shelf: 'zeros = (0)*' },
      stages: 40,
      pointAt: 7,
    },
    {
      name: 'a fast target',
      about: 'Every value takes the same few steps, so the errors stop spreading.',
      values: { slowness: '0' },
      stages: 40,
      pointAt: 7,
    },
    {
      name: 'a very slow target',
      about: 'The errors soon reach into the thousands. They are still finitely many for each guess.',
      values: { target: 'x * x + 1', slowness: '500' },
      stages: 40,
      pointAt: 7,
    },
    {
      name: 'a rival that hangs',
      about:
        'Program 0 is right up to 3, and never answers at 4. The guesses follow it until they have seen $f(4)$.',
      values: {
        shelf: 'hangs at 4:\n    def main(x):\n        while x >= 4:\n            pass\n        return x + 7',
      },
      stages: 40,
      pointAt: 7,
    },
    {
      name: 'a late impostor',
      about:
        'Program 0 is fast, and right below 20. Until the data expose it, the guesses have infinitely many errors.',
      values: { shelf: 'impostor = min(x + 7, 26)' },
      stages: 60,
      pointAt: 31,
    },
  ],
  shelf(values) {
    const { target } = sourceOf(values);
    return target ? [...values.shelf, target] : values.shelf;
  },
  predict: () =>
    'If the target is total, almost every guess is right from some place on. That place may move out for ever.',
  construct(run, values) {
    const source = sourceOf(values);
    const moves = onText(run, source, learner, source.shelved);
    const outlooks: Outlook[] = [];
    moves.on({ time: (outlook) => outlooks.push(outlook) });
    drawCharts(moves, outlooks);
    judgeGuesses(moves, outlooks);
    return moves;
  },
});
