// The adversaries of Theorems 40 to 68, and the learners of Theorem 54 that simulate theirs.
import { between, computing, pick, saying, shelfOf } from '../inputs';

const family = (entry, common?) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 40, 90), truths, ...values } = make(random);
    return { values: { ...common, ...values }, stages, truths };
  },
});

const status = (wanted) => (finding) => finding.status === wanted;
const ADVERSARY = { half: 'adversary' };

const silentFrom = (length, guess) =>
  `def learner(data):\n    while len(data) > ${length}:\n        pass\n    return ${guess}`;

/** With `byPlace` a guess must exceed a bound that grows with the place, and otherwise all earlier guesses. */
const chases = (on, byPlace) => [
  on('a learner that never collides', (random) => ({
    opponent: saying(pick(random, ['table(data + [1])', 'splice(data, data[0])', '50 * n + data[-1]'])),
    truths: { case: 'rising' },
  })),
  on('a learner that runs out of guesses', (random) => {
    const [small, large] = [between(random, 0, 25), between(random, 200, 5000)];
    const [guess, isLarge] = pick(random, [
      [small, false],
      [large, true],
      [`${large} + n % ${between(random, 2, 7)}`, true],
      [`${large} + min(n, ${between(random, 2, 12)})`, true],
    ]);
    return { opponent: saying(guess), truths: { case: status(isLarge && byPlace ? 'early' : 'exact') } };
  }),
  on('a learner that falls silent', (random) => {
    const length = between(random, 1, 30);
    return {
      opponent: silentFrom(length, 'splice(data, 0)'),
      stages: length + between(random, 1, 5),
      truths: { case: status('searching') },
    };
  }),
];

const movingHole = family('bc-and-confident-not-ex', ADVERSARY);
const contradictor = family('iterative-not-bc', ADVERSARY);
const trunk = family('confident-not-essentially-consistent', ADVERSARY);
const simulators = family('confident-not-essentially-consistent', { half: 'learner' });

/** It overlooks a last value of 1 or 2, that many times. */
const misreading = (random, times) => {
  const value = between(random, 1, 2);
  return saying(`table(data[:-1] if data[-1] == ${value} and data.count(${value}) <= ${times} else data)`);
};

export default [
  ...chases(family('class-consistent-not-consistent', ADVERSARY), true),
  ...chases(family('two-functions-beat-consistent'), true),
  ...chases(family('confident-ex-not-class-consistent', { ...ADVERSARY, proof: 'first zero' }), true),
  ...chases(family('iterative-ex-not-class-consistent', ADVERSARY), true),
  ...chases(family('essentially-not-class-consistent', ADVERSARY), false),
  ...chases(family('neither-consistent-nor-confident', { part: 'consistency' }), false),
  family('ex-not-iterative', ADVERSARY)('a learner with room for some values', (random) => {
    const room = pick(random, [between(random, 1, 35), 10 ** 9]);
    return {
      witness: pick(random, ['repaired', 'as printed']),
      opponent: `def update(last, x, y):\n    return (last or 0) + 1 + y if x < ${room} else last`,
      truths: { case: room < 40 ? status('exact') : 'rising' },
    };
  }),

  movingHole('a learner that commits after some zeros', (random) => {
    const zeros = between(random, 1, 4);
    return {
      opponent: saying(`n + 9 if data[-${zeros}:] == [0] * ${zeros} else 0`),
      truths: { case: 'rising' },
    };
  }),
  movingHole('a constant learner', (random) => {
    const isLarge = random.chance(0.5);
    return {
      opponent: saying(isLarge ? between(random, 200, 5000) : between(random, 0, 12)),
      stages: between(random, 40, 50),
      truths: { case: isLarge ? 'not rising' : 'stuck' },
    };
  }),
  movingHole('a slow program at the hole', (random) => {
    const value = between(random, 5, 99);
    return {
      opponent: saying('0'),
      shelf: shelfOf(computing(value, between(random, 2000, 9000))),
      stages: 20,
      truths: { case: 'stuck', filling: ({ text }) => text.includes(`gives ${value + 1} or more`) },
    };
  }),

  contradictor('a learner that predicts after a block', (random) => {
    const block = between(random, 1, 5);
    return {
      opponent: saying(`table(data) if data[-${block}:] == [data[-1]] * ${block} else 2`),
      stages: between(random, 60, 150),
      truths: { case: 'rising', 'one recurring value': 'holds' },
    };
  }),
  contradictor('a learner that stops predicting', (random) => ({
    opponent: saying(`table(data) if n < ${between(random, 1, 40)} else 2`),
    truths: { case: 'stuck', 'one recurring value': status('unknown') },
  })),
  contradictor('a slow prediction', (random) => ({
    opponent: saying('0'),
    shelf: shelfOf(computing('5', between(random, 300, 9000))),
    truths: { case: 'not stuck', 'one recurring value': 'true' },
  })),

  trunk('a learner that can always be caught', (random) => ({
    opponent: misreading(random, 10 ** 9),
    truths: { case: 'rising' },
  })),
  trunk('a learner that slips a few times', (random) => ({
    opponent: pick(random, [
      misreading(random, random.below(4)),
      saying(`splice(data[:${between(random, 1, 4)}], 2)`),
    ]),
    stages: between(random, 40, 50),
    truths: { case: 'stuck' },
  })),
  trunk('a guess whose wrong values are slow', (random) => ({
    opponent: saying('0'),
    shelf: shelfOf(computing('99', between(random, 3000, 9000))),
    stages: between(random, 12, 24),
    truths: { case: 'not stuck' },
  })),

  simulators('an infinite trunk', (random) => ({
    opponent: misreading(random, 10 ** 9),
    target: 'trunk',
    truths: {
      'union: confident': 'holds',
      'union: partial': 'holds',
      'C₁: Ex': 'holds',
      'C₁: essentially consistent': 'holds',
    },
  })),
  simulators('the last branch', (random) => {
    const slips = random.below(12);
    const truth = slips < 4 ? 'holds' : 'true';
    return {
      opponent: misreading(random, slips),
      target: `branch ${slips}`,
      stages: between(random, 60, 90),
      truths: {
        'union: confident': truth,
        'union: partial': truth,
        'C₂: Ex': truth,
        'C₂: essentially consistent': truth,
      },
    };
  }),
  simulators('a target in neither class', (random) => ({
    // Programs 0 and 1 are constant, 2 is nowhere defined and 3 is N. No trunk or branch of theirs has a 50 at place 1.
    text: `${random.below(4)}, 50, (${random.below(3)})*`,
    opponent: misreading(random, random.below(3)),
    stages: between(random, 40, 60),
    truths: { 'union: confident': 'holds', 'union: partial': 'false', 'C₁: Ex': 'false', 'C₂: Ex': 'false' },
  })),
];
