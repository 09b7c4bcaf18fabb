import { choice, defineEntry, forAdversary, forLearner, inDuel, onText, text } from '../../../kit/entry';
import { EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { judgeEscapes } from '../lib/collisions/verdicts';
import { describedTarget, Description, descriptionDomain } from '../lib/descriptions';
import { iterativeLearner, orByHand } from '../lib/iterative-parameter';
import { half, smallShelf } from '../lib/learner-half';
import { firstZeroBackground } from '../lib/membership';
import { SHELF_OF_THREE } from '../lib/opponents';
import { adversary, printedAdversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearner, drawRaces } from './charts';
import { learner, printedLearners, racingLearner } from './learner';
import { proof } from './proof';
import { FOR_L, FOR_THE_PRINTED_CLASS, judgeRaces } from './verdicts';

const OPPONENTS = [
  {
    name: 'room for four',
    about: 'Patches the first four values into its guess, and ignores the rest.',
    source: 'def update(last, x, y):\n    return patch(last or 0, x, y) if x < 4 else last',
  },
  {
    name: 'patches everything',
    about: 'Patches each value into its guess. It forgets nothing, and so never repeats itself.',
    source: 'def update(last, x, y):\n    return patch(last or 0, x, y)',
  },
  {
    name: 'first value',
    about: 'Takes the first value for an index, and keeps it.',
    source: 'def update(last, x, y):\n    return y if last is None else last',
  },
  {
    name: 'racing',
    about: 'The iterative learner of the printed class. It does not always halt.',
    learner: racingLearner,
  },
];

export default defineEntry({
  title: 'Two histories, one state',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 68'],
  order: 68,
  blurb: 'A learner that remembers only its last guess must either forget something or never repeat itself.',
  statement: tex`Let $L$ hold the [[self-describing]] functions without zeros, and each $\sigma 0^\infty$ with no zero in $\sigma$. It is [[Ex|explanatorily learnable]], but has no [[iterative]] [[partial|partial learner]].`,
  idea: tex`Zeros may begin at any moment, and then all earlier values are needed. So an iterative learner must store every value in its guess. But then it never repeats a guess on a function whose zeros never come.`,
  proof,
  argument,
  notes: [
    {
      kind: 'doubt',
      text: tex`The printed class holds the $f$ that $\varphi_{f(0)}$ computes but for exactly one hole. The thesis allows iterative learners that do not always halt, and one seems to learn it: it patches one place, and races that against each new one. The last claim gives our argument, and the preset “as printed” runs this learner on the printed class. The printed adversary needs a learner that always halts, and waits for ever on this one.`,
    },
    {
      kind: 'repaired',
      text: tex`We take the class $L$ from the second proof of Theorem 45. Every string without zeros begins a member, so even a learner of $L$ that need not always halt must answer on all that the adversary tries.`,
    },
  ],
  notable:
    'an escape needs more than one try, two values collide, N falls silent, or the learner changes its mind',
  cost: 'One place costs at most N’s largest guess plus two updates, each on one datum. The learners are linear.',
  relations: [
    {
      domain: 'functions',
      left: 'Ex',
      is: 'separated',
      right: 'ItPart',
      witness: 'self-describing functions without zeros, and those that are zero from their first zero on',
    },
  ],
  playable: true,
  parameters: {
    witness: choice('Class', 'Which class is to separate the two criteria.', {
      repaired: 'The class L.',
      'as printed': 'The functions that f(0) describes but for exactly one hole.',
    }),
    half: half(),
    opponent: forAdversary(
      orByHand(iterativeLearner('Iterative learner N', 'N', 'The adversary plays against it.', OPPONENTS)),
    ),
    target: forLearner(describedTarget()),
    domain: forLearner(descriptionDomain()),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'forgetting',
      about: tex`$N$ stores four values. Two different fifth values lead to one guess, and it never recovers.`,
      values: {
        witness: 'repaired',
        half: 'adversary',
        opponent: 'room for four',
        target: 'x + 9',
        domain: 'N',
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 30,
      pointAt: 7,
    },
    {
      name: 'never forgetting',
      about: tex`$N$ stores every value, so each guess is new. Our learner names $\varphi_e$ from the start.`,
      values: { opponent: 'patches everything' },
      stages: 60,
      pointAt: 9,
    },
    {
      name: 'the whole text',
      about: tex`With all the data at hand, a learner can wait for the first zero and only then make its table.`,
      values: { half: 'learner', text: '1, 7, 1, 4, 2, (0)*' },
      stages: 40,
      pointAt: 10,
    },
    {
      name: 'as printed',
      about:
        'The printed class, learnt by an iterative learner. Its patch moves with each race, and rests on the hole.',
      values: { witness: 'as printed', half: 'learner', domain: 'N - {6}, pace 8' },
      stages: 60,
      pointAt: 13,
    },
    {
      name: 'the printed adversary waits',
      about: tex`The learner waits for $\varphi_e$ at $1$ or $2$, and $\varphi_e$ waits for the learner. No member of the class is built.`,
      values: { witness: 'as printed', opponent: 'racing' },
      stages: 20,
      pointAt: 6,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? new Description(values).shelf() : values.shelf),
  predict(values) {
    if (values.half === 'adversary')
      return values.witness === 'repaired'
        ? tex`$N$ fails on a member of $L$: it is silent, or no guess recurs, or it treats two functions alike.`
        : tex`If $N$ always answers, it fails on a member of the printed class. If it falls silent, nothing follows.`;
    if (values.witness === 'repaired')
      return tex`The guesses converge on every input, and the last is correct if $f$ is in $L$.`;
    const holes = new Description(values).flawCount;
    if (holes === 1)
      return 'The description has exactly one hole, so both learners converge to the patch on it.';
    if (holes === 0)
      return 'The description has no hole, so the target is outside the class and nothing is promised.';
    return 'With exactly one hole, both learners converge to the patch on it. With two, a race between them never ends.';
  },
  construct(run, values) {
    const isRepaired = values.witness === 'repaired';
    if (values.half === 'adversary') {
      const duel = isRepaired
        ? inDuel(run, values.opponent, adversary)
        : inDuel(run, values.opponent, printedAdversary);
      drawDuel(duel);
      judgeEscapes(duel, isRepaired ? FOR_L : FOR_THE_PRINTED_CLASS);
      return duel;
    }
    const description = new Description(values);
    const source = description.source();
    if (isRepaired) {
      const reading = onText(run, source, learner);
      drawLearner(reading);
      run.check(reading.outputs(), source, [EX], firstZeroBackground(source));
      return reading;
    }
    const races = onText(run, source, printedLearners);
    drawRaces(races);
    judgeRaces(races, description);
    return races;
  },
});
