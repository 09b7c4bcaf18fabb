import {
  choice,
  count,
  defineEntry,
  follow,
  forLearner,
  onlyWith,
  onText,
  program,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { plural, tex } from '../../../kit/words';
import { knownSet } from '../lib/membership';
import { argument } from './argument';
import { drawLearner, drawMarkers } from './charts';
import { construction } from './construction';
import { learner } from './learner';
import { proof } from './proof';
import { judgeLearner, judgeMarkers } from './verdicts';

const SHELF = `zero = 0
nowhere defined = {}
one = 1
parity = x % 2
slow zero:
    def main(x):
        for _ in range(20):
            pass
        return 0
identity = x
square = x * x`;

const forMarkers = onlyWith('half', 'markers');

export default defineEntry({
  title: 'Markers that count the gaps',
  kind: 'construction',
  sources: ['Gao 2012, Theorem 32, proof 2'],
  order: 32.2,
  blurb: 'Movable markers turn “is this set cofinite?” into “has this function a recursive extension?”.',
  statement: tex`The 0/1-valued recursive $f$ that begin $0^{e+1}1$, where $W_e$ is [[cofinite]] and $f = \varphi_e$ almost everywhere, form a class that is [[BC]] but not [[confident|confidently partially learnable]].`,
  idea: tex`Marker $i$ guards one blank cell, where $\theta$ waits to contradict $\varphi_i$. It can rest only once $i$ gaps of $W_d$ lie at or below its row, so all markers rest just when $W_d$ is coinfinite. A confident learner would tell the two outcomes apart with too weak an oracle.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The print fills rows up to $t+1$ and then moves the marker to row $t+1$. Unless $\varphi_i$ has halted there within $t$ steps, that cell already holds a $0$. We fill up to row $t$. The preset “as printed” runs the printed bound alone.`,
    },
    {
      kind: 'repaired',
      text: tex`The print writes $0$ only where $\varphi_{i,t}$ is undefined. If that just counts steps, a quick program can keep infinitely many cells of its column blank, as in the preset “the printed test”. If it also bounds the input by $t$, the test spares no new cell. We drop it.`,
    },
    { kind: 'misprint', text: tex`The opening of the text needs $g(d) + 1$ zeros, not $g(d)$.` },
  ],
  notable:
    'a marker stops or starts moving, or a program is first contradicted; on a text, the learner changes its mind',
  cost: 'Linear in stages times columns. Columns do not affect each other, so only those shown are stepped. While the markers run, the BC learner reads about 120 values; on your text it reads them all.',
  relations: [
    {
      domain: 'functions',
      left: 'BC',
      is: 'separated',
      right: 'ConfPart',
      witness: 'finite variants of the φₑ with cofinite domain, headed by e',
    },
  ],
  parameters: {
    half: choice('Half', 'Which half of the proof is run.', {
      markers: 'The markers build θ from the set W.',
      learner: 'The BC learner reads the text.',
    }),
    set: program(
      'The set W',
      'set',
      'It is program 0, so $d = 0$. Add `pace 2` or `3 at 120` to a set to slow its enumeration.',
      [
        { name: 'N - {2, 5}' },
        { name: 'evens' },
        { name: 'N - {2, 5}, pace 2' },
        { name: 'N - {2, 5}, 3 at 120' },
      ],
    ),
    shelf: shelf(
      'function',
      'The programs φ₁, φ₂, … that the columns contradict; here the numbering starts at 1.',
    ),
    variant: forMarkers(
      choice('Rule', 'How far a stage fills the columns.', {
        repaired: 'Up to row t.',
        'as printed': 'Up to row t + 1, as printed, but without the printed test.',
        'with the printed test': 'Up to row t + 1, and only where the column’s program has not halted.',
      }),
    ),
    columns: forMarkers(count('Columns', 'How many columns are computed and shown.', 1, 24)),
    steps: forMarkers(count('Steps a stage', 'How many machine steps each stage buys.', 1, 100_000)),
    target: forLearner(target('function', 'It should open with $e + 1$ zeros and a $1$.')),
    text: forLearner(text('function')),
  },
  presets: [
    {
      name: 'two gaps',
      about: tex`$W_d = \mathbb N - \{2, 5\}$. Markers $0, 1, 2$ rest in rows $0, 2, 5$, and all the others climb.`,
      values: {
        half: 'markers',
        set: 'N - {2, 5}',
        shelf: SHELF,
        variant: 'repaired',
        columns: '8',
        steps: '1',
        target: '0, 1, 1, 0, 0, 1, 0, 0, 1, (0)*',
        text: 'canonical',
      },
      stages: 200,
      pointAt: 16,
    },
    {
      name: 'the evens',
      about:
        'With infinitely many gaps every marker comes to rest, and each total program is contradicted in its marker’s cell.',
      values: { set: 'evens' },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'a late member',
      about: tex`$3$ enters $W_d$ only at step $120$. Markers $2$ and $3$ look settled for a hundred stages, and then move.`,
      values: { set: 'N - {2, 5}, 3 at 120' },
      stages: 300,
      pointAt: 160,
    },
    {
      name: 'slow enumeration',
      about: tex`Each $x$ enters at step $2x$. Marker $3$ rests for longer and longer, and never for good.`,
      values: { set: 'N - {2, 5}, pace 2' },
      stages: 300,
      pointAt: 140,
    },
    {
      name: 'as printed',
      about:
        'The evens under the printed bound, without the printed test. Every marker that moves lands on a cell that already holds 0, so it can contradict nothing there.',
      values: { set: 'evens', variant: 'as printed' },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'the printed test',
      about: tex`The whole printed rule, with two gaps. A cell on which $\varphi_i$ halts quickly gets no $0$, so cells stay blank that no marker holds.`,
      values: { variant: 'with the printed test' },
      stages: 200,
      pointAt: 16,
    },
    {
      name: 'the learner',
      about: tex`The opening names $\varphi_0$, which is $0$ on $W_d$. The target fills its two gaps, and differs from it last at $8$.`,
      values: { half: 'learner' },
      stages: 60,
      pointAt: 18,
    },
  ],

  shelf: (values) => [values.set, ...values.shelf],

  predict({ half, set, variant }) {
    if (half === 'learner')
      return tex`If $f$ opens with $0^{e+1}1$ and equals $\varphi_e$ almost everywhere, almost all guesses are right.`;
    const exact = knownSet(set);
    if (!exact)
      return tex`Marker $i$ comes to rest just if $W_d$ misses at least $i$ numbers. How many it misses cannot be read off a program.`;
    if (variant === 'with the printed test')
      return tex`Where $\varphi_i$ is quick, cells get no $0$. Where it is slow, a marker that moves lands on a $0$. The proof allows neither.`;
    const gaps = exact.exceptions.length;
    if (exact.isCofinite)
      return tex`$W_d$ misses ${plural(gaps, 'number')}, so markers up to $${gaps}$ come to rest, the others climb for ever, and $\theta$ has a recursive extension.`;
    return variant === 'repaired'
      ? tex`$W_d$ is coinfinite, so every marker comes to rest and no recursive function extends $\theta$.`
      : tex`Every marker comes to rest, but under the printed rule one that has moved rests on a $0$. The proof needs that cell blank.`;
  },

  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, textSource('function', values.text, values.target), learner);
      drawLearner(reading);
      judgeLearner(reading, [values.set, ...values.shelf]);
      return reading;
    }
    const moves = follow(run, construction, values);
    const markers = drawMarkers(moves, values.columns);
    judgeMarkers(moves, markers, values);
    return moves;
  },
});
