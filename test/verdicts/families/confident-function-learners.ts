// The learners and transformations of Theorems 32 to 42 and 53.
import {
  between,
  computing,
  hidden,
  lateSettling,
  pick,
  program,
  saying,
  shelfOf,
  someDelay,
  someFunction,
  sparseTimes,
} from '../inputs';

const family =
  (entry, common = {}) =>
  (name, make) => ({
    entry,
    name,
    make(random) {
      const { stages = between(random, 90, 250), truths, ...values } = make(random);
      return { values: { ...common, ...values }, stages, truths };
    },
  });

const paths = family('bc-not-confident-tree', { half: 'learner' });
const variants = family('bc-not-confident-markers', { half: 'learner' });
const semantic = family('semantic-confidence-learns-rec');
const lemma = family('double-limit-to-recurring-index');
const oracles = family('oracle-for-confident-rec');
const mixing = family('vacillatory-equals-ex');
const numbering = family('confident-one-one-numbering');

const times = (count, value) => Array(count).fill(value);
const bits = (random, count) => times(count, 0).map(() => random.below(2));
const slipping = (f, place, value = `1 + ${f.formula}`) =>
  `${value} if x == ${hidden(place)} else ${f.formula}`;
const cells = (formula) => `def main(i, j):\n    return ${formula}`;

/** Theorems 35 and 53 share their learner. `name` gives the title of a finding that the entry has. */
const tableOrFirstValue = (entry, name) => {
  const onTarget = (about, make) =>
    family(entry)(about, (random) => {
      const { truths, ...values } = make(random);
      const titled = Object.entries(truths).map(([criterion, truth]) => [name(criterion), truth]);
      return { ...values, truths: Object.fromEntries(titled.filter(([title]) => title)) };
    });
  return [
    onTarget('a support that ends early or late', (random) => {
      const late = random.chance(0.5);
      const zeros = times(late ? between(random, 40, 300) : between(random, 1, 20), 0);
      const truth = late ? 'true' : 'holds';
      return {
        target: `1, 5, ${zeros}, 7, (0)*`,
        truths: {
          confident: truth,
          partial: truth,
          BC: truth,
          'essentially consistent': truth,
          'class consistent': 'refuted',
        },
      };
    }),
    onTarget('a self-describing target with short, long or growing runs of zeros', (random) => {
      const [formula, truth] = pick(random, [
        [`int(x % ${between(random, 2, 8)} == 1)`, 'holds'],
        [`int(x % ${between(random, 30, 150)} == 1)`, 'true'],
        [`int(${sparseTimes(between(random, 3, 9), 2).replace('n -', 'x -')})`, 'true'],
      ]);
      return {
        stages: between(random, 90, 160),
        target: `self: ${formula}`,
        truths: {
          confident: truth,
          partial: truth,
          BC: 'false',
          'essentially consistent': 'holds',
          'class consistent': 'holds',
        },
      };
    }),
    onTarget('a target outside the class', (random) => ({
      target: `${times(between(random, 1, 80), 1)}, (${between(random, 2, 9)}, 0)*`,
      truths: {
        confident: 'holds',
        'essentially consistent': 'excused',
        BC: 'excused',
        'class consistent': 'unrefuted',
      },
    })),
  ];
};

export default [
  paths('a tooth of a comb, or its spine', (random) => {
    const [e, ones] = [random.below(3), random.below(5)];
    // A string that is no run of ones followed by a run of zeros ends in 01 somewhere, and those are forbidden.
    const shelf = shelfOf(...times(e, '{}'), '4N - {0}');
    const [path, truth] = pick(random, [
      [`${times(ones, '1, ').join('')}(0)*`, 'holds'],
      ['(1)*', 'false'],
      [`${times(between(random, 1, 9), 0)}, 1, (0)*`, ({ status, because }) => status === 'holds' || because],
    ]);
    return {
      stages: between(random, 24, 32),
      shelf,
      target: `${[...times(e, 0), 1]}, ${path}`,
      truths: { BC: truth },
    };
  }),
  variants('a last flaw that comes early, late or never', (random) => {
    const [flaws, tail, truth] = pick(random, [
      [between(random, 1, 40), '(0)*', 'holds'],
      [between(random, 60, 400), '(0)*', 'true'],
      [between(random, 1, 40), `(1, ${times(between(random, 1, 60), 0)})*`, 'excused'],
    ]);
    return {
      shelf: 'zero = (0)*',
      target: `0, 0, 1, ${bits(random, flaws)}, ${tail}`,
      truths: { BC: truth },
    };
  }),
  variants('a slow program, with a hole or a late turn', (random) => {
    const stages = between(random, 60, 100);
    const right = random.chance(0.5);
    const odd = right ? `x == ${between(random, 3, 25)}` : `x >= ${hidden(between(random, 33, stages - 1))}`;
    return {
      stages,
      shelf: shelfOf(computing(`None if ${odd} else x % 2`, between(random, 1, 300))),
      target: '0, 0, 1, (1, 0)*',
      truths: { BC: right ? 'holds' : 'fails' },
    };
  }),

  ...tableOrFirstValue('confident-not-bc', (criterion) => !criterion.includes('consistent') && criterion),
  ...tableOrFirstValue(
    'essentially-consistent-not-bc',
    (criterion) => criterion !== 'confident' && `M: ${criterion}`,
  ),

  semantic('an impostor that drops out early, late or beyond the data', (random) => {
    const f = someFunction(random);
    const stages = between(random, 60, 150);
    const place = pick(random, [between(random, 1, 20), between(random, 33, 2 * stages)]);
    const names = ({ status, text }) => status === 'holds' && text.includes('⟦1⟧');
    return {
      stages,
      target: f.formula,
      shelf: shelfOf(slipping(f, place, pick(random, [undefined, 'None']))),
      truths: {
        'one function recurs': (finding) => names(finding) || (place > 20 && finding.status === 'unknown'),
      },
    };
  }),
  semantic('a slow target, under either rule', (random) => ({
    stages: between(random, 30, 60),
    target: computing(someFunction(random).formula, between(random, 50, 1500)),
    rule: pick(random, ['repaired', 'as printed']),
    truths: { 'one function recurs': 'true' },
  })),

  lemma('rows that go astray, few or many', (random) => {
    const [limit, few] = [random.below(3), random.chance(0.5)];
    const astray = few ? random.below(6) : between(random, 15, 60);
    const truth = few ? 'holds' : 'true';
    const names = (finding) =>
      finding.status === 'holds' ? finding.text.includes(`copy of ⟦${limit}⟧`) : !few && finding.because;
    return {
      stages: between(random, 50, 80),
      approximation: cells(`${limit} if i >= ${astray} and j >= ${random.below(4)} else ${(limit + 1) % 3}`),
      truths: { 'double limit': 'holds', 'h: confident': truth, 'h: names the limit': names },
    };
  }),
  lemma('rows that settle ever later', (random) => ({
    stages: between(random, 50, 80),
    approximation: cells(`2 if j >= ${between(random, 1, 4)} * i else i % 2`),
    truths: { 'double limit': 'holds', 'h: confident': 'true', 'h: names the limit': 'true' },
  })),
  lemma('no double limit', (random) => ({
    stages: between(random, 50, 80),
    approximation: cells(
      pick(random, [
        `i // ${between(random, 2, 70)} % 2`,
        'j % 2',
        `1 if i < ${between(random, 5, 90)} else i % 3`,
      ]),
    ),
    truths: { 'double limit': 'fails', 'h: names the limit': 'false' },
  })),

  oracles('a quick target on the shelf', (random) => ({
    stages: between(random, 200, 300),
    target: someFunction(random).formula,
    truths: { confident: 'holds', partial: 'holds' },
  })),
  oracles('what the stand-ins are slow to find, or miss', (random) => {
    const f = someFunction(random);
    return {
      stages: between(random, 40, 120),
      target: f.formula,
      ...pick(random, [
        { target: computing(f.formula, between(random, 100, 3000)) },
        { shelf: shelfOf(slipping(f, between(random, 10, 150))) },
        { shelf: shelfOf(slipping(f, between(random, 10, 150), 'None')), filler: '1' },
        { place: 'off the shelf' },
      ]),
      truths: { confident: 'true', partial: 'true' },
    };
  }),

  mixing('a right learner with flawed early guesses', (random) => {
    const f = someFunction(random);
    const stages = between(random, 90, 200);
    const late = random.chance(0.5);
    const gap = program([`while x == ${random.below(30)}:`, '    pass', `return ${f.formula}`]);
    return {
      stages,
      target: f.formula,
      shelf: shelfOf(
        slipping(f, late ? between(random, stages >> 1, 2 * stages) : between(random, 1, 40)),
        gap,
      ),
      opponent: saying('n - 1 if n < 3 else pad(2, n % 2)'),
      truths: { 'M: Vac': 'holds', 'N: Ex': late ? 'true' : 'holds' },
    };
  }),
  mixing('a learner that is never right', (random) => {
    const f = someFunction(random);
    const stages = between(random, 60, 120);
    const [guess, truth] = pick(random, [
      [slipping(f, between(random, 33, stages - 1)), 'excused'],
      ['{}', ({ status, because }) => status !== 'holds' && because],
    ]);
    return {
      stages,
      target: pick(random, [f.formula, computing(f.formula, someDelay(random))]),
      shelf: shelfOf(guess),
      opponent: saying('0'),
      truths: { 'M: Vac': 'fails', 'N: Ex': truth },
    };
  }),

  numbering('a second name that is given up, or never is', (random) => {
    const stages = between(random, 100, 200);
    const [opponent, truth] = pick(random, [
      [saying(`pad(data[0], 1) if n <= ${between(random, 33, stages >> 1)} and n % 2 else data[0]`), 'holds'],
      [lateSettling('data[0]', 'data[0]', between(random, 1, 35)), 'holds'],
      [saying(`pad(data[0], int(n > ${between(random, 0, 30)}) * (n % 2))`), 'excused'],
      [saying(`pad(data[0], int(${sparseTimes(between(random, 6, 11), 2)}))`), 'excused'],
    ]);
    return {
      stages,
      opponent,
      target: `self: ${someFunction(random).formula}`,
      truths: {
        'one-one': truth,
        'N: confident': truth,
        'N: partial': truth === 'holds' ? truth : undefined,
      },
    };
  }),
  numbering('two names for a function that the data leave', (random) => {
    const repeats = random.chance(0.5);
    return {
      target: `${times(between(random, 2, 9), 0)}, (1)*`,
      opponent: saying(
        `pad(0, n % 2) if data[-1] == 0${repeats ? '' : ` and n < ${between(random, 33, 60)}`} else 3`,
      ),
      truths: { 'one-one': repeats ? 'excused' : 'holds', 'N: confident': 'holds', 'N: partial': 'holds' },
    };
  }),
];
