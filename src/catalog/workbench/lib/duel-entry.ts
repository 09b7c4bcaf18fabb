import { defineEntry, follow, writtenParameter } from '../../../kit/entry';
import { conjecture, END_OF_STAGE, offer, PAUSE, step } from '../../../kit/mathematics';
import type { Adversary, Learner, Workspace } from '../../../kit/mathematics';
import { writtenAdversary } from '../../../kit/parsing';
import { monitor, UNKNOWN_TARGET, type Monitor } from '../../../kit/verdicts';
import { datumName, line, plain, type Proof } from '../../../kit/words';
import { aimOf, AIMS } from './aims';
import { classOf } from './class-parameter';
import { CRITERIA } from './criteria';
import { guessesAgainstData } from './duel-chart';
import { STARTER_ADVERSARIES } from './starter-adversaries';
import { benchParameters, SHELVES } from './starters';
import type { Reading } from './target-class';
import { LEARNER_LINES, watchLearner } from './watching';

function* duel({ machine }: Workspace, adversary: Adversary, learner: Learner) {
  const [source, state] = [adversary.start(machine), learner.start(machine)];
  for (let index: number | undefined; ; yield END_OF_STAGE) {
    const datum: number = yield* source.next(index);
    yield offer(datum);
    yield step('show', { datum });
    index = yield* state.next(datum);
    yield conjecture(index);
    yield step('guess', { index });
  }
}

const proof: Proof<typeof duel> = {
  show: line('Run your adversary on the data and the conjectures so far.', ({ datum }) =>
    datum === PAUSE ? 'The adversary pauses.' : `The adversary shows ${datumName(datum)}.`,
  ),
  ...LEARNER_LINES,
};

const WORDS = {
  set: {
    noun: 'languages',
    order: 7,
    result: 'the next datum, or `None` for a pause',
    looks: '`phi(e, x, steps)` or `W(e, steps)`',
  },
  function: { noun: 'functions', order: 8, result: 'the next value', looks: '`phi(e, x, steps)`' },
};

const PRESETS = {
  set: [
    {
      name: 'Gold’s adversary',
      about:
        'Each guess leaves the next number out, so the adversary shows it. If that goes on, the text is for ℕ.',
      values: {
        adversary: 'Gold’s adversary',
        opponent: 'the data so far',
        class: 'finite sets and N',
        aim: 'BC',
      },
    },
    {
      name: 'a bold learner',
      about:
        'After five numbers this learner says ℕ, and never sees a sixth. No datum refutes that guess, so the judge cannot tell.',
      values: {
        opponent: `def learner(data):
    numbers = set(data) - {None}
    return finite(numbers) if len(numbers) < 5 else cofinite([])`,
      },
    },
    {
      name: 'again and again',
      about: 'The adversary lets each guess stand for four stages, and then forces a mind change.',
      values: {
        adversary: 'wait and upset',
        opponent: 'up to the largest',
        class: 'all r.e. sets',
        aim: 'Ex',
      },
    },
  ],
  function: [
    {
      name: 'the diagonaliser',
      about:
        'Each guess predicts the next value, and the adversary gives another. The errors form a diagonal.',
      values: {
        adversary: 'the diagonaliser',
        opponent: 'the last value for ever',
        class: 'all 0/1-valued recursive functions',
        aim: 'BC',
      },
    },
    {
      name: 'again and again',
      about: 'The adversary lets each guess stand for four stages, and then forces a mind change.',
      values: { adversary: 'wait and upset', aim: 'Ex' },
    },
    {
      name: 'a stubborn learner',
      about: 'This learner never changes its mind, so its one guess soon contradicts its own data.',
      values: { opponent: 'stops at a zero', aim: 'consistent' },
    },
  ],
};

const NO_TARGET = 'The adversary has not said what its text is for.';

/** The judge's advice to fix a target is for a typed text. */
const withoutAdvice =
  (watch: Monitor): Monitor =>
  (look) => {
    const finding = watch(look);
    return finding && { ...finding, text: finding.text.replace(UNKNOWN_TARGET, NO_TARGET) };
  };

/** A user's adversary against any learner. No target is known, so only the data speak. */
export const duelEntry = (reading: Reading) =>
  defineEntry({
    title: `Duel with a learner for ${WORDS[reading].noun}`,
    kind: 'duel',
    sources: ['Workbench', 'criteria of Gao 2012, Definitions 4 and 5'],
    order: WORDS[reading].order,
    reading,
    blurb: `Write an adversary that chooses each datum after seeing the guesses of a learner for ${WORDS[reading].noun}.`,
    statement: 'Write an adversary that makes up a [[text]] as it goes, and set it on any [[learner]].',
    idea: 'A learner must succeed on every text for its class, even one made to spite it. An adversary looks at each guess and then chooses the next datum. No target is fixed beforehand, so the data can speak against a guess, but never show that it is right.',
    proof,
    notable: 'the learner changes its mind',
    cost: 'That of your adversary and your learner. It is linear, and quadratic if one of them rereads or changes its lists.',
    playable: true,
    bench: ['adversary', 'opponent', 'class', 'aim'],
    parameters: {
      adversary: writtenParameter(
        'Your adversary',
        `Define \`adversary(data, guesses)\` to return ${WORDS[reading].result}. \`guesses[n]\` is the index conjectured after \`data[n]\`; look into one with ${WORDS[reading].looks}. Globals last from call to call.`,
        STARTER_ADVERSARIES[reading],
        'an adversary',
        (source) => writtenAdversary(source, reading),
      ),
      ...benchParameters(reading),
    },
    presets: PRESETS[reading].map((preset) => ({
      ...preset,
      values: { ...preset.values, shelf: SHELVES[reading] },
      stages: 120,
      pointAt: 12,
    })),
    shelf: (values) => values.shelf,
    family: (values) => classOf(reading, values.class).family,

    predict: (values) =>
      classOf(reading, values.class).has(undefined)
        ? `Whatever text the adversary makes is for a member of the class, so it wins if the learner misses the aim (${plain(values.aim)}).`
        : `The adversary wins if the learner misses the aim (${plain(values.aim)}) and the text is for a member of the class. The run does not check the second: that is for you to argue.`,

    construct(run, values) {
      const moves = follow(run, duel, values.adversary, values.opponent);
      moves.flagMindChanges();
      const [outputs, standard] = [moves.outputs(), { reading, target: undefined }];
      const background = { inClass: classOf(reading, values.class).has(undefined) };
      const { verdicts, others, mindChanges } = watchLearner(
        run,
        outputs,
        { reading, usual: AIMS[reading].map((aim) => CRITERIA[aim]), aim: aimOf(values.aim) },
        (criterion) => withoutAdvice(monitor(criterion, outputs, standard, background)),
      );
      run.show(
        {
          title: 'The guesses against the data',
          caption: 'Each row is one of the latest guesses, at the places near the newest data.',
          view: guessesAgainstData(outputs, standard),
        },
        mindChanges,
        verdicts,
        others,
      );
      return moves;
    },
  });
