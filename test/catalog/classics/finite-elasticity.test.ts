import fc from 'fast-check';
import { expect, it } from 'vitest';
import { includes } from '../../../src/catalog/classics/finite-elasticity/progressions';
import { upTo } from '../../../src/core/numbers';
import { findingsOf, forAll, membersOf, namesOf, outputsOf, runOf, stepsOf } from '../../support/runs';

const ID = 'finite-elasticity';
const progression = fc.record({ start: fc.nat(6), step: fc.nat(6) });
const pair = fc.tuple(progression, progression);
const isIn = (halves, x) =>
  halves.some((p) => p && (p.step === 0 ? x === p.start : x >= p.start && (x - p.start) % p.step === 0));
const membersBelow = (halves, end) => upTo(end).filter((x) => isIn(halves, x));

it('makes the guesses that were worked out by hand', async () => {
  const names = namesOf(await runOf(ID, { text: '0, 1, 2, 4, 6, 7' }));
  expect(names).toEqual(['{0}', '{0, 1}', '2ℕ ∪ {1}', '2ℕ ∪ {1}', '2ℕ ∪ {1}', '2ℕ ∪ (6ℕ + 1)']);
});

it('decides inclusion from four members', () =>
  forAll(
    fc.tuple(pair, pair),
    ([outer, inner]) =>
      expect(includes(outer, inner)).toBe(membersBelow(inner, 400).every((x) => isIn(outer, x))),
    600,
  ));

it('chooses a cover of the data that no other union of two progressions lies strictly within', () =>
  forAll(fc.array(fc.nat(8), { minLength: 1, maxLength: 7 }), async (data) => {
    const last = stepsOf(await runOf(ID, { text: `${data.join(', ')},` }), 'change').at(-1);
    const [seen, guess] = [data.slice(0, last.stage + 1), membersBelow(last.pair, 200)];
    const all = upTo(81).map((k) => ({ start: k % 9, step: Math.floor(k / 9) }));
    const smaller = all
      .flatMap((a) => all.map((b) => [a, b]))
      .filter((other) => seen.every((x) => isIn(other, x)))
      .map((other) => membersBelow(other, 200))
      .filter((other) => other.length < guess.length && other.every((x) => guess.includes(x)));
    expect(guess).toEqual(expect.arrayContaining(data));
    expect(smaller).toEqual([]);
  }));

it('settles on any union of two progressions', () =>
  forAll(fc.tuple(pair, fc.nat(99)), async ([halves, seed]) => {
    const target = halves
      .map(({ start, step }) => (step ? `(${step}N + ${start})` : `{${start}}`))
      .join(' | ');
    const session = await runOf(ID, { target, text: `shuffled ${seed}, pauses 20%`, stages: 150 });
    expect(membersOf(session, outputsOf(session).at(-1), 100)).toEqual(membersBelow(halves, 100));
    expect(findingsOf(session).Ex.status).toBe('holds');
  }));

it('is exact on numbers near 2⁵³', async () => {
  const big = 2 ** 52 + 1;
  const names = namesOf(await runOf(ID, { text: `0, 1, ${big}, 1, 0` }));
  expect(new Set(names.slice(2)).size).toBe(1);
  expect(
    includes(
      [
        { start: 0, step: 2 },
        { start: 1, step: 2 },
      ],
      [{ start: 0, step: big }, undefined],
    ),
  ).toBe(true);
  expect(
    includes(
      [
        { start: 0, step: 2 },
        { start: big, step: 0 },
      ],
      [{ start: 0, step: big }, undefined],
    ),
  ).toBe(false);
});

it.each([
  ['two progressions', 'holds'],
  ['twos and threes', 'holds'],
  ['one progression', 'holds'],
  ['counting down', 'holds'],
  ['three progressions', 'unsettled'],
])('bears out the prediction for "%s"', async (preset, status) => {
  const session = await runOf(ID, { preset, stages: 2000 });
  expect(findingsOf(session).Ex.status).toBe(status);
  expect(new Set(outputsOf(session).slice(60)).size).toBe(1);
});
