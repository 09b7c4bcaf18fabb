// Example 43, Theorems 59, 62, 63 and 65, and Example 64.
import {
  familiesOf,
  between,
  computing,
  hidden,
  pick,
  program,
  saying,
  shelfOf,
  someDelay,
  someFinite,
  someFunction,
  someText,
  sparseTimes,
} from '../inputs';

const on = familiesOf(60, 160);

const diagonal = on('self-describing-not-enumerable');
const reduction = on('totality-reduces-to-self-description');
const fixedPoint = on('no-total-uniform-diagonaliser');
const withheld = on('incomplete-texts-as-hard-as-rec');
const support = on('finite-support-from-incomplete-texts');
const iterative = on('consistent-to-iterative');

/** At that place it runs for ever, or ends without a value. */
const withHole = (formula, place, loops) =>
  program([
    `${loops ? 'while' : 'if'} x == ${hidden(place)}:`,
    loops ? '    pass' : '    return None',
    `return ${formula}`,
  ]);
const withFirst = (name, source) => source.replace('main(x)', `main(${name}, x)`);
const scored =
  (hits, all) =>
  ({ status, text }) =>
    status === 'exact' && text.startsWith(`${hits} of ${all} `);

export default [
  diagonal('a total family, slow or not', (random) => ({
    family: withFirst(
      'i',
      computing(`(i * x) % ${between(random, 2, 9)}`, pick(random, [0, between(random, 100, 1500)])),
    ),
    truths: { diagonal: 'unrefuted', 'it is learnt': 'holds' },
  })),
  diagonal('a member with a late hole', (random) => {
    const loops = random.chance(0.5);
    return {
      family: withFirst('i', withHole('i + x', between(random, 10, 55), loops)),
      truths: { diagonal: loops ? 'false' : 'excused', 'it is learnt': loops ? 'false' : 'excused' },
    };
  }),
  diagonal('a target that describes itself, or all but does', (random) => {
    const { formula } = someFunction(random);
    const isMember = random.chance(0.5);
    // Index 4 is a counter program, which does not compute this.
    return {
      half: 'learner',
      target: isMember
        ? `self: ${computing(formula, pick(random, [0, someDelay(random)]))}`
        : `4 if x == 0 else 1000 + ${formula}`,
      truths: { confident: 'holds', partial: isMember ? 'holds' : 'false' },
    };
  }),

  reduction('total, slow and gapped programs', (random) => {
    const { formula } = someFunction(random);
    const place = () => random.below(30);
    return {
      shelf: shelfOf(
        computing(formula, random.below(20)),
        withHole(formula, place(), true),
        withHole(formula, place(), false),
        computing(formula, `${between(random, 50, 3000)} * (x == ${place()})`),
      ),
      steps: '30',
      stages: between(random, 100, 200),
      truths: {
        'n(0) describes itself': 'rising',
        'n(1) describes itself': 'stuck',
        'n(2) describes itself': 'refuted',
        'n(3) describes itself': 'not stuck',
      },
    };
  }),

  fixedPoint('predictions that are right, wrong or slow', (random) => {
    const stages = between(random, 9, 16);
    const [place, delay] = [between(random, 1, stages - 2), pick(random, [0, 3000, 9_000_000])];
    return {
      stages,
      diagonaliser: withFirst(
        'k',
        computing(`2 if k == 999 and x == ${place} else 1`, `${delay} * (k == 999 and x == 3)`),
      ),
      opponent: saying('smn(0, 999)'),
      truths: {
        'the ordinary learner':
          delay > 3000 ? ({ status }) => status === 'unknown' : scored(stages - 3, stages - 2),
        'the fixed point': scored(stages - 2, stages - 2),
        consistent: 'holds',
        partial: 'holds',
      },
    };
  }),
  fixedPoint('a diagonaliser with a late hole', (random) => {
    const loops = random.chance(0.3);
    return {
      stages: 26,
      diagonaliser: withFirst('k', withHole('k + x', between(random, 18, 23), loops)),
      truths: { consistent: 'holds', partial: loops ? 'false' : 'excused' },
    };
  }),
  fixedPoint('a text that leaves the plan', (random) => ({
    stages: between(random, 30, 50),
    diagonaliser: withFirst('k', computing('1')),
    text: `${Array(between(random, 1, 20)).fill(1)}, (2, 3)*`,
    truths: { consistent: 'holds', partial: 'excused' },
  })),

  withheld('a learner that finds the twin, at once or in bursts', (random) => {
    const f = someFunction(random);
    const when = pick(random, [`n > ${random.below(20)}`, sparseTimes(between(random, 3, 6), 2)]);
    return {
      target: computing(f.formula, pick(random, [0, between(random, 100, 900)])),
      shelf: '',
      opponent: saying(`0 if ${when} else pad(0, n)`),
      truths: { consistent: 'holds', partial: 'holds' },
    };
  }),
  withheld('a guess with a late fault', (random) => {
    const [f, place] = [someFunction(random), between(random, 33, 58)];
    const [shelf, truth] = pick(random, [
      [computing(`${f.formula} + (x == ${hidden(place)})`, pick(random, [0, 1500])), 'refuted'],
      [withHole(f.formula, place, false), 'refuted'],
      [withHole(f.formula, place, true), undefined],
    ]);
    const verdict = truth ? 'excused' : 'false';
    return {
      target: f.formula,
      shelf: shelfOf(shelf),
      opponent: saying('0'),
      truths: { M: truth, consistent: verdict, partial: verdict },
    };
  }),

  support('a finite support, with late values and values left out', (random) => {
    const far = pick(random, [0, between(random, 50, 900)]);
    const places = [...someFinite(random, 6, 12), ...(far ? [far] : [])];
    const values = Array.from({ length: places.at(-1) + 1 }, (_, x) =>
      places.includes(x) ? 1 + (x % 7) : 0,
    );
    const omit = places.filter(() => random.chance(0.3));
    return {
      target: `${values}, (0)*`,
      text: someText(random),
      omit: omit.join(),
      stages: between(random, 120, 250),
      truths: { consistent: 'holds', partial: far && !omit.includes(far) ? 'true' : 'holds' },
    };
  }),
  support('a slow target of finite support', (random) => {
    const places = someFinite(random, 4, 12);
    return {
      target: computing(`x + 1 if x in [${places}] else 0`, between(random, 100, 900)),
      text: 'ascending',
      omit: String(places[0]),
      truths: { consistent: 'holds', partial: 'holds' },
    };
  }),
  support('a program with one far value', (random) => ({
    target: `5 if x == ${between(random, 300, 9000)} else 0`,
    text: someText(random),
    omit: '',
    truths: { consistent: 'holds', partial: ({ status, until }) => status === 'unknown' && until > 0 },
  })),
  support('a sparse infinite support', (random) => {
    const period = between(random, 2, 600);
    const isTyped = random.chance(0.5);
    return {
      target: isTyped ? `(${Array(period).fill(0)}, 1)*` : `int(x % ${period} == ${period - 1})`,
      text: someText(random),
      truths: { consistent: 'holds', partial: isTyped ? 'excused' : 'false' },
    };
  }),

  iterative('a consistent learner, slow or not', (random) => ({
    target: computing(someFunction(random).formula, pick(random, [0, between(random, 1100, 2500)])),
    shelf: '',
    opponent: saying(`0 if n > ${random.below(8)} else table(data)`),
    truths: { 'N = M': 'holds', 'M: consistent': 'holds', 'N: consistent': 'holds', 'N: partial': 'holds' },
  })),
  iterative('one late guess with a hole', (random) => {
    const [f, stages, loops] = [someFunction(random), between(random, 40, 90), random.chance(0.5)];
    const row = between(random, 12, stages - 2);
    const truth = loops ? 'false' : 'refuted';
    return {
      stages,
      target: f.formula,
      shelf: shelfOf(withHole(f.formula, random.below(row), loops)),
      opponent: saying(`0 if n == ${row} else 1`),
      truths: { 'N = M': truth, 'M: consistent': truth, 'N: partial': loops ? 'false' : 'excused' },
    };
  }),
  iterative('one false memory', (random) => {
    const row = between(random, 2, 25);
    return {
      stages: between(random, 60, 90),
      target: `${Array.from({ length: row }, (_, x) => 1 + (x % 5))}, (0)*`,
      shelf: '',
      opponent: saying(`table([9] + data[1:]) if n == ${row} else table(data)`),
      truths: { 'N = M': 'refuted', 'M: consistent': 'refuted', 'N: partial': 'excused' },
    };
  }),
];
