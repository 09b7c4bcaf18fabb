import {
  choice,
  defineEntry,
  follow,
  inDuel,
  learnerParameter,
  onText,
  program,
  shelf,
  text,
  textSource,
} from '../../../kit/entry';
import type { Parameter } from '../../../kit/entry';
import { finite, type PeriodicSet } from '../../../kit/mathematics';
import { glossOfSet, InputError, named, parseShelf, parseTimedSet } from '../../../kit/parsing';
import { tex } from '../../../kit/words';
import { GAP_LEARNERS } from '../lib/gap-learners';
import { drawLearner } from '../lib/learner-half';
import { withExtras } from '../lib/tagged-sets';
import { adversary } from './adversary';
import { argument } from './argument';
import { BASE } from './base-set';
import { drawFirstProof, drawStaircase } from './charts';
import { firstProof } from './construction';
import { learner } from './learner';
import { JOINS, OPPONENTS, SETS } from './opponents';
import { proof } from './proof';
import { judgeFirstProof, judgeLearner, judgeStaircase } from './verdicts';

const IN_FIRST = { key: 'proof', is: ['sparse holes'] };
const WITH_LEARNER = { key: 'proof', is: ['learner'] };
const IN_SECOND = { key: 'proof', is: ['staircase'] };

const extras: Parameter<PeriodicSet> = {
  label: 'Finite set D',
  help: tex`The BC learner is shown $A \cup D$, or in proof 1 $\{e\} \oplus (W_e \cup D)$.`,
  editor: 'line',
  when: { key: 'proof', is: ['sparse holes', 'learner'] },
  parse(source) {
    const { set } = parseTimedSet(source);
    if (!set.isFinite) throw new InputError('D must be finite, such as {3, 7}.', 0, source.length);
    return set;
  },
  gloss: glossOfSet,
};

export default defineEntry({
  title: 'The halting problem plus a finite set',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 13 and Claim 14'],
  order: 13,
  blurb: 'A learner cannot react to every number from outside K, so one slips in and forces its index up.',
  statement: tex`Some uniformly [[re|r.e.]] class is [[BC]] but not [[confident|confidently partially learnable]]: take all $A \cup D$ with $D$ finite, for an r.e. $A$ that is not [[recursive]].`,
  idea: tex`To stay confident, a learner would have to drop to a small index whenever a number from outside $A$ arrives. It cannot recognise all of those, or $A$ would be decidable. So one slips by, the set changes, and the only way to a correct index is up.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Proof 2 of Theorem 13 finds its strings with an oracle. A run has none: it takes a floor to be at rest once two searches in a row have found it again, and keeps testing it.`,
    },
    {
      kind: 'not run',
      text: tex`Proof 1 of Theorem 13 is not effective: its holes outgrow every partial $K$-recursive function, and it ends in a comparison of degrees. Its BC learner runs. For the rest, a run takes three holes that merely double, and tries one text for each set. That illustrates Claim 14, and does not test it.`,
    },
    {
      kind: 'misprint',
      text: tex`In our copy, the formula that ends proof 1 of Theorem 13 has $i \ne j$ and the disjointness inside an antecedent, where $i = j$ would satisfy it for every $e$. We read them as conjuncts.`,
    },
  ],
  notable: 'a number is put in or taken back, the staircase stalls, or the oracle has a new answer',
  cost: 'Quadratic in the number of stages: stage s asks again about the numbers below s that are not yet in A.',
  relations: [
    {
      domain: 'languages',
      left: 'BC',
      is: 'separated',
      right: 'ConfPart',
      witness: 'K together with any finite set',
    },
  ],
  parameters: {
    proof: choice('Proof', 'The thesis gives two, with different classes.', {
      staircase: 'Proof 2: an adversary adds numbers from outside A, one at a time.',
      'sparse holes': 'Proof 1: a BC learner that runs, and an argument about degrees.',
      learner: 'The BC learner of proof 2 reads your text.',
    }),
    opponent: {
      ...learnerParameter('Learner M', 'M', 'Index 0 is the set $A$.', OPPONENTS),
      when: IN_SECOND,
    },
    second: {
      ...learnerParameter('Learner M', 'M', 'It sees $2e$, and then odd numbers in order.', GAP_LEARNERS),
      when: IN_FIRST,
    },
    set: program('Set A, or Wₑ', 'set', 'It is index $e = 0$.', SETS),
    extras,
    text: { ...text('set'), when: WITH_LEARNER },
    shelf: {
      ...shelf('set'),
      help: 'More programs, one to a line. They get the indices 1, 2, 3, …, and so decide which small numbers are in $K$.',
      when: { key: 'proof', is: ['staircase', 'learner'] },
    },
  },
  presets: [
    {
      name: 'a staircase',
      about: tex`Each number from outside $K$ lifts the floor. The number 3 only seems to be outside, and is taken back when program 3 halts.`,
      values: {
        proof: 'staircase',
        opponent: 'add the strangers',
        second: 'holes below 8',
        set: 'K',
        extras: '{3, 7}',
        text: 'ascending',
        shelf: 'N\nempty\nslow = N, 3 at 340\nevens',
      },
      stages: 80,
      pointAt: 21,
    },
    {
      name: 'one index for two sets',
      about: tex`This learner is confident. Its floor stays where it was after $x_0$, so it is wrong on $K$ or on $K \cup \{x_0\}$.`,
      values: { opponent: 'always A' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'no floor rests',
      about: tex`No index recurs even on $K$ itself, so the first step is never built.`,
      values: { opponent: 'a new index each time' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'a decidable set',
      about: tex`With the evens for $A$ the proof fails, as it should. The learner spots each odd number and drops to $0$.`,
      values: { opponent: 'flinch at strangers', set: 'evens' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'first proof',
      about: tex`The BC learner picks up 3 and 7 from the data. The confident $M$ returns to one index both with the hole at 13 and without it.`,
      values: { proof: 'sparse holes', set: 'evens' },
      stages: 80,
      pointAt: 36,
    },
    {
      name: 'first proof on a cofinite set',
      about: tex`Now the sets with holes are in the class, and a learner that is right on them has a different index for each.`,
      values: { proof: 'sparse holes', second: 'every gap', set: 'N - {1, 3, 5, 13}' },
      stages: 80,
      pointAt: 36,
    },
    {
      name: 'the BC learner',
      about: tex`The learner never asks which data are in $A$. Each new one brings a new index, and once $3$ and $7$ have come all are right.`,
      values: { proof: 'learner', set: 'evens', text: 'shuffled 7' },
      stages: 60,
      pointAt: 30,
    },
  ],
  shelf: (values) =>
    values.proof !== 'sparse holes'
      ? [values.set, ...values.shelf]
      : [named(values.set, 'Wₑ'), ...parseShelf(JOINS, 'set')],
  predict(values) {
    if (values.proof === 'learner')
      return tex`On a text for $A \cup D$, every guess is right once $D$ has come.`;
    if (values.proof === 'sparse holes')
      return 'Once $D$ has come, the BC learner is right. A confident $M$ fails for some $e$, perhaps another.';
    return values.set.exact
      ? 'This $A$ is decidable, so the theorem promises nothing: a learner may drop below its floor at every number from outside.'
      : 'If $A$ is not decidable, $M$ fails on some set of the class, or the floors rise for ever and it is not confident.';
  },
  construct(run, values) {
    if (values.proof === 'learner') {
      const union = withExtras(BASE, finite(values.extras.exceptions));
      const exact = union.exact!((e) => run.machine.exact(e));
      const reading = onText(
        run,
        textSource('set', values.text, Object.assign(union, { exact: () => exact })),
        learner,
      );
      drawLearner(reading);
      judgeLearner(reading, values.extras);
      return reading;
    }
    if (values.proof === 'sparse holes') {
      const moves = follow(run, firstProof, values.second, values.extras);
      drawFirstProof(moves);
      judgeFirstProof(moves, values.extras);
      return moves;
    }
    const duel = inDuel(run, values.opponent, adversary);
    drawStaircase(duel);
    judgeStaircase(duel);
    return duel;
  },
});
