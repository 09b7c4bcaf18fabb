import { between, computing, lateSettling, pick, saying, shelfOf } from '../inputs';

const family = (name, make) => ({
  entry: 'gold-not-bc',
  name,
  make(random) {
    const { stages = between(random, 60, 250), truth, ...values } = make(random);
    return { values, stages, truths: { case: truth } };
  },
});

/** The text that the adversary settles on is one for {0, …, top}. */
const stuckAt = (top) => (finding) => finding.course === 'stuck' && finding.text.includes(`$${top}$`);

export default [
  family('a constant learner', (random) => {
    const hole = between(random, 1, 12);
    return pick(random, [
      { opponent: saying(`cofinite([${hole}])`), truth: stuckAt(Number(hole === 1)) },
      { opponent: saying(`finite([0, ${hole + 1}])`), truth: stuckAt(hole) },
      { opponent: saying('finite([])'), truth: 'rising' },
    ]);
  }),
  family('a learner that settles late', (random) => {
    const until = between(random, 2, 25);
    return { opponent: lateSettling('finite(data)', 'cofinite([])', until), truth: stuckAt(until) };
  }),
  family('a learner that waits ever longer', (random) => ({
    opponent: saying(
      `finite(data) if data[-${between(random, 1, 3)}:].count(None) >= 1 and n % ${between(random, 2, 7)} == 0 else cofinite([])`,
    ),
    truth: 'rising',
  })),
  family('slow programs for all numbers', (random) => ({
    shelf: shelfOf(
      computing('0', between(random, 30, 300))
        .replace('main(x)', 'main(n, x)')
        .replace(/range\((\d+)\)/, 'range($1 * n)'),
    ),
    opponent: saying('smn(0, n)'),
    truth: 'not rising',
    stages: between(random, 200, 500),
  })),
];
