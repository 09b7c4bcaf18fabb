import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  arithmeticOpponent,
  largestGuess,
  literalEscapes,
  padded,
  writtenBy,
} from '../../support/collisions';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'neither-consistent-nor-confident';

/** The last value drawn at each of the 120 places, with null for a hole. */
function drawn(session) {
  const values = [];
  for (const { row, column, value } of recordsOf(session, 'table'))
    values[15 * row + column] = value === '↑' ? null : Number(value);
  return values;
}

it('writes an unshifted description with one hole at the collision', () =>
  forAll(arithmeticOpponent, async ({ source, guess }) => {
    const { text, pair } = literalEscapes(guess, 3, 0, largestGuess(guess), 20);
    const session = await runOf(ID, { opponent: source, stages: 20 });
    expect(writtenBy(session, 'e')).toEqual(pair ? padded([...text, null], 20) : text);
  }));

it.each(['holes that end', 'holes without end'])(
  'draws the program that φₑ(0) names in "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset });
    const values = drawn(session);
    expect(valuesOf(session, values[0], 120, 20_000)).toEqual(values);
  },
);

it('keeps one hole more than the set has gaps, if no program answers', () =>
  forAll(
    fc.uniqueArray(fc.nat(5), { maxLength: 4 }),
    async (gaps) => {
      const shelf = Array(15).fill('{}').join('\n');
      const holes = drawn(await runOf(ID, { part: 'confidence', set: `N - {${gaps}}`, shelf, stages: 60 }));
      // Program 0 is the set itself. It answers at its marker’s place, 1, unless that is a gap.
      expect(holes.filter((value) => value === null)).toHaveLength(gaps.length + Number(gaps.includes(1)));
    },
    12,
  ));

it('has a BC learner that is right exactly from the last hole on', () =>
  forAll(fc.uniqueArray(fc.nat(12), { minLength: 1, maxLength: 4 }), async (holes) => {
    const session = await runOf(ID, { part: 'learner', domain: `N - {${holes}}`, stages: 16 });
    const right = outputsOf(session).map((e) => `${valuesOf(session, e, 16)}` === `${dataOf(session)}`);
    expect(right).toEqual(right.map((_, x) => x >= Math.max(...holes)));
  }));

it.each([
  ['N - {2, 5}', 3],
  ['N', 1],
  ['evens', 15],
])('counts the markers at rest for %s', async (set, resting) => {
  const session = await runOf(ID, { part: 'confidence', set, stages: 80 });
  expect([findingsOf(session).case.status, stepsOf(session, 'markers').at(-1).resting]).toEqual([
    'exact',
    resting,
  ]);
});

it('passes no guess of the BC learner when the holes never end', async () => {
  const session = await runOf(ID, { part: 'learner', domain: 'evens', stages: 200 });
  expect(valuesOf(session, outputsOf(session).at(-1), 202, 5000).at(-1)).toBeNull();
  expect(findingsOf(session).BC).toMatchObject({ status: 'unsettled', because: expect.any(String) });
});
