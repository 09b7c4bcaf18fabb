import { count, defineEntry, follow, picked, type Parameter } from '../../../kit/entry';
import { grouped, plain } from '../../../kit/words';
import { impossibility } from './adversaries';
import { LONGEST } from './outcome';
import { search } from './search';
import { drawSearch, judgeSearch, proof } from './search-report';
import { benchParameters, BREAKER_STAGES, SHELVES } from './starters';
import type { Reading } from './target-class';
import { tryEntry } from './try-entry';

/** Keeps what was typed, to hand on to other entries. */
const typed = (parameter: Parameter): Parameter<string> => ({
  ...parameter,
  gloss: undefined,
  parse: (source, reading) => (
    parameter.parse(source, reading),
    picked(parameter.options ?? [], source)?.source ?? source
  ),
});

const PRESETS = {
  set: [
    {
      name: 'a near miss',
      about:
        'This learner only compares each datum with the one before. The search soon finds a text on which that goes wrong.',
      values: { opponent: 'N on a change', class: 'finite sets and N', aim: 'partial' },
      pointAt: 1,
    },
    {
      name: 'an adversary',
      about: 'No learner is BC on Gold’s class, so his adversary applies.',
      values: { opponent: 'N on a new number', aim: 'BC' },
      pointAt: 1,
    },
    {
      name: 'a right learner',
      about: 'Nothing breaks this one, and the search says only that it found nothing.',
      values: { opponent: 'the data so far', class: 'finite sets', aim: 'Ex' },
      pointAt: 39,
    },
    {
      name: 'order matters',
      about: 'No one text shows that this learner is not set-driven. The search finds two with one content.',
      values: { opponent: 'a copy for the first datum', class: 'finite sets', aim: 'set-driven' },
      pointAt: 4,
    },
  ],
  function: [
    {
      name: 'a near miss',
      about: 'This learner takes the first zero for the end. The search finds a function that goes on.',
      values: { opponent: 'stops at a zero', class: 'finite support', aim: 'class consistent' },
      pointAt: 4,
    },
    {
      name: 'an adversary',
      about: 'No learner is BC on all recursive functions.',
      values: { opponent: 'tables', class: 'all recursive functions', aim: 'BC' },
      pointAt: 1,
    },
    {
      name: 'a right learner',
      about: 'Nothing breaks this one, and the search says only that it found nothing.',
      values: { opponent: 'tables', aim: 'Ex' },
      pointAt: 39,
    },
  ],
};

/** "Find a text that breaks it." Each stage is a whole run of another entry. */
export function breakEntry(reading: Reading) {
  const noun = reading === 'set' ? 'language' : 'function';
  const common = benchParameters(reading);
  const bench = { id: `try-${noun}-learner`, entry: tryEntry(reading), reading };
  return defineEntry({
    title: `Break a learner for ${noun}s`,
    kind: 'construction',
    sources: ['Workbench'],
    order: reading === 'set' ? 3 : 4,
    blurb: 'Set the catalog’s adversaries and a seeded search on your learner.',
    statement: 'Look for a [[text]] on which your learner misses its aim, and link to the run that shows it.',
    idea: 'Where a theorem says that no learner can succeed, its adversary builds the bad text. Elsewhere there is only search, from simple texts to harder ones. Finding nothing means only that the learner passed these runs.',
    proof,
    notable: 'something breaks the learner',
    cost: `Each stage runs your learner for up to ${grouped(LONGEST)} stages.`,
    bench: ['opponent', 'class', 'aim', 'budget', 'seed'],
    parameters: {
      ...common,
      opponent: typed(common.opponent),
      shelf: typed(common.shelf),
      budget: count('Budget', 'How many texts to try.', 1, 10_000),
      seed: count('Seed', 'For the generator of targets and texts.', 0, 2 ** 31 - 1),
    },
    presets: PRESETS[reading].map((preset) => ({
      ...preset,
      values: { ...preset.values, shelf: SHELVES[reading], budget: '40', seed: '1' },
      stages: BREAKER_STAGES,
    })),
    predict(values) {
      const reason = impossibility(reading, values);
      return reason
        ? `No learner meets this aim on this class, so some text breaks yours. ${plain(reason)}`
        : 'Nothing in the catalog or on the map rules out this aim on this class. Your learner may be right.';
    },
    construct(run, values) {
      const moves = follow(run, search, bench, values);
      drawSearch(moves, reading);
      judgeSearch(moves, reading, values);
      return moves;
    },
  });
}
