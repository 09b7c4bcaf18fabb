import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asData, Entries, jsonOf } from '../../src/core/json';
import { forAll } from '../support/runs';

it('writes what JSON.stringify does', () =>
  forAll(fc.jsonValue(), (value) => expect([...jsonOf(value)].join('')).toBe(JSON.stringify(value)), 200));

it('makes no item before it is written', () => {
  let made = 0;
  function* items() {
    for (;;) yield { n: made++ };
  }
  const pieces = jsonOf({ absent: undefined, list: items() });
  expect([1, 2, 3, 4, 5].map(() => pieces.next().value).join('')).toBe('{"list":[{"n":0},{"n":1}');
  expect(made).toBe(2);
});

it('gives the same as data', () => {
  const report = () => ({
    versus: { list: new Set([{ a: undefined }]), by: new Entries([[3, { x: [null] }]]) },
  });
  expect(asData(report())).toStrictEqual({ versus: { list: [{}], by: { 3: { x: [null] } } } });
  expect(JSON.parse([...jsonOf(report())].join(''))).toStrictEqual(asData(report()));
});
