import {
  defineEntry,
  forAdversary,
  forLearner,
  inDuel,
  learnerParameter,
  onText,
  text,
} from '../../../kit/entry';
import { CLASS_CONSISTENT, EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { FOR_LEAST_VALUE, judgeEscapes } from '../lib/collisions/verdicts';
import { half, smallShelf } from '../lib/learner-half';
import { leastValueBackground } from '../lib/membership';
import { ESCAPE_OPPONENTS, SHELF_OF_THREE } from '../lib/opponents';
import { indexedSource, shelfTarget, shelfWithTarget } from '../lib/shelf-target';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { adversary, learner } from './construction';
import { proof } from './proof';

const TARGETS = [
  { name: 'downhill', source: 'def main(x):\n    return me() + max(0, 16 - x) + (7 * x + 5) % 9' },
  { name: 'one dip', source: 'def main(x):\n    return me() if x == 40 else me() + 2 + x % 5' },
  { name: '9, 7, 8, 5, (1, 6)*' },
];

export default defineEntry({
  title: 'The falling staircase',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 67'],
  order: 67,
  blurb: 'One number of memory learns a class that no class consistent learner can.',
  statement: tex`The [[recursive]] functions whose least value is an index of theirs have a total [[iterative]] [[Ex|explanatory]] learner, but no [[class-consistent|class consistent partial learner]].`,
  idea: tex`A running minimum needs no memory but itself. It may be wrong, and even inconsistent, until the least value arrives. No learner can avoid such guesses, however much it remembers.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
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
  playable: 'strings',
  parameters: {
    half: half(),
    target: forLearner(shelfTarget('It is in the class if its least value is `me()`.', TARGETS)),
    text: forLearner(text('function')),
    opponent: forAdversary(learnerParameter('Learner N', 'N', 'It need not be iterative.', ESCAPE_OPPONENTS)),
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
      : tex`If $N$ always answers, our learner learns the functions that the adversary builds. On one of them $N$ fails or is inconsistent.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const source = indexedSource(values);
      const reading = onText(run, source, learner);
      drawLearner(reading);
      const background = leastValueBackground(source);
      run.check(reading.outputs(), source, [EX], background);
      run.check(reading.outputs(), source, [CLASS_CONSISTENT], { inClass: background.inClass });
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary);
    drawDuel(duel);
    judgeEscapes(duel, FOR_LEAST_VALUE);
    return duel;
  },
});
