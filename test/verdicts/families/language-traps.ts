// The duels against conservativeness: Theorems 26, 29 and 31.
import { accepting, between, computing, pick, saying, shelfOf, someText } from '../inputs';

const family = (entry, name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 50, 110), truths, ...values } = make(random);
    return { values, stages, truths };
  },
});

const isDecided = ({ status }) => status === 'exact' || status === 'refuted';
const willBeDecided = (finding) => isDecided(finding) || finding.status === 'early';

/** It says program 0 after so many data, and otherwise the data. */
const boldAt = (length) => saying(`0 if n == ${length} else finite(data)`);

const overhangs = (entry, explained) => [
  family(entry, 'one bold guess', (random) => ({
    shelf: 'N',
    opponent: boldAt(between(random, 1, 45)),
    truths: { case: isDecided, ...(explained && { 'M: Ex': 'true' }) },
    ...(explained && { branch: pick(random, ['the small set', 'the large set']) }),
  })),
  family(entry, 'a slow bold guess', (random) => ({
    shelf: shelfOf(computing('0', between(random, 200, 9000))),
    opponent: boldAt(between(random, 1, 6)),
    truths: { case: willBeDecided, ...(explained && { 'M: Ex': 'true' }) },
  })),
  family(entry, 'guesses that cover nothing', (random) => ({
    shelf: shelfOf(accepting(`x % 2 == ${random.below(2)} and x > ${between(random, 5, 40)}`)),
    opponent: pick(random, [boldAt(between(random, 1, 40)), saying('0'), saying('cofinite([data[0]])')]),
    truths: { case: 'stuck', ...(explained && { 'M: Ex': 'holds' }) },
  })),
];

/** Program e is on the shelf, and enters K at about the stage `halts`, or never. */
function halting(e, halts) {
  return shelfOf(...Array(e).fill('empty'), halts ? `N, ${e} at ${50 * halts}` : 'empty');
}

const explainer = (entry, large, small) =>
  family(entry, 'the Ex learner on a text', (random) => {
    const [e, d] = [between(random, 0, 3), between(random, 2, 5)];
    return {
      half: 'learner',
      text: someText(random),
      stages: between(random, 100, 150),
      ...pick(random, [
        { shelf: halting(e, between(random, 8, 20)), target: small(e, d), truths: { Ex: 'holds' } },
        { shelf: halting(e, between(random, 21, 900)), target: small(e, d), truths: { Ex: 'true' } },
        { shelf: halting(e, random.below(8)), target: large(e), truths: { Ex: 'holds' } },
        { shelf: halting(e, random.below(2)), target: small(e, d), truths: { Ex: 'excused' } },
      ]),
    };
  });

const FREE = 'conservative-needs-free-hypotheses';
const free = (condition, delay = 0) => ({
  space: 'any r.e. index',
  shelf: shelfOf(accepting(condition, delay)),
  opponent: saying('0'),
});

export default [
  ...overhangs('gold-not-conservative', false),
  ...overhangs('ex-not-conservative', true),
  explainer(
    'ex-not-conservative',
    (e) => `[${e}, inf)`,
    (e, d) => `{${e}..${e + d}}`,
  ),
  explainer(
    FREE,
    (e) => `{${3 * e}} ∪ 3N + 1 ∪ 3N + 2`,
    (e, d) => `{${3 * e}, ${Array.from({ length: d + 1 }, (_, x) => 3 * x + 1)}} ∪ 3N + 2`,
  ),
  family(FREE, 'a late guess from the class', (random) => {
    const [rule, branch] = [
      pick(random, ['repaired', 'as printed']),
      pick(random, ['the small set', 'the large set']),
    ];
    const isRestless = rule === 'as printed' && branch === 'the large set';
    return {
      rule,
      branch,
      opponent: saying(`pair(data[0] // 3 + (n < ${between(random, 1, 60)}), 0)`),
      truths: { case: 'refuted', 'M: Ex': isRestless ? 'false' : 'true' },
    };
  }),
  family(FREE, 'free guesses', (random) =>
    pick(random, [
      { ...free('x >= 0'), truths: { case: 'rising' } },
      { ...free('x >= 0', `${between(random, 5, 40)} * x`), truths: { case: 'not stuck' } },
      { ...free(`x < ${between(random, 20, 50)}`), truths: { case: 'stuck' } },
      { ...free(`x < ${between(random, 51, 280)}`), truths: { case: 'not rising' } },
      { ...free('x != 1'), truths: { case: 'stuck' } },
    ]),
  ),
];
