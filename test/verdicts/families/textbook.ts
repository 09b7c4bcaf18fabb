// The textbook criteria, on the user's own learner.
import {
  between,
  computing,
  deciding,
  hidden,
  pick,
  saying,
  shelfOf,
  someDelay,
  someFinite,
  someFunction,
  someSet,
  someText,
} from '../inputs';

const all = (titles, truth) => Object.fromEntries(titles.map((title) => [title, truth]));
const MONOTONICITIES = ['strong-monotonic', 'monotonic', 'weak-monotonic'];
const RETURNS = ['decisive', 'non-U-shaped'];

const family = (entry, widest, text) => (name, make) => ({
  entry,
  name,
  make(random) {
    const stages = between(random, 90, 400);
    const { truths, ...values } = make(random, stages);
    return { values: { class: widest, text: text(random), ...values }, stages, truths };
  },
});

const onSets = family('try-language-learner', 'all r.e. sets', someText);
const onFunctions = family('try-function-learner', 'all recursive functions', () => 'canonical');

export default [
  onSets('a copy of the data, padded or not', (random) => {
    const isPadded = random.chance(0.5);
    return {
      target: isPadded ? `{${someFinite(random)}}` : someSet(random).typed,
      opponent: saying(isPadded ? 'pad(finite(data), n)' : 'finite(data)'),
      truths: {
        ...all([...MONOTONICITIES, ...RETURNS], 'holds'),
        ...all(['set-driven', 'Angluin-conservative'], isPadded ? 'refuted' : 'holds'),
        Fin: 'refuted',
      },
    };
  }),
  onSets('one late slip from a right guess', (random, stages) => {
    const [row, place] = [between(random, 3, stages - 2), hidden(between(random, 33, stages))];
    const isLoss = random.chance(0.5);
    const slip = isLoss ? `x % 2 == 0 and x != 2 * ${place}` : `x % 2 == 0 or x == 2 * ${place} + 1`;
    return {
      target: 'evens',
      shelf: shelfOf('evens', deciding(slip, someDelay(random))),
      opponent: saying(`1 if n == ${row} else ${pick(random, ['0', 'pad(0, n // 7)'])}`),
      truths: {
        ...all(['strong-monotonic', 'Angluin-conservative', ...RETURNS], 'refuted'),
        monotonic: isLoss ? 'refuted' : 'unrefuted',
        'weak-monotonic': 'refuted',
      },
    };
  }),
  onSets('two slow programs for one set, by turns', (random) => {
    const { condition, typed } = someSet(random);
    return {
      target: typed,
      shelf: shelfOf(
        deciding(condition, someDelay(random)),
        deciding(`True and (${condition})`, someDelay(random)),
      ),
      opponent: saying(`n // ${between(random, 10, 40)} % 2`),
      truths: { ...all([...MONOTONICITIES, ...RETURNS], 'true'), 'Angluin-conservative': 'false' },
    };
  }),
  onSets('a long “?”, and then a guess with sparse anomalies', (random, stages) => {
    const [count, most] = [random.below(4), between(random, 2, 3)];
    const holes = Array.from({ length: count }, (_, i) => 10 ** (3 * i + 1) + random.below(9));
    return {
      target: 'N',
      aim: `Ex with ${most} anomalies`,
      opponent: saying(`"?" if n < ${between(random, 2, stages >> 2)} else cofinite([${holes}])`),
      truths: {
        Fin: count === 0 ? 'holds' : 'refuted',
        'Ex¹': count <= 1 ? 'holds' : 'fails',
        [most === 2 ? 'Ex²' : 'Ex³']: count <= most ? 'holds' : 'fails',
        ...all(['Ex*', 'Angluin-conservative', ...MONOTONICITIES, ...RETURNS], 'holds'),
      },
    };
  }),
  onFunctions('a counted number of changes to a slow program', (random, stages) => {
    const { formula } = someFunction(random);
    const [changes, most] = [between(random, 1, 5), between(random, 2, 4)];
    const aim = `Ex with at most ${most} mind changes`;
    return {
      aim,
      target: formula,
      shelf: shelfOf(computing(formula, someDelay(random))),
      opponent: saying(`pad(0, min(${changes}, n // ${between(random, 2, stages >> 4)}))`),
      truths: {
        [aim]: changes > most ? 'refuted' : 'holds',
        ...all(['Ex¹', ...MONOTONICITIES, ...RETURNS], 'holds'),
        'Ex*': 'true',
        'Angluin-conservative': 'refuted',
      },
    };
  }),
  onFunctions('tables of a function that never ends in zeros', (random) => ({
    target: `1 + ${someFunction(random).formula}`,
    opponent: saying('table(data)'),
    truths: {
      ...all(['Angluin-conservative', 'monotonic', 'weak-monotonic', ...RETURNS], 'holds'),
      'strong-monotonic': 'refuted',
      'Ex*': 'fails',
    },
  })),
];
