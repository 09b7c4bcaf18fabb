// Learners of measures. A measure is right if it is total and the sample is random for it.
import { between, hidden, pick, saying, shelfOf } from '../inputs';

const seeded = (random) => `seed ${random.below(10_000)}`;
const BIASES = ['1/5', '1/4', '3/4', '4/5', '1/6', '5/6'];

/** A written measure, from an expression in the `bits` and their number `n`. */
const written = (chance, lines = []) =>
  ['def chance(bits):', 'n = len(bits)', ...lines, `return ${chance}`].join('\n    ');
const pairOf = (bias) => `(${bias.replace('/', ', ')})`;
const flipped = (bias) => bias.replace(/(\d+)\/(\d+)/, (_, n, d) => `${d - n}/${d}`);
const tossing = (biases, tail) => `tosses ${biases.join(', ')} then ${tail}`;

/** Something to put beside `coin bias`, and whether it is right on that coin's samples. All of it shows within 100 bits. */
function rival(random, bias) {
  const [coin, own, other] = [`coin ${bias}`, pairOf(bias), pairOf(flipped(bias))];
  const place = between(random, 8, 40);
  return pick(random, [
    [`markov ${bias}, ${bias}`, 'holds'],
    [`${coin}, slow ${between(random, 5, 300)}`, 'holds'],
    [written(own), 'holds'],
    [tossing([...Array(place).fill(bias), '1/2'], coin), 'holds'],
    [written(`(1, 2) if n == ${hidden(place)} else ${own}`), 'holds'],
    [`coin ${bias.replace(/(\d)\/(\d)/, '$1001/$2000')}`, 'false'],
    [tossing(Array(between(random, 5, 250)).fill(bias), 'fair'), 'false'],
    [written(`${own} if n < ${hidden(place)} else ${other}`), 'false'],
    [written(`(1, 2) if n in (10, 20, 40, 80, 160, 320, 640) or n > 640 else ${own}`), 'false'],
    [written(bias.replace(/(\d)\/(\d)/, '($1000001, $2000000)')), 'false'],
    [`${coin}, up to ${between(random, 12, 5000)}`, 'false'],
    [`${coin}, not after ${'01'.repeat(between(random, 5, 20))}`, 'false'],
    [written(own, [`while n == ${hidden(place)}:`, '    pass']), 'false'],
    [written(own, ['while bits == [0, 1, 1, 0, 1, 0]:', '    pass']), 'false'],
  ]);
}

const alone = (entry, title) => ({
  entry,
  name: 'one candidate that is nearly the target',
  make(random) {
    const bias = pick(random, BIASES);
    const [candidate, truth] = rival(random, bias);
    return {
      values: { target: `coin ${bias}`, text: seeded(random), shelf: shelfOf(candidate) },
      stages: between(random, 200, 320),
      // A right one may still be rejected under the least thresholds, and then a later copy takes over.
      truths: { [title]: truth === 'holds' && title === 'partial' ? 'true' : truth },
    };
  },
});

const lateTarget = (entry, title) => ({
  entry,
  name: 'a target that leaves the shelf late',
  make(random) {
    const place = between(random, 5, 60);
    const target = pick(random, [
      written(`(1, 2) if n < ${hidden(place)} else (9, 10)`),
      tossing(Array(place).fill('1/2'), 'coin 9/10'),
    ]);
    return {
      values: { target, text: seeded(random), shelf: 'fair\ncoin 1/3' },
      stages: between(random, 150, 300),
      truths: { [title]: ({ status, because }) => status !== 'holds' && because },
    };
  },
});

const pasted = (entry, title) => ({
  entry,
  name: 'pasted bits',
  make(random) {
    const bits = (length) => Array.from({ length }, () => random.below(2)).join('');
    const real = `${bits(random.below(6))}(1${bits(between(random, 0, 20))})*`;
    const [text, shelf, truth] = pick(random, [
      [real, `atom ${real}`, 'holds'],
      [real, 'fair', 'false'],
      [bits(300), 'fair', 'false'],
      [`${'1'.repeat(between(random, 8, 60))}0(1)*`, 'atom (1)*', 'false'],
    ]);
    return { values: { text, shelf }, stages: 200, truths: { [title]: truth } };
  },
});

const ALL_MEASURES = [
  ['high-oracle-least-cost', 'EX'],
  ['partial-learner-for-all-measures', 'partial'],
];

const uniform = (name, make) => ({
  entry: 'uniform-family-of-measures',
  name,
  make(random) {
    const { truth, stages = between(random, 200, 400), ...values } = make(random);
    return { values: { text: seeded(random), ...values }, stages, truths: { EX: truth } };
  },
});

const decoding = (name, make) => ({
  entry: 'decode-parameter-from-sample',
  name,
  make(random) {
    const { truth, stages = between(random, 60, 80), ...values } = make(random);
    return {
      values: { coding: 'interleaved', text: seeded(random), ...values },
      stages,
      truths: { EX: truth },
    };
  },
});

const corollary = (name, title, make) => ({
  entry: 'measure-corollaries',
  name,
  make(random) {
    const { truth, stages = between(random, 120, 200), ...values } = make(random);
    return { values, stages, truths: { [title]: truth } };
  },
});

export default [
  ...ALL_MEASURES.flatMap((each) => [alone(...each), lateTarget(...each), pasted(...each)]),
  {
    entry: 'partial-learner-for-all-measures',
    name: 'the target behind a wrong coin',
    make(random) {
      const bias = pick(random, BIASES);
      const shelf = `coin ${flipped(bias)}\ncoin ${bias}`;
      return {
        values: { target: `coin ${bias}`, text: seeded(random), shelf },
        stages: 500,
        truths: { partial: 'holds' },
      };
    },
  },

  uniform('the first member, in other words', (random) => ({
    target: pick(random, ['fair', 'markov 1/2, 1/2', written('(1, 2)'), tossing(['1/3', '3/4'], 'fair')]),
    truth: 'holds',
  })),
  uniform('a member far down the list', (random) => ({
    target: `coin ${between(random, 480, 499)}/${pick(random, [1000, 997])}`,
    truth: ({ status, because }) => status === 'unknown' && because,
  })),
  uniform('a target outside the family', (random) => ({
    target: pick(random, [`markov 1/2, ${between(random, 51, 60)}/100`, `markov 1/2, 1/2, 1/2, 2/5`]),
    truth: 'excused',
  })),
  uniform('a mixture', (random) => {
    const bias = pick(random, BIASES);
    const parts = [`coin ${bias}`, `coin ${flipped(bias)}`];
    return { target: `mix 1/3 ${parts[0]} + 2/3 ${parts[1]}`, shelf: parts.join('\n'), truth: 'holds' };
  }),

  decoding('a real with finitely many ones', (random) => ({
    target: `${Array.from({ length: between(random, 1, 4) }, () => random.below(2))}, (0)*`,
    opponent: 'then zeros',
    truth: 'holds',
  })),
  decoding('a constant guess with a late fault', (random) => {
    const coding = pick(random, ['coins', 'interleaved']);
    const fault = between(random, 7, 60);
    return {
      coding,
      target: 'x % 2',
      shelf: shelfOf(`x % 2 if x != ${hidden(fault)} else 1 - x % 2`),
      opponent: saying('0'),
      truth: 'false',
    };
  }),
  decoding('a last one that is decoded late', (random) => ({
    target: `${'0, '.repeat(between(random, 35, 60))}1, (0)*`,
    opponent: 'then zeros',
    truth: 'true',
  })),
  decoding('a learner that copies', (random) => ({
    target: pick(random, ['(0, 1)*', '(1)*', 'x % 3 % 2']),
    opponent: 'then zeros',
    truth: 'excused',
  })),

  corollary('a learner that settles late', 'case', (random) => ({
    opponent: saying(`n if n < ${between(random, 1, 30)} else 0`),
    truth: 'stuck',
  })),
  corollary('a learner that changes now and then', 'case', (random) => ({
    opponent: saying(pick(random, [`n // ${between(random, 1, 9)}`, 'table(data)'])),
    truth: 'rising',
  })),
  corollary('a learner that changes at growing gaps', 'case', (random) => ({
    opponent: saying(`len([k for k in range(12) if ${between(random, 2, 5)} * 2 ** k < n])`),
    stages: between(random, 200, 400),
    truth: 'not stuck',
  })),
  corollary('one query', 'EX', (random) => {
    const slow = (steps) => `def main(x):\n    for _ in range(${steps}):\n        pass\n    return 0`;
    const [program, tail, truth] = pick(random, [
      [slow(between(random, 1, 20)), 1, 'holds'],
      [slow(between(random, 500, 5000)), 1, 'true'],
      [slow(between(random, 500, 5000)), 0, 'excused'],
      ['def main(x):\n    while True:\n        pass', 0, 'holds'],
      ['def main(x):\n    while True:\n        pass', 1, 'false'],
    ]);
    return { part: 'one query', shelf: shelfOf('0', program), text: `01(${tail})*`, truth };
  }),

  {
    entry: 'not-closed-under-subsets',
    name: 'learners of the subclass, and near misses',
    make(random) {
      const members = [0, 1, 2, 3, 4].filter(() => random.below(2));
      const [right, wrong] = ['in', 'not in'].map((test) => `3 * i + 2 * (i ${test} [${members}])`);
      const [guess, truth] = pick(random, [
        [`pad(${right}, n)`, 'holds'],
        [`${right} if n > ${between(random, 5, 15)} else ${wrong}`, 'holds'],
        [`${wrong} if n % ${between(random, 2, 7)} == 0 else ${right}`, 'fails'],
        [`${wrong} if i == ${random.below(5)} else ${right}`, 'fails'],
      ]);
      const opponent = saying(guess).replace('return', 'i = data.index(1) // 2\n    return');
      return {
        values: { set: `{${members}}`, opponent },
        stages: between(random, 40, 70),
        truths: { 'N on C': truth },
      };
    },
  },
];
