import { asTarget, defineEntry, onText, program, shelf, text } from '../../../kit/entry';
import { grouped, tex } from '../../../kit/words';
import { knownTargetSource, shelfWithKnownTarget } from '../lib/known-target';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, MEMBERSHIP } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SLOW = `def main(x):
    for _ in range(3 * x):
        pass
    return x % 3`;

const LEAPS = `def main(x):
    # Level between the powers of 3.
    p = 3
    while 3 * p <= x:
        p *= 3
    return 6 * p`;

const BEFORE_LEAPS = `def main(x):
    # One less than a power of 3.
    p = 9
    while p <= x:
        p *= 3
    if p == x + 1:
        return 0`;

export default defineEntry({
  title: 'A bound that keeps catching up',
  kind: 'learner',
  sources: ['Gao 2012, Proposition 58'],
  order: 58,
  blurb:
    'An oracle that now and then outgrows every running time can pick the right program, and pass in between.',
  statement: tex`Every [[hyperimmune]] set is [[weakly-PA-complete|weakly PA-complete]].`,
  idea: tex`Whoever may pass needs no knowledge of halting, only patience. A pick made after seeing a program reproduce the data is always safe, and the danger is to pass for ever. A bound that no recursive function dominates overtakes the running time again and again, even along any recursive set of lengths.`,
  proof,
  argument,
  notes: [
    {
      kind: 'not run',
      text: tex`A program must stand in for $h$, so it is recursive and the theorem does not apply to it. The presets show both a stand-in that succeeds and the way in which each one can be beaten.`,
    },
    {
      kind: 'ours',
      text: tex`The step from $h(n)$ to $h(x_n)$ needs an $h$ that never falls. The print leaves this usual assumption unsaid; we take the largest value so far.`,
    },
  ],
  notable: 'picks start, stop or change, or one falls in R',
  cost: 'Each stage runs the listed programs for up to h(x) steps. The ready-made target takes 3x steps at x, so its run is quadratic. h may reach 1,000,000,000.',
  parameters: {
    target: asTarget(
      program('Target', 'function', 'It joins the list, last.', [{ name: 'slow thirds', source: SLOW }]),
    ),
    text: text('function'),
    shelf: shelf('function', 'The listed programs, before the target.'),
    bound: program('The bound h', 'function', 'It stands in for the oracle.', [
      { name: 'leaps', source: LEAPS },
      { name: 'x + 30' },
    ]),
    lengths: program(
      'The set R',
      'set',
      `The lengths at which a correct pick counts. The chart marks those that are accepted within ${grouped(MEMBERSHIP)} steps.`,
      [{ name: '10N' }, { name: 'before each leap', source: BEFORE_LEAPS }],
    ),
  },
  presets: [
    {
      name: 'leaps',
      about: tex`After each leap $h$ is above the running time for a while. A quick impostor is picked until the data refute it at $20$.`,
      values: {
        target: 'slow thirds',
        text: 'canonical',
        shelf: 'nowhere defined = {}\nimpostor = x % 3 if x < 20 else 7',
        bound: 'leaps',
        lengths: '10N',
      },
      stages: 260,
      pointAt: 110,
    },
    {
      name: 'a dominated bound',
      about: tex`The running time leaves this $h$ behind. Once the impostor is refuted, the chooser passes for ever.`,
      values: { bound: 'x + 30' },
      stages: 150,
      pointAt: 60,
    },
    {
      name: 'R dodges the leaps',
      about: tex`This $h$ is recursive, so a recursive $R$ can hold just the lengths at which it lags. No recursive $R$ can dodge a hyperimmune $h$.`,
      values: { lengths: 'before each leap', shelf: 'nowhere defined = {}' },
      stages: 260,
      pointAt: 250,
    },
  ],

  shelf: shelfWithKnownTarget,

  predict: () =>
    tex`Every pick extends the data. An undominated $h$ would pick a listed $f$ within any infinite recursive $R$.`,

  construct(run, values) {
    const source = knownTargetSource(values);
    const moves = onText(run, source, construction, values, source.shelved);
    drawCharts(moves);
    giveVerdicts(moves, values.lengths);
    return moves;
  },
});
