import { count, defineEntry, inDuel, learnerParameter, program, shelf } from '../../../kit/entry';
import { PeriodicSet } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Confidence needs a strong oracle',
  kind: 'argument',
  sources: ['Gao 2012, Theorems 33 and 34'],
  order: 34,
  blurb: 'Two jumps above a confident learner of one BC class, cofiniteness can be decided.',
  statement: tex`Some [[BC]] class of 0/1-valued recursive functions is [[confident|confidently partially learnable]] with [[oracle]] $B$ only if $B'' \ge_T K''$.`,
  idea: 'A confident learner commits itself even on a function that is not recursive, and two jumps reveal to what. From a set $W_d$ we build a function that is in the class just if $W_d$ is cofinite. A second, weak oracle writes that function down without adding to the jumps.',
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The print takes $A$ low and finds the recurring index with $B''$. But the text needs $A$ and the learner needs $B$, so this seems to take $(A \oplus B)''$. We choose $A$ low relative to $B$, which makes the two equal.`,
    },
    {
      kind: 'not run',
      text: tex`The low basis theorem is quoted, and no jump is computed. What runs is $\theta$, completed by zeros where it is slow, and a learner without an oracle on the start of that function.`,
    },
  ],
  notable: 'the argument takes a step, or a blank is filled',
  cost: 'One stage for each value read, and six for the argument. A blank costs as many steps as the patience allows.',
  relations: [
    {
      domain: 'functions',
      left: 'BC',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the class of Theorem 32, proof 2',
      condition: 'even with an oracle B, unless B″ ≥ K″',
    },
  ],
  playable: true,
  parameters: {
    set: program('The set W', 'set', 'It is program 0, so $d = 0$.', [
      { name: 'N - {2, 5}' },
      { name: 'evens' },
    ]),
    opponent: learnerParameter('Learner N', 'N', 'It runs without an oracle.', OPPONENTS),
    length: count(
      'Values read',
      'How much of $f$ the learner is given before the argument goes on.',
      1,
      2000,
    ),
    patience: count('Patience', 'The steps after which the stand-in for $A$ fills a cell.', 1, 1_000_000),
    shelf: shelf(
      'function',
      'The programs φ₁, φ₂, … that the markers wait for. A silent one leaves a blank.',
    ),
  },
  presets: [
    {
      name: 'cofinite',
      about: tex`$W_d$ has two gaps, so $\theta$ has few blanks. $N$ patches them, and the guess that recurs fits.`,
      values: {
        set: 'N - {2, 5}',
        opponent: 'patch the slow places',
        length: '90',
        patience: '20000',
        shelf: 'silent = {}\nsilent too = {}\nalso silent = {}\nstill silent = {}\none = 1',
      },
      stages: 100,
      pointAt: 95,
    },
    {
      name: 'coinfinite',
      about:
        'Every marker rests, and blanks keep coming. This $N$ changes its mind at each, so a guess that seems to recur is dropped at the next.',
      values: { set: 'evens' },
      stages: 100,
      pointAt: 95,
    },
    {
      name: 'confident but wrong',
      about:
        'This $N$ never changes its mind after the opening. Its guess stays silent at a blank, so it would call a cofinite set coinfinite.',
      values: { opponent: 'trust the opening' },
      stages: 100,
      pointAt: 95,
    },
    {
      name: 'the BC learner',
      about: 'Its guesses become right, but none is ever repeated. The reduction has nothing to find.',
      values: { opponent: 'copy and follow' },
      stages: 100,
      pointAt: 95,
    },
  ],
  shelf: (values) => [values.set, ...values.shelf],
  predict({ set }) {
    const exact = set.exact?.(() => undefined);
    if (!(exact instanceof PeriodicSet))
      return 'A confident learner of the class has a right recurring index just if $W_d$ is cofinite.';
    return exact.isCofinite
      ? '$W_d$ is cofinite, so $f$ is in the class, and a learner of the class has a right recurring index.'
      : '$W_d$ is coinfinite, so the true $f$ is not recursive, and whatever index recurs is wrong.';
  },
  construct(run, { opponent, length, patience }) {
    const duel = inDuel(run, opponent, construction, length, patience);
    drawCharts(duel);
    giveVerdicts(duel, patience);
    return duel;
  },
});
