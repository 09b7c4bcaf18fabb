import { defineEntry, forAdversary, forLearner, inDuel, onText, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { describedTarget, Description, descriptionDomain } from '../lib/descriptions';
import { half, opponentParameter, smallShelf } from '../lib/learner-half';
import { FIRST_VALUE, SHELF_OF_THREE, TABLES } from '../lib/opponents';
import { MOST_ZEROS, movingHole } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearners } from './charts';
import { learners } from './learner';
import { proof } from './proof';
import { judgeDuel, judgeLearners } from './verdicts';

const OPPONENTS = [
  {
    name: 'waits for zeros',
    about: 'Trusts the first value, but makes a table after a run of exactly three zeros.',
    source: `def learner(data):
    if data[-3:] == [0, 0, 0] and data[-4:] != [0, 0, 0, 0]:
        return table(data)
    return data[0]`,
  },
  FIRST_VALUE,
  TABLES,
  {
    name: 'one patch',
    about: 'Patches the first value’s program at the first later value that is not 0.',
    source: `def learner(data):
    for x in range(1, len(data)):
        if data[x] > 0:
            return patch(data[0], x, data[x])
    return data[0]`,
  },
];

export default defineEntry({
  title: 'The moving hole',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 40'],
  order: 40,
  blurb:
    'A description with at most one hole can be learnt confidently and behaviourally, but never finally.',
  statement: tex`The [[recursive]] $f$ that $\varphi_{f(0)}$ computes, but for at most one undefined place, form a class that is [[BC]] and [[confident|confidently partially learnable]], but not [[Ex|explanatorily learnable]].`,
  idea: tex`A learner cannot tell a hole from a slow place, so it must keep changing its mind. A partial learner can afford that, by returning to $f(0)$ each time. An explanatory learner cannot: the adversary keeps a hole open until it commits to a large index, and then moves the hole on.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`When the frontier moves, the printed confident learner outputs $f(0)$ and then a guess of the BC learner. The second is not needed, and we drop it. As the fixed index of $\varphi_{f(0)}$ we take $f(0)$ itself.`,
    },
    {
      kind: 'ours',
      text: tex`The print describes the zeros after a hole by cases on whether the search ends. We write them one by one during the search, which gives the same function.`,
    },
    {
      kind: 'not run',
      text: tex`The value that fills a lasting hole is not computed by the proof. The run shows a provisional one, from the small programs that have halted.`,
    },
  ],
  notable: 'a hole closes or begins to last, or the learner changes its mind',
  cost: `A hole with s zeros costs s + 1 questions a stage, and is followed for ${MOST_ZEROS} zeros. The learners are linear.`,
  relations: [
    {
      domain: 'functions',
      left: ['BC', 'ConfPart'],
      is: 'separated',
      right: 'Ex',
      witness: 'the functions that f(0) describes but for at most one hole',
    },
  ],
  playable: 'strings',
  parameters: {
    half: half(),
    opponent: forAdversary(opponentParameter(OPPONENTS)),
    target: forLearner(describedTarget()),
    domain: forLearner(descriptionDomain()),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'holes keep closing',
      about: tex`Each time $N$ commits to a table, the hole is filled and a new one opens. So $N$ never settles.`,
      values: {
        half: 'adversary',
        opponent: 'waits for zeros',
        target: 'x * x % 10',
        domain: 'N - {5}, 2 at 60',
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'a hole stays',
      about: tex`$N$ keeps to one small guess, whatever the hole holds. That guess cannot be right for every filling.`,
      values: { opponent: 'first value' },
      stages: 40,
      pointAt: 13,
    },
    {
      name: 'the frontier rests',
      about: 'Place 2 is only slow, and place 5 is a real hole. The patch on 5 is the index that stays.',
      values: { half: 'learner' },
      stages: 60,
      pointAt: 11,
    },
    {
      name: 'the frontier never rests',
      about: tex`The description is total but slow. Each patch is dropped in turn, and only $e$ keeps coming back.`,
      values: { half: 'learner', domain: 'N, pace 30' },
      stages: 90,
      pointAt: 24,
    },
    {
      name: 'two holes',
      about: 'Outside the class the learner is still confident: one index recurs, though it is wrong.',
      values: { half: 'learner', domain: 'N - {3, 6}' },
      stages: 60,
      pointAt: 11,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? new Description(values).shelf() : values.shelf),
  predict(values) {
    if (values.half === 'adversary')
      return tex`If $N$ always answers, it diverges on $\varphi_e$, or it is wrong on a filling of the last hole.`;
    const holes = new Description(values).flawCount;
    if (holes === undefined)
      return 'Exactly one index recurs, on any text. If the target is in the class, both learners succeed.';
    if (holes > 1)
      return 'The target is outside the class. One index recurs all the same: the patch on the first hole.';
    return `The target is in the class, so both learners succeed. The index that recurs is ${holes === 0 ? '$e$ itself' : 'the patch on the hole'}.`;
  },
  construct(run, values) {
    if (values.half === 'learner') {
      const description = new Description(values);
      const reading = onText(run, description.source(), learners);
      const guesses = reading.track({ learn: (guess) => guess });
      drawLearners(reading, guesses);
      judgeLearners(reading, guesses, description);
      return reading;
    }
    const duel = inDuel(run, values.opponent, movingHole);
    drawDuel(duel);
    judgeDuel(duel);
    return duel;
  },
});
