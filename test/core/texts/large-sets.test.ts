import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { parseTimedSet } from '../../../src/core/texts/parse-set';
import { PeriodicSet } from '../../../src/core/texts/periodic-set';

it('reads 20,000 singletons, from left to right', () => {
  const singles = upTo(20_000).map((i) => `{${3 * i}}`);
  const { set } = parseTimedSet(`${singles.join(' ∪ ')} - {3, 4} ∪ {4} - {6} & evens ∪ {1}`);
  expect(set.exceptions).toEqual([0, 1, 4, ...upTo(9998).map((i) => 12 + 6 * i)]);
});

it.each([
  ['\n', '{1..200000}'],
  [' ∪ ', '{1..200000}'],
  [' ∪ ', '[199999, inf)'],
  ['\n', '{x + 1 : x > 19000}'],
])('refuses 200 large sets joined by %j, and then reads a few', (joint, set) => {
  expect(() => parseShelf(Array(200).fill(set).join(joint), 'set')).toThrow(/more than 10,000,000 numbers/);
  expect(parseShelf(Array(3).fill(set).join('\n'), 'set')).toHaveLength(3);
});

it('gives long sets short keys that tell them apart', () => {
  const lists = [
    upTo(5000),
    upTo(5001),
    upTo(5001).toSpliced(70, 1),
    upTo(5001).toSpliced(71, 1),
    upTo(5000).map((x) => 2 * x),
  ];
  const keys = lists.map((list) => PeriodicSet.finite(list).key);
  expect(new Set(keys).size).toBe(lists.length);
  expect(keys.join('').length).toBeLessThan(200);
});
