import { Conjectures, raster, type Run } from '../../../kit/charts';
import { defineEntry, forAdversary, forLearner, learnerParameter, text } from '../../../kit/entry';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { CONSISTENT, EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { ABOVE_THE_PLACE, Chase } from '../lib/chase';
import { chaseLines, ownIndexLine } from '../lib/chase-lines';
import { heightsChart, tapesView, triesChart } from '../lib/chase-views';
import { half, oldReadAlong, readingLine, shelvedIndex, smallShelf, type Shelved } from '../lib/learner-half';
import { isIndexOf } from '../lib/membership';
import { CHASE_OPPONENTS, SHELF_OF_THREE } from '../lib/opponents';
import { firstValueLearner } from '../lib/self-describing';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';

const proof = {
  learn: readingLine(
    tex`Always output $f(0)$. On a [[self-describing]] $f$ that is right from the start, and so it fits all data.`,
  ),
  start: ownIndexLine(
    tex`Let $N$ be consistent on *all* inputs. By the [[recursion-theorem|recursion theorem]], start a function $\varphi_e$ with its own index $e$.`,
  ),
  ...chaseLines({
    attempt: tex`With $\sigma$ written below place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$`,
    escape: tex`Once $N(\sigma v) > x$, let $\varphi_e(x) = v$. If that always happens, $\varphi_e$ is self-describing and $N$ never settles on it.`,
    collide: tex`Otherwise $N(\sigma u) = N(\sigma v)$ for some $u < v$, and that guess misses one of them.`,
    tails: tex`These two texts need not be in the class. That is why class consistency survives a collision, and consistency does not.`,
    waiting: tex`Nor may a consistent $N$ stay silent on any input.`,
  }),
};

function* adversary(run: Run, opponent: Learner): Work {
  const chase = new Chase(run, opponent, proof, firstValueLearner);
  run.show(
    {
      ...heightsChart(chase),
      title: 'Two learners on the adversary’s function',
      caption:
        'Our learner stays at f(0). A learner that fits every input is driven above the bound for ever.',
    },
    {
      title: 'The text, and where it forks',
      caption: 'At a collision one guess has to serve two values.',
      view: tapesView(chase, { names: ['text', 'twin'], most: 8 }),
    },
    triesChart(chase),
  );
  const own = yield* chase.openWithOwnIndex({ least: 0, bound: ABOVE_THE_PLACE }, proof.start);
  const collision = yield* chase.untilCollision(
    (x, value) => own.write(x, value),
    'If that goes on, the text is self-describing: our learner is right and $N$ never settles.',
  );
  yield* chase.collide(collision, '$N$ is not consistent on all inputs, though it may be on the class.');
  yield* chase.tails(collision, [0, 0], () => {});
}

const isSelfDescribing = ({ target, text }: Shelved) => target.describesItself && text.kind === 'generated';

function reader(run: Run, values: Shelved): Work<string> {
  const [source, outputs] = [shelvedSource(values), new Conjectures(run)];
  run.show({
    title: 'The guess f(0) against the data',
    caption: 'The blue columns have been read by now. A consistent guess is right on all the data before it.',
    view: raster(outputs, source, {
      rows: 6,
      places: () => upTo(14),
      marked: (x, look) => x < run.tape.lengthAt(look.step),
    }),
  });
  run.check(outputs, source, [EX, CONSISTENT], {
    inClass: isSelfDescribing(values) || ((look) => isIndexOf(look, source, outputs.indexAt(0))),
  });
  return oldReadAlong(
    run,
    source,
    firstValueLearner,
    outputs,
    (...reading) => run.at(proof.learn, ...reading),
    shelvedIndex(values),
  );
}

export default defineEntry({
  title: 'Consistent on the class, but not everywhere',
  kind: 'duel',
  sources: ['Gao 2012, Example 44'],
  order: 44,
  blurb:
    'Trusting the first value fits every self-describing function, and no learner can fit all other data too.',
  statement: tex`The [[self-describing]] functions have an [[Ex|explanatory]] learner that is [[class-consistent|consistent on the class]], but none that is [[consistent|consistent on all inputs]].`,
  idea: tex`Reading an index off the first value is perfect on the class and careless outside it. A learner that is careful everywhere must react to every possible next value. A self-describing function can then always pick the value that makes it change its mind.`,
  proof,
  notes: [
    {
      kind: 'ours',
      text: 'The thesis states this example without proof. We run the adversary of its Theorem 61 from an own index, which also rules out consistent partial learning.',
    },
  ],
  notable: 'an escape needs more than one try, two values collide, or the learner changes its mind',
  cost: 'Place x takes at most x + 2 questions to N. The learner’s half is linear.',
  relations: [
    {
      domain: 'functions',
      left: 'ClassConsEx',
      is: 'separated',
      right: 'ConsEx',
      witness: 'the self-describing functions',
    },
    {
      domain: 'functions',
      left: 'ClassConsEx',
      is: 'separated',
      right: 'ConsPart',
      witness: 'the self-describing functions',
    },
  ],
  parameters: {
    half: half(),
    opponent: forAdversary(
      learnerParameter('Learner N', 'N', 'The adversary plays against it.', CHASE_OPPONENTS),
    ),
    target: forLearner(shelfTarget()),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'consistent everywhere',
      about: tex`$N$ fits every input, and is driven off. Our learner names the adversary’s function at once.`,
      values: {
        half: 'adversary',
        opponent: 'tables',
        target: 'self: x * x',
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 80,
      pointAt: 24,
    },
    {
      name: 'our learner as N',
      about: 'When the bound reaches its one guess, two values collide. It is consistent on the class only.',
      values: { opponent: 'first value' },
      stages: 20,
      pointAt: 5,
    },
    {
      name: 'inside the class',
      about: 'On a self-describing target the first guess fits all data, read or not.',
      values: { half: 'learner' },
      stages: 40,
      pointAt: 8,
    },
    {
      name: 'outside the class',
      about:
        'The first value names the constant 1. The learner keeps that guess while the data contradict it.',
      values: { half: 'learner', text: '1, 1, 1, 1, (2, 1)*' },
      stages: 40,
      pointAt: 8,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict(values) {
    if (values.half === 'adversary')
      return tex`If $N$ is consistent on all inputs, it never collides, and it fails on the self-describing $\varphi_e$.`;
    return isSelfDescribing(values)
      ? 'The target is self-describing, so the one guess is correct and consistent.'
      : tex`The guess never changes. It is promised to fit the data only if $f(0)$ is an index of $f$.`;
  },
  construct: (run, values) =>
    values.half === 'learner' ? reader(run, values) : adversary(run, values.opponent),
});
