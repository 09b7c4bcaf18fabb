import type { Run } from '../../../kit/charts';
import {
  choice,
  count,
  defineEntry,
  follow,
  openText,
  shelf,
  target,
  text,
  textFrom,
} from '../../../kit/entry';
import { upTo, type Text } from '../../../kit/mathematics';
import { grouped, tex } from '../../../kit/words';
import { orBuilt, sourceUnlessBuilt } from '../lib/or-built';
import { argument } from './argument';
import { drawCharts } from './charts';
import { diagonal, learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `identity = x
five, then 0 = x % 5 if x < 8 else 0
parity = x % 2
five, then 1 = x % 5 if x < 14 else 1`;

/** Program e gives e ones and then zeros, so it follows the diagonal right up to place e. */
const NEAR_MISSES = upTo(9)
  .map((e) => `${'1, '.repeat(e)}(0)*`)
  .join('\n');

const SLOW_START = `def main(x):
    if x == 0:
        for _ in range(300):
            pass
    return x % 5`;

const parameters = {
  target: orBuilt(
    target('function', 'It joins the shelf, last.'),
    'diagonal',
    tex`$\varphi_x(x) + 1$, with $0$ where that is undefined`,
  ),
  text: text('function'),
  rule: choice('Rule', 'Which indices lead to an output.', {
    repaired: 'The least known to fit f[n], however large.',
    'as printed': 'Every e that fits f[n] with n ≥ e.',
  }),
  shelf: shelf('function', 'The first programs to be tried.'),
  steps: count('Steps a stage', 'How many more machine steps each datum buys.', 1, 100_000),
  patience: count(
    'Patience',
    'The steps after which the diagonal takes a computation for divergent.',
    1,
    1_000_000,
  ),
};

function openDiagonal(run: Run, patience: number): Text {
  run.tape.label = 'f';
  run.find(
    'the diagonal',
    'provisional',
    `It is not recursive. Here a computation counts as divergent after ${grouped(patience)} steps.`,
  );
  return textFrom(run, diagonal(run.machine, patience));
}

export default defineEntry({
  title: 'Confident about the function, not the index',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 36'],
  order: 36,
  blurb: 'Count functions instead of indices, and one confident learner gets every recursive function.',
  statement: tex`There is a learner that, on every total $f$, outputs indices of exactly one partial function infinitely often. If $f$ is [[recursive]], that function is $f$.`,
  idea: 'The least index that fits the data stays bounded just if $f$ is recursive. Each guess bets that the present bound will do for one more value, and is empty if the bet is lost. So either $f$ recurs or the empty function does, each under ever new indices.',
  proof,
  argument,
  notes: [
    {
      kind: 'doubt',
      text: tex`Both printed rules need $\varphi_e$ to match $f$ on all of $0, \dots, e$. For $f(x) = \varphi_x(x) + 1$, with $0$ where that is undefined, no $e$ does, so the empty function does not seem to recur. The preset “as printed” runs this.`,
    },
    {
      kind: 'repaired',
      text: tex`We output $g(e,n)$ for the least $e$ known to fit $f[n]$, even if $e > n$; an $e$ that is beaten while it waits its turn is dropped. The printed $g$ follows the least fitting $d$, which cannot be computed, and ours follows the first found.`,
    },
  ],
  notable: 'the least fitting index changes',
  cost: 'The learner tries the shelf and √n more indices at stage n. While a smaller index is silent, finding which program each output follows makes the run quadratic.',
  parameters,
  presets: [
    {
      name: 'a recursive function',
      about: 'Three impostors drop out, and each costs one empty guess. Then every guess names $f$.',
      values: {
        target: 'x % 5',
        text: 'canonical',
        rule: 'repaired',
        shelf: SHELF,
        steps: '30',
        patience: '5000',
      },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'the diagonal',
      about:
        'No program fits for long. The staircase climbs through the tables, and empty guesses keep coming.',
      values: { target: 'diagonal' },
      stages: 200,
      pointAt: 40,
    },
    {
      name: 'a slow program',
      about:
        'Until the target’s program answers, $f$ looks as if it were not recursive. Then the staircase collapses.',
      values: { target: SLOW_START, steps: '10', shelf: 'identity = x\nparity = x % 2' },
      stages: 200,
      pointAt: 50,
    },
    {
      name: 'as printed',
      about:
        'On the diagonal, each $e$ goes wrong by place $e$, just short of the slope. Neither printed rule ever fires.',
      values: { target: 'diagonal', rule: 'as printed', shelf: NEAR_MISSES },
      stages: 200,
      pointAt: 11,
    },
  ],
  shelf(values) {
    const known = sourceUnlessBuilt(values)?.target;
    return known ? [...values.shelf, known] : values.shelf;
  },
  predict(values) {
    const source = sourceUnlessBuilt(values);
    if (source?.target)
      return 'If the target is total, it is recursive. Then its indices recur, and those of no other function do.';
    if (source)
      return 'If the data continue to a recursive function, its indices recur. If not, the repaired rule makes the empty function recur.';
    return values.rule === 'repaired'
      ? 'The diagonal is not recursive, so the empty function recurs, and no other.'
      : 'The diagonal differs from each program at its own index, so the printed rules output nothing. Only a program that outlasts the patience can slip through.';
  },
  construct(run, values) {
    const source = sourceUnlessBuilt(values);
    const printed = values.rule === 'as printed';
    const data = source ? openText(run, source) : openDiagonal(run, values.patience);
    const moves = follow(run, ({ machine }) => learner({ machine, text: data }, values.steps, printed));
    drawCharts(moves, printed);
    giveVerdicts(moves, source);
    return moves;
  },
});
