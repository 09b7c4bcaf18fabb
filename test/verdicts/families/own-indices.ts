// Learners that read an index of the target off its values: Example 44, and Theorems 45, 66, 67 and 68.
import { between, computing, hidden, pick, shelfOf, someDelay, someFunction } from '../inputs';

const family = (entry, common?) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 90, 300), truths, ...values } = make(random);
    return { values: { half: 'learner', ...common, ...values }, stages, truths };
  },
});

const exempt = ({ status }) => status === 'exempt';
const repeated = (value, times) => Array(times).fill(value).join(', ');

const firstValue = family('class-consistent-not-consistent');
const echo = family('iterative-not-bc');

const leastValue = (on) => [
  on('the index comes once', (random) => {
    const stages = between(random, 90, 300);
    const place = between(random, 1, Math.floor(stages / 3));
    return {
      stages,
      target: computing(`me() if x == ${hidden(place)} else me() + 9`, pick(random, [0, someDelay(random)])),
      truths: { Ex: 'holds', 'class consistent': 'false' },
    };
  }),
  on('a member whose least value comes late', (random) => {
    const text = `${repeated(1, between(random, 1, 400))}, 0, (2)*`;
    const stages = between(random, 90, 300);
    return {
      stages,
      text,
      shelf: shelfOf(text, '(7)*'),
      truths: { Ex: text.split(',').length < stages / 2 ? 'holds' : 'true', 'class consistent': 'refuted' },
    };
  }),
  on('the least value names a program with a late fault', (random) => {
    const text = '1, 0, (2)*';
    return {
      text,
      shelf: shelfOf(`7 if x == ${hidden(between(random, 33, 89))} else [1, 0, 2][min(x, 2)]`, '(7)*'),
      truths: { Ex: 'excused', 'class consistent': exempt },
    };
  }),
];

const firstZero = (on) => [
  on('zeros from some place on', (random) => {
    const [length, stages] = [between(random, 2, 400), between(random, 90, 300)];
    return {
      stages,
      text: `${repeated(1, length)}, (0)*`,
      truths: { Ex: length < stages / 2 - 1 ? 'holds' : 'true' },
    };
  }),
  on('a value long after the first zero', (random) => ({
    text: `2, 5, ${repeated(0, between(random, 1, 900))}, 4, (0)*`,
    truths: { Ex: 'excused' },
  })),
];

export default [
  firstValue('a self-describing target, slow or not', (random) => ({
    target: `self:\n${computing(`me() + ${someFunction(random).formula}`, pick(random, [0, someDelay(random)]))}`,
    truths: { Ex: 'holds', consistent: 'holds' },
  })),
  firstValue('the first value names a program with a late fault', (random) => {
    const stages = between(random, 90, 300);
    const formula = `x * ${between(random, 1, 5)}`;
    return {
      stages,
      shelf: shelfOf(computing(formula, pick(random, [0, someDelay(random)]))),
      target: `${formula} + (x == ${hidden(between(random, 33, stages - 1))})`,
      truths: { Ex: 'excused', consistent: 'refuted' },
    };
  }),
  firstValue('the first value names a silent program', (random) => ({
    shelf: shelfOf('def main(x):\n    while True:\n        pass'),
    target: computing('x', pick(random, [0, someDelay(random)])),
    truths: { Ex: 'false', consistent: 'false' },
  })),

  ...leastValue(family('confident-ex-not-class-consistent', { proof: 'least value' })),
  ...leastValue(family('iterative-ex-not-class-consistent')),
  ...firstZero(family('confident-ex-not-class-consistent', { proof: 'first zero' })),
  ...firstZero(family('ex-not-iterative', { witness: 'repaired' })),

  echo('the index returns steadily', (random) => ({
    target: `me() if x % ${between(random, 2, 9)} == 1 else x + 5`,
    truths: { partial: 'holds', BC: 'fails' },
  })),
  echo('the index returns at growing gaps, alone or with a rival', (random) => {
    const [first, ratio] = [between(random, 8, 14), between(random, 2, 3)];
    const at = (shift) => `any(x == ${first} * ${ratio} ** k + ${shift} for k in range(12))`;
    const rival = random.chance(0.5);
    return {
      stages: between(random, first * ratio ** 2 + 4, first * ratio ** 3),
      target: `me() if ${at(0)} else ${rival ? `1 if ${at(1)} else ` : ''}x + 5`,
      truths: { partial: rival ? 'fails' : 'holds' },
    };
  }),
  echo('a constant tail that begins late', (random) => {
    const text = `${repeated(1, between(random, 1, 400))}, (0)*`;
    const isMember = random.chance(0.5);
    return {
      text,
      shelf: shelfOf(isMember ? text : '(0)*', '(7)*'),
      truths: { partial: isMember ? 'true' : 'excused' },
    };
  }),
];
