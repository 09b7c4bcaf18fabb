// Theorems 47, 48, 51, 56 and 57, and Proposition 58.
import {
  familiesOf,
  accepting,
  between,
  computing,
  deciding,
  hidden,
  lateSettling,
  pick,
  program,
  saying,
  shelfOf,
  someFunction,
  sparseTimes,
} from '../inputs';

const on = familiesOf(60, 160);

const triangle = on('class-consistent-not-confident');
const credit = on('bc-to-essentially-consistent');
const bits = on('binary-rec-not-essentially-consistent');
const oracle = on('pa-oracle-essential-consistency');
const numbering = on('consistent-one-one-numbering');
const chooser = on('hyperimmune-weakly-pa-complete');

const faultyAt = ({ formula }, place, value = `1 + ${formula}`) =>
  computing(`${value} if x == ${hidden(place)} else ${formula}`);
const essentially = (truth) => ({ 'essentially consistent': truth, partial: truth });
const isCase =
  (n, mayBeEarly = false) =>
  ({ status, text }) =>
    status === 'early' ? mayBeEarly : text.startsWith(`(${n})`);
const MAJORITY = '1 if 2 * sum(data) > n else 0';
const CONSTANTS = shelfOf('(0)*', '(1)*', '{}');

export default [
  triangle('a few early gaps', (random) => ({
    set: `N - {${pick(random, [[], [1], [2], [0, 3], [2, 4]])}}`,
    filling: `(${random.below(9)}, ${random.below(9)})*`,
    stages: between(random, 130, 200),
    truths: { 'class consistent': 'holds', partial: 'holds' },
  })),
  triangle('a far gap, or a member that comes late', (random) => ({
    set: pick(random, [
      `N - {1, ${between(random, 8, 25)}}`,
      `N - {2}, ${between(random, 3, 6)} at ${between(random, 30, 200)}`,
    ]),
    truths: { 'class consistent': 'holds', partial: 'true' },
  })),
  triangle('a text that leaves θ late', (random) => {
    // With W = ℕ and no rival that answers, θ is 0 everywhere.
    const place = between(random, 40, 700);
    return {
      set: 'N',
      shelf: shelfOf(...Array(45).fill('{}')),
      text: `0, 1, ${Array(place).fill(0)}, 5, (0)*`,
      stages: place + 90,
      truths: {
        'class consistent': ({ status }) => status === 'exempt',
        partial: 'excused',
        target: 'refuted',
      },
    };
  }),

  credit('a BC learner that settles early', (random) => {
    const f = someFunction(random);
    return {
      target: f.formula,
      shelf: shelfOf(computing(f.formula, random.below(5)), `1 + ${f.formula}`),
      opponent: saying(`${pick(random, ['pad(0, n)', 'splice(data, 0)'])} if n > ${random.below(9)} else 1`),
      truths: { 'M: BC': 'holds', ...essentially('holds') },
    };
  }),
  credit('wrong guesses with much credit, and slow right ones', (random) => {
    const f = someFunction(random);
    const delay = pick(random, [0, between(random, 100, 900), `${between(random, 2, 9)} * x`]);
    return {
      target: f.formula,
      shelf: shelfOf(computing(f.formula, delay), faultyAt(f, between(random, 5, 250))),
      opponent: lateSettling(1, 'pad(0, n)', between(random, 1, 25)),
      truths: { 'M: BC': 'holds', ...essentially('true') },
    };
  }),
  credit('a learner that copies the data', (random) => {
    const f = someFunction(random);
    return {
      target: f.formula,
      shelf: shelfOf(pick(random, [`1 + ${f.formula}`, '{}'])),
      opponent: saying('splice(data, 0)'),
      truths: { 'M: BC': 'fails', ...essentially('excused') },
    };
  }),

  bits('guesses that are total in the end', (random) => {
    const n = between(random, 1, 25);
    const guess = pick(random, [
      `table(data[:${n}])`,
      `2 if n <= ${n} else ${MAJORITY}`,
      `table(data) if n <= ${n} else ${MAJORITY}`,
    ]);
    return {
      shelf: CONSTANTS,
      opponent: saying(guess),
      stages: between(random, 90, 160),
      truths: { case: isCase(1) },
    };
  }),
  bits('guesses that are undefined in the end', (random) => {
    const n = between(random, 1, 20);
    return {
      shelf: CONSTANTS,
      opponent: saying(pick(random, [`splice(data[:${n}], 2)`, `2 if n > ${n} else ${MAJORITY}`])),
      stages: between(random, 90, 160),
      truths: { case: isCase(2) },
    };
  }),
  bits('a consistent learner in the end', (random) => ({
    shelf: CONSTANTS,
    opponent: saying(`table(data) if n > ${random.below(15)} else ${pick(random, ['2', MAJORITY])}`),
    truths: { case: isCase(3) },
  })),
  bits('a slow total guess', (random) => ({
    shelf: shelfOf(computing('x % 2', between(random, 100, 5000))),
    opponent: saying('0'),
    truths: { case: isCase(1, true) },
  })),

  oracle('faults that come early or late', (random) => {
    const f = someFunction(random);
    const isEarly = random.chance(0.5);
    const rival = () =>
      faultyAt(f, isEarly ? random.below(6) : between(random, 10, 200), pick(random, [undefined, 'None']));
    return {
      target: f.formula,
      shelf: shelfOf(rival(), rival(), ...(isEarly ? [] : [computing(f.formula, random.below(900))])),
      picks: pick(random, ['least', 'largest']),
      truths: essentially(isEarly ? 'holds' : 'true'),
    };
  }),
  oracle('a target that breaks the declared time late', (random) => {
    const stages = between(random, 60, 160);
    return {
      stages,
      target: computing('x % 3', `20000 * (x == ${between(random, 30, stages - 1)})`),
      truths: { 'oracle A': 'refuted' },
    };
  }),

  numbering('a learner that settles late, past the rows', (random) => {
    const until = between(random, 1, 100);
    return {
      target: someFunction(random).formula,
      opponent: saying(`pad(0, min(n, ${until}) // ${between(random, 1, 2)})`),
      stages: 3 * until + 40,
      steps: '100',
      truths: {
        'one-one': 'holds',
        'M′: partial': 'holds',
        'the target is listed': until < 20 ? 'holds' : 'true',
      },
    };
  }),
  numbering('one late slip, or no guess that stays', (random) => {
    const slips = random.chance(0.5);
    return {
      target: someFunction(random).formula,
      opponent: saying(slips ? `patch(0, 0, 99) if n == ${between(random, 2, 55)} else 0` : 'pad(0, n)'),
      steps: '100',
      truths: {
        'one-one': 'holds',
        'M′: class consistent': slips ? 'refuted' : 'holds',
        'the target is listed': 'excused',
      },
    };
  }),
  numbering('returns at growing gaps', (random) => ({
    target: someFunction(random).formula,
    opponent: saying(`0 if ${sparseTimes(between(random, 3, 6), 2)} else pad(0, n)`),
    steps: '150',
    truths: { 'one-one': 'holds', 'the target is listed': 'true' },
  })),
  numbering('as printed, two functions that part late', (random) => {
    const [f, place] = [someFunction(random), between(random, 1, 45)];
    const isSame = random.chance(0.3);
    return {
      rows: 'as printed',
      target: f.formula,
      shelf: shelfOf(isSame ? computing(f.formula, 40) : faultyAt(f, place)),
      opponent: saying(isSame ? '0' : `table(data + [999])`),
      stages: between(random, 50, 70),
      steps: '200',
      truths: { 'one-one': isSame || place > 8 ? 'false' : 'refuted' },
    };
  }),

  chooser('an impostor with a late fault', (random) => {
    const [f, place] = [someFunction(random), between(random, 8, 200)];
    const [stages, isAmple] = [between(random, 60, 160), random.chance(0.5)];
    return {
      stages,
      target: computing(f.formula, 500),
      shelf: shelfOf(faultyAt(f, place)),
      bound: isAmple ? '9000' : '100',
      truths: {
        'picks extend the data': 'holds',
        'a correct pick in R': isAmple ? (place < stages - 11 ? 'holds' : 'true') : 'excused',
      },
    };
  }),
  chooser('a correct pick before an impostor’s', (random) => {
    const f = someFunction(random);
    return {
      target: f.formula,
      shelf: shelfOf(computing(`${f.formula} if x < 400 else 0`, 300)),
      bound: `100 if x < ${between(random, 11, 40)} else 5000`,
      truths: { 'a correct pick in R': 'holds' },
    };
  }),
  chooser('a slow program for R', (random) => {
    const condition = `x % 9 == ${random.below(9)}`;
    const [lengths, truth] = pick(random, [
      [deciding(condition, between(random, 12_000, 20_000)), 'holds'],
      [deciding(condition, 200_000), 'true'],
      [accepting(condition), 'holds'],
      [program(['return None']), 'false'],
      [`{${between(random, 40, 900)}} ∪ 1000N + 999`, 'true'],
    ]);
    return {
      target: 'x % 3',
      shelf: '',
      bound: '500',
      lengths,
      stages: 30,
      truths: { 'a correct pick in R': truth },
    };
  }),
];
