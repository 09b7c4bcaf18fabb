import { counts, raster } from '../../../kit/charts';
import { defineEntry, onText, text } from '../../../kit/entry';
import { conjecture, step, upTo, type Learner, type OnText } from '../../../kit/mathematics';
import { monitor } from '../../../kit/verdicts';
import { datumName, line, plain, type Proof } from '../../../kit/words';
import { aimOf, AIMS } from './aims';
import { clashOf, classOf, targetParameter, trialOf } from './class-parameter';
import { APPROXIMATIONS, CRITERIA } from './criteria';
import { benchParameters, BREAKER_STAGES, SHELVES } from './starters';
import type { Reading } from './target-class';
import { LEARNER_LINES, watchLearner } from './watching';

function* reader({ text, machine }: OnText, learner: Learner) {
  const state = learner.start(machine);
  for (;;) {
    const datum = yield* text.next();
    yield step('read', { datum });
    const index = yield* state.next(datum);
    yield conjecture(index);
    yield step('guess', { index });
  }
}

const proof: Proof<typeof reader> = {
  read: line('Read the next datum of the [[text]].', ({ datum }) => `The datum is ${datumName(datum)}.`),
  ...LEARNER_LINES,
};

const WORDS = {
  set: { noun: 'languages', order: 1, breaker: 'break-language-learner', duel: 'duel-language-learner' },
  function: { noun: 'functions', order: 2, breaker: 'break-function-learner', duel: 'duel-function-learner' },
};

const CARRIED = ['opponent', 'class', 'aim', 'shelf'];

const PRESETS = {
  set: [
    {
      name: 'finite sets',
      about: 'This learner names the data so far, and settles on any finite set.',
      values: {
        opponent: 'the data so far',
        class: 'finite sets',
        aim: 'Ex',
        target: '{1, 3, 4, 8}',
        text: 'shuffled 3, repeats 40%',
      },
    },
    {
      name: 'Gold’s class',
      about: 'This one is a confident partial learner. It is not BC, and not conservative.',
      values: { opponent: 'N on a new number', class: 'finite sets and N', aim: 'BC', target: 'N' },
    },
    {
      name: 'your own class',
      about:
        'The class is a program, and the learner names its members. Change either, or choose another member.',
      values: { opponent: 'the least progression', class: 'progressions', target: 'member(pair(1, 4))' },
    },
    {
      name: 'a U-turn',
      about:
        'The learner is right, then says ℕ, and then is right again. That breaks every restriction but one.',
      values: { opponent: 'N on a change', aim: 'non-U-shaped', target: '{0, 2}', text: '0, 2, 2, 0, (0)*' },
    },
    {
      name: 'one guess',
      about: 'Each set has two members, so the learner can say “?” until it has seen both.',
      values: {
        opponent: 'waits for two',
        class: 'sets of two',
        aim: 'Fin',
        target: 'member(pair(3, 4))',
        text: 'delay 3 until 9',
      },
    },
  ],
  function: [
    {
      name: 'finite support',
      about: 'This learner continues the data with zeros.',
      values: {
        opponent: 'tables',
        class: 'finite support',
        aim: 'Ex',
        target: '3, 0, 1, 0, 0, 4, (0)*',
        text: 'canonical',
      },
    },
    {
      name: 'a period',
      about: 'On a periodic function the tables are consistent, and never right.',
      values: { class: 'eventually periodic', aim: 'partial', target: '2, (0, 1)*' },
    },
    {
      name: 'your own class',
      about: 'The class is a program, and the learner goes through its members in order.',
      values: { opponent: 'the first that fits', class: 'intervals', target: 'member(pair(4, 5))' },
    },
    {
      name: 'one anomaly',
      about: 'The learner stops at the first zero, and so misses one late value for ever.',
      values: { opponent: 'stops at a zero', aim: 'Ex with 1 anomaly', target: '3, 1, 0, 0, 4, (0)*' },
    },
  ],
};

/** A user's learner on one text, under every criterion. */
export const tryEntry = (reading: Reading) =>
  defineEntry({
    title: `Try a learner for ${WORDS[reading].noun}`,
    kind: 'learner',
    sources: ['Workbench', 'criteria of Gao 2012, Definitions 4 and 5'],
    order: WORDS[reading].order,
    reading,
    blurb: `Write a learner for ${WORDS[reading].noun}, and see it judged by every criterion at once.`,
    statement:
      'Write a [[learner]], choose a class and a text, and see which criteria the run bears out so far.',
    idea: 'A criterion speaks of all texts and of the limit, and a run shows the start of one text. So a run can refute, and can never prove. When your learner looks right, ask for a text that breaks it.',
    proof,
    notable: 'a new index',
    cost: 'That of your learner. One that keeps a state is linear; one that rereads its data is quadratic.',
    bench: ['opponent', 'class', 'aim', 'target', 'text'],
    sequels: [
      {
        label: 'Find a text that breaks it',
        entry: WORDS[reading].breaker,
        keys: CARRIED,
        stage: BREAKER_STAGES - 1,
      },
      { label: 'Write an adversary', entry: WORDS[reading].duel, keys: CARRIED, stage: 12 },
    ],
    parameters: { ...benchParameters(reading), target: targetParameter(reading), text: text(reading) },
    presets: PRESETS[reading].map((preset) => ({
      ...preset,
      values: { ...preset.values, shelf: SHELVES[reading] },
      stages: 120,
      pointAt: 24,
    })),
    clash: (values) => clashOf(reading, values),
    shelf: (values) => values.shelf,
    family: (values) => classOf(reading, values.class).family,

    predict(values) {
      const { source, inClass } = trialOf(reading, values);
      const name = plain(source.target?.name(String) ?? '');
      if (inClass === undefined || !source.target)
        return 'No theorem speaks of your learner. Whether this target is in its class cannot be read off.';
      return inClass
        ? `The target (${name}) is in the class, so a learner for the class must succeed here.`
        : `The target (${name}) is outside the class. Only confidence, consistency and being set-driven bind the learner here.`;
    },

    construct(run, values) {
      const { source, inClass } = trialOf(reading, values);
      const moves = onText(run, source, reader, values.opponent);
      const outputs = moves.outputs();
      moves.on({ guess: ({ index }) => outputs.occurrences.count(index) === 1 && run.flag() });
      const usual = [
        ...AIMS[reading].map((aim) => CRITERIA[aim]),
        ...(reading === 'set' ? APPROXIMATIONS : []),
      ];
      const background = { inClass };
      const { verdicts, others, mindChanges } = watchLearner(
        run,
        outputs,
        { reading, usual, aim: aimOf(values.aim) },
        (criterion) => monitor(criterion, outputs, source, background),
      );
      run.show(
        verdicts,
        {
          title: 'How often each hypothesis is output',
          caption: 'A bar that is wholly pale has stopped growing.',
          view: counts(outputs, { most: 5 }),
        },
        {
          title: 'Conjectures against the target',
          caption: 'Each row is one of the latest conjectures.',
          view: raster(outputs, source, { rows: 5, places: () => upTo(12) }),
        },
        { ...mindChanges, gained: true },
        others,
      );
      return moves;
    },
  });
