// The first course's entries on functions.
import {
  between,
  computing,
  familiesOf,
  hidden,
  lateSettling,
  pick,
  saying,
  shelfOf,
  someFunction,
} from '../inputs';

const family = familiesOf(60, 200);
const [union, teams, splicing, harrington] = ['non-union', 'teams', 'bc-not-ex', 'harrington-bc-star'].map(
  family,
);

const merging = (choice) =>
  `n = zeros = 0\n\ndef merge(value, a, b):\n    global n, zeros\n    n, zeros = n + 1, 0 if value else zeros + 1\n    return ${choice}`;

export default [
  union('a learner that keeps betting on zeros', (random) => {
    const wait = between(random, 1, 5);
    const guess = `pad(table(data), n) if data[-${wait}:] == [0] * ${wait} else ${pick(random, [1, '"?"'])}`;
    return { opponent: saying(guess), truths: { case: 'rising' } };
  }),
  union('a learner that stops betting', (random) => ({
    opponent: saying(
      `table(data) if n < ${between(random, 1, 15)} else ${pick(random, [1, '"?"', 'data[0]'])}`,
    ),
    truths: { case: 'stuck' },
  })),
  union('a learner that bets late, or whose bets are slow', (random) => ({
    ...pick(random, [
      { opponent: saying(`0 if n > ${between(random, 20, 900)} else 1`) },
      { opponent: saying('0'), shelf: shelfOf(computing('0', between(random, 1000, 12_000))) },
    ]),
    truths: { case: 'not stuck' },
  })),
  teams('a merger that keeps switching, or stops', (random) =>
    pick(random, [
      { opponent: merging(`b if zeros >= ${between(random, 1, 5)} else a`), truths: { case: 'rising' } },
      { opponent: merging(`b if n < ${between(random, 1, 15)} else a`), truths: { case: 'stuck' } },
    ]),
  ),
  teams('a support that ends early or late', (random) => {
    const end = pick(random, [between(random, 1, 12), between(random, 50, 300)]);
    return {
      target: `1, ${Array(end).fill(2)}, (0)*`,
      truths: { team: end <= 12 ? 'holds' : 'true', 'A: Ex': 'excused' },
    };
  }),
  teams('a function that describes itself, or is in neither class', (random) => {
    const cycle = `(${[2, ...Array(between(random, 1, 5)).fill(0)]})*`;
    return pick(random, [
      { target: `self, ${cycle}`, truths: { team: 'holds', 'A: Ex': 'holds', 'B: Ex': 'excused' } },
      { target: `1, ${cycle}`, truths: { team: 'excused' } },
    ]);
  }),
  splicing('a few anomalies, early or late, and a learner that settles late', (random) => {
    const { formula } = someFunction(random);
    const last = pick(random, [between(random, 1, 25), between(random, 200, 600)]);
    const places = `x in (${random.below(last)}, ${last})`;
    return {
      target: formula,
      shelf: shelfOf(
        computing(`${pick(random, ['None', `${formula} + 1`])} if ${places} else ${formula}`),
        '{}',
      ),
      learner: lateSettling(1, 0, between(random, 1, 20)),
      truths: { 'S: BC': last <= 25 ? 'holds' : ({ status }) => status === 'unknown', 'E: Ex*': 'true' },
    };
  }),
  splicing('anomalies without end', (random) => {
    const { formula } = someFunction(random);
    return {
      target: formula,
      shelf: shelfOf(`${formula} + (x % ${hidden(between(random, 2, 15))} == 1)`),
      truths: { 'S: BC': 'excused', 'E: Ex*': 'false' },
    };
  }),
  splicing('a hole that moves on, or stays', (random) => ({
    half: 'adversary',
    ...pick(random, [
      { opponent: saying(`pad(data[0], n // ${between(random, 1, 4)})`), truths: { case: 'rising' } },
      { opponent: lateSettling(0, 'data[0]', between(random, 1, 6)), truths: { case: 'stuck' } },
    ]),
  })),
  harrington('a target whose errors reach far beyond the data', (random) => ({
    target: computing(someFunction(random).formula, pick(random, [0, 'x * x // 20'])),
    slowness: String(random.below(1001)),
    shelf: shelfOf('9', ...(random.chance(0.5) ? [computing('0', '10 ** 12')] : [])),
    truths: { 'BC*': 'holds' },
  })),
  harrington('an impostor that is exposed early, or not yet', (random) => {
    const { formula } = someFunction(random);
    const [stages, place] = [
      between(random, 60, 100),
      pick(random, [between(random, 1, 25), between(random, 100, 250)]),
    ];
    return {
      stages,
      target: formula,
      shelf: shelfOf(`${formula} + (x >= ${place})`),
      truths: { 'BC*': place < stages ? 'holds' : ({ status }) => status === 'unknown' },
    };
  }),
];
