import {
  defineEntry,
  follow,
  learnerParameter,
  openText,
  program,
  text,
  textSource,
} from '../../../kit/entry';
import { smn } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, DIAGONALISER } from './construction';
import { forewarned } from './learner';
import { DIAGONALISERS, OPPONENTS } from './options';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'The learner that reads the adversary’s plan',
  kind: 'construction',
  sources: ['Gao 2012, Theorem 62'],
  order: 62,
  blurb:
    'No recipe gives every learner one total function that it fails on: some learner just looks up the recipe.',
  statement: tex`If $r$ is recursive and every $\varphi_{r(k)}$ is total, then some learner $M_e$ [[consistent|consistently partially learns]] $\varphi_{r(e)}$.`,
  idea: tex`Think of $r$ as an adversary that turns the program of a learner into a function to defeat it. A learner that knows its own program can work out that function and simply guess it. An adversary that waits to hear this guess waits on itself, and one that stops waiting is predicted.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`At the fixed point, the print names the given function, our $r$, where $g$ is meant.`,
    },
    {
      kind: 'ours',
      text: tex`A learner is a program on codes of strings: $M_k(\sigma)$ is $\varphi_k$ on the pair of a table for $\sigma$ and its length. The run against an ordinary learner is added for contrast.`,
    },
  ],
  notable: 'the fixed point starts to agree, to wait or to guess tables',
  cost: 'Cubic in the number of stages for the ready-made diagonalisers. It stops after 400 stages.',
  parameters: {
    diagonaliser: {
      ...program('The diagonaliser', 'function', '', DIAGONALISERS),
      help: tex`${'`main(k, x)`'} is $\varphi_{r(k)}(x)$. It can ask learner $k$ about a list with ${'`phi(k, pair(table(values), len(values)))`'}.`,
    },
    opponent: learnerParameter(
      'An ordinary learner',
      'The ordinary learner',
      'The diagonaliser also plays against it.',
      OPPONENTS,
    ),
    text: {
      ...text('function'),
      help: tex`What $M_e$ reads: ${'`canonical`'} for the values of $\varphi_{r(e)}$, or values that you type.`,
    },
  },
  presets: [
    {
      name: 'an impatient adversary',
      about:
        'It foils every prediction of the ordinary learner. The fixed point’s prediction is the very value being computed, so it never comes in time.',
      values: { diagonaliser: 'impatient', opponent: 'repeat the last value', text: 'canonical' },
      stages: 40,
      pointAt: 14,
    },
    {
      name: 'a patient adversary',
      about: tex`Without a time limit, $\varphi_{r(e)}(1)$ waits for itself. This $r$ is never predicted, at the price of not being total.`,
      values: { diagonaliser: 'patient' },
      stages: 24,
      pointAt: 12,
    },
    {
      name: 'other data',
      about: tex`When the data leave $\varphi_{r(e)}$, the fixed point turns to tables and stays consistent.`,
      values: { text: '1, 1, 1, 1, 1, 4, 2, (0)*' },
      stages: 40,
      pointAt: 14,
    },
  ],
  shelf: (values) => [values.diagonaliser],
  predict: () =>
    tex`If $\varphi_{r(e)}$ is total, $M_e$ is consistent on every text, and on the text for $\varphi_{r(e)}$ it only ever says $r(e)$.`,
  construct(run, values) {
    const e = run.machine.claim(forewarned(DIAGONALISER));
    const source = textSource('function', values.text, smn(DIAGONALISER, e));
    const typed = values.text.kind === 'typed' ? openText(run, source) : undefined;
    const moves = follow(run, construction, e, values.opponent, typed);
    drawCharts(moves, typed !== undefined);
    giveVerdicts(moves, source);
    return moves;
  },
});
