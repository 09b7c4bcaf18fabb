import { defineEntry, forAdversary, forLearner, inDuel, onText, text } from '../../../kit/entry';
import type { TextPlan } from '../../../kit/entry';
import { CONSISTENT, EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { judgeEscapes } from '../lib/collisions/verdicts';
import { half, opponentParameter, smallShelf } from '../lib/learner-half';
import { isIndexOf } from '../lib/membership';
import { SHELF_OF_THREE } from '../lib/opponents';
import { indexedSource, shelfTarget, shelfWithTarget, type ShelfTarget } from '../lib/shelf-target';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { adversary, learner } from './construction';
import { proof } from './proof';

const isSelfDescribing = ({ target, text }: { target: ShelfTarget; text: TextPlan }) =>
  target.describesItself && text.kind === 'generated';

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
  argument,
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
      source: 'Ours, by the proof of Gao 2012, Theorem 61',
    },
  ],
  playable: 'strings',
  parameters: {
    half: half(),
    opponent: forAdversary(opponentParameter()),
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
  construct(run, values) {
    if (values.half === 'learner') {
      const source = indexedSource(values);
      const reading = onText(run, source, learner);
      const outputs = reading.outputs();
      drawLearner(reading);
      run.check(outputs, source, [EX, CONSISTENT], {
        inClass: isSelfDescribing(values) || ((look) => isIndexOf(look, source, outputs.indexAt(0))),
      });
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary);
    drawDuel(duel);
    judgeEscapes(duel, {
      escaping: 'If that goes on, the text is self-describing: our learner is right and $N$ never settles.',
      colliding: '$N$ is not consistent on all inputs, though it may be on the class.',
    });
    return duel;
  },
});
