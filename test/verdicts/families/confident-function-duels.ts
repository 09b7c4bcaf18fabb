// The adversaries of Theorems 32, 34, 35, 39, 53 and 60.
import { accepting, between, computing, hidden, pick, saying, shelfOf, someFinite } from '../inputs';

const family = (entry, title) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 60, 200), truth, ...values } = make(random);
    return { values, stages, truths: { [title]: truth } };
  },
});

const tree = family('bc-not-confident-tree', 'case');
const markers = family('bc-not-confident-markers', 'case');
const twins = family('two-functions-beat-confident', 'case');
const reduction = family('confidence-needs-high2-oracle', 'answer');
const forcing = family('high2-oracle-not-enough', 'returns');

/** The default shelf of the tree has five programs, so a path starts at place 6. */
const onPath = (guess) => `def learner(data):\n    path = data[6:]\n    n = len(path)\n    return ${guess}`;
const stuckOn = (words) => (finding) => finding.course === 'stuck' && finding.text.includes(words);

const traps = (entry) => {
  const trap = family(entry, 'case');
  return [
    trap('a learner that keeps betting on zeros', (random) => {
      const wait = between(random, 1, 5);
      return { opponent: saying(`table(data) if data[-${wait}:] == [0] * ${wait} else 1`), truth: 'rising' };
    }),
    trap('a learner that stops betting', (random) => ({
      opponent: saying(
        `table(data) if n < ${between(random, 1, 20)} else ${pick(random, [1, 2, 'data[0]'])}`,
      ),
      truth: 'stuck',
    })),
    trap('a learner that bets late, or whose bets are slow', (random) => {
      const wait = between(random, 20, 900);
      return {
        truth: 'not stuck',
        ...pick(random, [
          { opponent: saying(`0 if data[-${wait}:] == [0] * ${wait} else 1`) },
          { opponent: saying('0'), shelf: shelfOf(computing('0', between(random, 1000, 12_000))) },
        ]),
      };
    }),
  ];
};

export default [
  tree('a learner that settles', (random) => {
    const [d, until] = [random.below(3), random.below(12)];
    return {
      stages: between(random, 40, 70),
      opponent: onPath(`${d} if n > ${until} else ${random.below(4)}`),
      truth: stuckOn(`⟦${d}⟧`),
    };
  }),
  tree('a guess that returns at other times on each path', (random) => {
    const [d, period] = [random.below(2), between(random, 2, 3)];
    return {
      stages: between(random, 40, 70),
      opponent: onPath(`${d} if (n + path[0]) % ${period} == 0 else 50 + n`),
      truth: stuckOn(`⟦${d}⟧`),
    };
  }),
  tree('a path on which nothing recurs', (random) => ({
    stages: between(random, 20, 40),
    opponent: onPath(`(path + [0]).index(0) + ${random.below(2)}`),
    truth: 'rising',
  })),
  tree('a constant guess that outgrows the cap', (random) => ({
    opponent: onPath(between(random, 8, 90)),
    cap: String(between(random, 16, 256)),
    truth: ({ status }) => status === 'unknown',
  })),

  markers('a few gaps', (random) => {
    const gaps = someFinite(random, 5, 15);
    return { set: `N - {${gaps}}`, truth: stuckOn(`Marker $${gaps.length + 1}$`) };
  }),
  markers('a late gap or a late member', (random) => {
    const gaps = someFinite(random, 4, 15);
    const late = between(random, 40, 400);
    const [set, count] = pick(random, [
      [`N - {${gaps}, ${late}}`, gaps.length + 1],
      [`N - {${gaps}}, 16 at ${late}`, gaps.length],
      [`N - {${gaps}}, pace ${between(random, 2, 9)}`, gaps.length],
      [`x not in [${gaps}]`, gaps.length],
    ]);
    return {
      set,
      truth: (finding) => finding.status === 'early' || stuckOn(`Marker $${count + 1}$`)(finding),
    };
  }),
  markers('more gaps than columns', (random) =>
    pick(random, [
      { set: `${between(random, 2, 5)}N`, truth: 'rising' },
      { set: `N - {0..${between(random, 7, 20)}}`, truth: ({ status }) => status === 'unknown' },
    ]),
  ),

  ...traps('confident-not-bc'),
  ...traps('essentially-consistent-not-bc'),

  twins('a guess that is easily regained', (random) => {
    const value = between(random, 0, 4);
    return {
      stages: between(random, 30, 80),
      starts: `${value + 1} | ${value}`,
      opponent: saying(`0 if data[-1] == ${value} else pad(1, n)`),
      truth: 'rising',
    };
  }),
  twins('a guess that only a large value or a long run regains', (random) => {
    const [value, run] = [between(random, 8, 50), between(random, 4, 8)];
    return {
      stages: between(random, 20, 60),
      truth: 'not stuck',
      ...pick(random, [
        { starts: String(value), opponent: saying(`0 if data[-1] >= ${hidden(value)} else 1`) },
        {
          starts: String(Array(run).fill(2)),
          opponent: saying(`0 if data[-${run}:] == [2] * ${run} else 1`),
        },
      ]),
    };
  }),
  twins('a guess that is given up', (random) => ({
    stages: between(random, 40, 80),
    starts: String(random.below(9)),
    opponent: saying(`0 if n < ${between(random, 2, 12)} else 1`),
    truth: 'stuck',
  })),

  reduction('a last guess that is not the one that recurs', (random) => {
    const length = between(random, 30, 50);
    const [guess, truth] = pick(random, [
      [`5 if n < ${length} else table(data)`, ({ text }) => text.includes('“coinfinite”')],
      ['table(data) if data[-1] else splice(data, 5)', ({ status }) => status === 'unknown'],
      ['1', ({ text, because }) => text.includes('“coinfinite”') && because],
      ['6', ({ status }) => status === 'unknown'],
    ]);
    return {
      set: `N - {${someFinite(random, 3, 6)}}`,
      length: String(length),
      shelf: shelfOf('{}', '{}', '{}', '{}', '1', accepting('False')),
      opponent: saying(guess),
      truth,
    };
  }),

  forcing('a learner that needs a run of ones, and one more bit of the oracle', (random) => {
    const [run, depth, bit] = [between(random, 1, 4), between(random, 1, 3), random.below(2)];
    // It says e only once the oracle has shown a 1, so the empty set dodges every time, and ℕ never does.
    const count = bit * depth;
    return {
      opponent: `def guess(data, A):\n    if 1 in A:\n        return int(data[-${run}:] == [1] * ${run})`,
      oracle: `(${bit})*`,
      depth: String(depth),
      truth: ({ text }) => new RegExp(`takes ${count} of .* and ${count} for`).test(text),
    };
  }),
];
