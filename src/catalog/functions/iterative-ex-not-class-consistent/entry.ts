import { Conjectures, Curves, raster, type Run } from '../../../kit/charts';
import { defineEntry, forAdversary, forLearner, learnerParameter, text } from '../../../kit/entry';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { CLASS_CONSISTENT, EX } from '../../../kit/verdicts';
import { hyp, line, tex } from '../../../kit/words';
import { againstLeastValue } from '../confident-ex-not-class-consistent/adversary';
import { forkView } from '../confident-ex-not-class-consistent/fork-view';
import { leastValueLearner } from '../confident-ex-not-class-consistent/learner';
import { sayFixedPoints } from '../confident-ex-not-class-consistent/proof';
import { Chase } from '../lib/chase';
import { chaseLines } from '../lib/chase-lines';
import { heightsChart } from '../lib/chase-views';
import { givenChart } from '../lib/iterative-view';
import { half, oldReadAlong, shelvedIndex, smallShelf } from '../lib/learner-half';
import type { Reading, Shelved } from '../lib/learner-half';
import { leastValueClaim } from '../lib/membership';
import { CHASE_OPPONENTS, SHELF_OF_THREE } from '../lib/opponents';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';

const TARGETS = [
  { name: 'downhill', source: 'def main(x):\n    return me() + max(0, 16 - x) + (7 * x + 5) % 9' },
  { name: 'one dip', source: 'def main(x):\n    return me() if x == 40 else me() + 2 + x % 5' },
  { name: '9, 7, 8, 5, (1, 6)*' },
];

const proof = {
  learn: line(
    tex`From the last guess $d$ and the new value $y$, output $\min(d, y)$. That is the least value so far.`,
    (x: number, y: number, guess: number, last: number) =>
      last < 0
        ? `There is no guess yet, so the value $${y}$ becomes one: ${hyp(guess)}.`
        : tex`The learner is given $${last}$ and $\langle ${x}, ${y}\rangle$. It ${guess === last ? 'keeps' : 'falls to'} ${hyp(guess)}.`,
  ),
  settles: line(
    tex`The least value of $f$ comes at some place. From there on it is the guess, and it is an index of $f$.`,
  ),
  start: line(
    tex`Against a class consistent $N$, reuse Theorem 45: take [[recursion-theorem|fixed points]] $a, b < i$, and begin with $i$.`,
    sayFixedPoints,
  ),
  ...chaseLines({
    attempt: tex`Try the next values $i, i + 1, \dots$`,
    escape: tex`If one always lifts the guess above a rising bound, nothing [[recurs]] on $\varphi_i$.`,
    collide: tex`Otherwise two values share a guess, which misses one.`,
    tails: tex`Follow one with $a$’s and one with $b$’s. Each is then a function whose least value is its index.`,
    waiting: tex`A string on which $N$ is silent begins a member too.`,
  }),
};

function reader(run: Run, values: Shelved): Work<string> {
  const source = shelvedSource(values);
  const [outputs, curves] = [new Conjectures(run), new Curves(run)];
  curves.declare('values', { label: 'f(x)', ink: 'grey', stroke: 'dots' });
  curves.declare('guess', { label: 'guess', ink: 'accent', stroke: 'step' });
  run.show(
    {
      title: 'The values, and the staircase under them',
      caption: 'The guess falls whenever a value lands below it, and it cannot fall for ever.',
      view: curves.view({ y: { label: 'value' } }),
    },
    givenChart(run, outputs),
    {
      title: 'The guesses against the target',
      caption: 'The latest five. Until the least value comes, a guess may name any program.',
      view: raster(outputs, source, { rows: 5, places: () => upTo(6) }),
    },
  );
  const claim = leastValueClaim(source);
  run.check(outputs, source, [EX], claim);
  run.check(outputs, source, [CLASS_CONSISTENT], { inClass: claim.inClass });
  function tell(...[x, y, guess, last]: Reading) {
    curves.add('values', y);
    curves.add('guess', guess);
    run.at(proof.learn, x, y, guess, last);
  }
  return oldReadAlong(run, source, leastValueLearner, outputs, tell, shelvedIndex(values));
}

function adversary(run: Run, opponent: Learner): Work {
  const chase = new Chase(run, opponent, proof, leastValueLearner);
  run.show(
    {
      ...heightsChart(chase),
      title: 'N, with the whole text, against a learner with one number',
      caption: 'Our iterative learner stays at i while N escapes, and falls to a when the tail begins.',
    },
    givenChart(run, chase.outputs!),
    {
      title: 'The text',
      caption: 'It forks where two values share a guess.',
      view: forkView(chase),
    },
  );
  return againstLeastValue(chase, proof.start);
}

export default defineEntry({
  title: 'The falling staircase',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 67'],
  order: 67,
  blurb: 'One number of memory learns a class that no class consistent learner can.',
  statement: tex`The [[recursive]] functions whose least value is an index of theirs have a total [[iterative]] [[Ex|explanatory]] learner, but no [[class-consistent|class consistent partial learner]].`,
  idea: tex`A running minimum needs no memory but itself. It may be wrong, and even inconsistent, until the least value arrives. No learner can avoid such guesses, however much it remembers.`,
  proof,
  notes: [
    {
      kind: 'repaired',
      text: 'The thesis cites the second proof of Theorem 45 for this class. It is the class of the first, whose adversary we run.',
    },
  ],
  notable: 'the guess falls, an escape needs more than one try, or two values collide',
  cost: 'The learner takes constant time for each datum. The adversary costs as in Theorem 45.',
  relations: [
    {
      domain: 'functions',
      left: 'ItEx',
      is: 'separated',
      right: 'ClassConsPart',
      witness: 'the functions whose least value is an index of theirs',
    },
  ],
  parameters: {
    half: half(),
    target: forLearner(shelfTarget('It is in the class if its least value is `me()`.', TARGETS)),
    text: forLearner(text('function')),
    opponent: forAdversary(learnerParameter('Learner N', 'N', 'It need not be iterative.', CHASE_OPPONENTS)),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'a staircase',
      about: 'The target’s least value is its own index. The guess steps down to it and stays.',
      values: {
        half: 'learner',
        target: TARGETS[0].name,
        text: 'canonical',
        opponent: 'least value',
        shelf: SHELF_OF_THREE,
      },
      stages: 80,
      pointAt: 34,
    },
    {
      name: 'a late drop',
      about: 'The guess looks settled for forty stages, and is wrong. The index appears just once.',
      values: { target: TARGETS[1].name },
      stages: 120,
      pointAt: 60,
    },
    {
      name: 'outside the class',
      about: 'The staircase still ends, but its last step names another function.',
      values: { target: TARGETS[2].name },
      stages: 40,
      pointAt: 16,
    },
    {
      name: 'a consistent rival',
      about:
        'This learner keeps all data and fits them. It is driven off on a function that ours learns at once.',
      values: { half: 'adversary', opponent: 'tables' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'against itself',
      about: 'The running minimum collides at once. It is inconsistent on one branch, and learns both.',
      values: { half: 'adversary' },
      stages: 30,
      pointAt: 6,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict: (values) =>
    values.half === 'learner'
      ? tex`The guesses converge to the least value of $f$. That is correct just if $f$ is in the class.`
      : tex`Our learner learns whatever the adversary builds. On one of those functions $N$ fails or is inconsistent.`,
  construct: (run, values) =>
    values.half === 'learner' ? reader(run, values) : adversary(run, values.opponent),
});
