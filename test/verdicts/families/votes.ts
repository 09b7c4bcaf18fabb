// Learners of reals that are made from a learner V of measures.
import { between, hidden, pick, shelfOf } from '../inputs';

/** Reals, as typed and as a formula, with the bias of each one's coin. */
const REALS = [
  { cycle: [0], formula: '0 * x', bias: '1/3' },
  { cycle: [1], formula: '1 + 0 * x', bias: '2/3' },
  { cycle: [0, 1], formula: 'x % 2', bias: '2/5' },
  { cycle: [1, 0], formula: '1 - x % 2', bias: '3/5' },
];

const spelling = (random, { cycle, formula }) => pick(random, [`(${cycle})*`, formula]);
const slipping = ({ formula }, place) => `1 - (${formula}) if x == ${hidden(place)} else ${formula}`;

/** It keeps only the number n of bits read, so all branches merge. */
const counting = (guess) =>
  `def start():\n    return 0\n\ndef step(n, bit):\n    n += 1\n    return n, ${guess}`;

const writtenCoin = (bias, except = 'False') =>
  `def chance(bits):\n    return (1, 2) if ${except} else (${bias.replace('/', ', ')})`;

const sameCoin = (random, bias) =>
  pick(random, [`coin ${bias}`, `markov ${bias}, ${bias}`, `coin ${bias}, slow 5000`, writtenCoin(bias)]);

function lookAlike(random, bias) {
  const place = between(random, 5, 40);
  return pick(random, [
    `tosses ${Array(place).fill(bias)}, 1/2 then coin ${bias}`,
    writtenCoin(bias, `len(bits) == ${hidden(place)}`),
    `coin ${bias}, up to ${place + 100}`,
    `coin ${bias.replace('/', '000000000000000000001/')}000000000000000000000`,
  ]);
}

const VOTES = [
  ['weighted-vote-with-hysteresis', 'EX'],
  ['vote-with-elimination', 'EX'],
  ['majority-measure', 'BC'],
];

const votes = (name, make) =>
  VOTES.map(([entry, title]) => ({
    entry,
    name,
    make(random) {
      const { truth, ...values } = make(random, pick(random, REALS), title);
      return { values, stages: between(random, 20, 30), truths: { [title]: truth } };
    },
  }));

const interleaved = (name, make) => ({
  entry: 'interleaved-measure',
  name,
  make(random) {
    const goal = pick(random, ['EX', 'BC']);
    const real = pick(random, REALS);
    const { truth, ...values } = make(random, real, goal);
    const shelf = `fair\ninterleaved (${real.cycle.join('')})*`;
    return { values: { goal, shelf, ...values }, stages: between(random, 12, 16), truths: { [goal]: truth } };
  },
});

export default [
  ...votes('a voter that settles late', (random, real, title) => ({
    target: spelling(random, real),
    shelf: shelfOf('fair', sameCoin(random, real.bias)),
    opponent: counting(`0 if n < ${between(random, 1, 8)} else ${title === 'BC' ? 'pad(1, n)' : 1}`),
    truth: 'holds',
  })),
  ...votes('a voter that names a look-alike', (random, real) => ({
    target: spelling(random, real),
    shelf: shelfOf(lookAlike(random, real.bias)),
    opponent: counting('0'),
    truth: 'excused',
  })),
  ...votes('a real that leaves its pattern late', (random, real) => ({
    target: slipping(real, between(random, 13, 60)),
    shelf: shelfOf(sameCoin(random, real.bias)),
    opponent: counting('0'),
    truth: 'excused',
  })),
  ...votes('a voter that keeps relapsing', (random, real, title) => ({
    target: spelling(random, real),
    shelf: shelfOf('coin 7/20, up to 0', `coin ${real.bias}`),
    opponent: counting(`0 if n % ${between(random, 3, 7)} == 0 else 1`),
    truth: title === 'BC' ? 'excused' : 'false',
  })),
  {
    entry: 'weighted-vote-with-hysteresis',
    name: 'the count of changes',
    make(random) {
      const guesses = Array.from({ length: between(random, 2, 15) }, () => random.below(4));
      const changes = guesses.filter((e, i) => i > 0 && e !== guesses[i - 1]).length;
      const counted = ({ text }) => String(text.match(/\d+/g)) === `${changes},${changes}`;
      return {
        values: { opponent: counting(`[${guesses}][n - 1]`) },
        stages: guesses.length,
        truths: { changes: counted },
      };
    },
  },

  interleaved('a voter that settles late', (random, real, goal) => ({
    target: spelling(random, real),
    opponent: counting(`0 if n < ${between(random, 1, 8)} else ${goal === 'BC' ? 'pad(1, n)' : 1}`),
    truth: 'holds',
  })),
  interleaved('a real that leaves its pattern late', (random, real) => ({
    target: slipping(real, between(random, 13, 40)),
    opponent: counting('1'),
    truth: ({ status, because }) => status !== 'holds' && because,
  })),
  interleaved('a voter that predicts only so far', (random, real) => ({
    target: spelling(random, real),
    opponent: counting(`1 if n < ${between(random, 26, 70)} else 0`),
    truth: 'false',
  })),
];
