import { expect, it } from 'vitest';
import { Snapshots } from '../../../src/core/trace/snapshots';
import { Trace } from '../../../src/core/trace/trace';

function recorded(values) {
  const trace = new Trace();
  const snapshots = new Snapshots(trace);
  const line = { text: '' };
  for (const value of values) {
    snapshots.set(value);
    trace.record(line, {});
  }
  return { trace, at: (step) => snapshots.at(step) };
}

it('gives back each picture as it was, however like the one before', () => {
  const pictures = () => [
    { rows: [[1, 2], [3]] },
    { rows: [[1, 2], [4]] },
    { rows: [[1, 2]] },
    { rows: [[1, 2], undefined] },
    { rows: { 0: [1, 2], 1: undefined } },
    { a: undefined },
    { b: undefined },
    { b: null },
    { b: new Set([1]) },
    { b: new Set([2]) },
    undefined,
    [],
    {},
  ];
  const { at } = recorded(pictures());
  expect(pictures().map((_, step) => at(step))).toStrictEqual(pictures());
});

it('keeps and books only what has changed', () => {
  const row = (from) => Array.from({ length: 1000 }, (_, x) => from + x);
  const steady = recorded([0, 1, 2].map((n) => ({ n, row: row(0) })));
  const moving = recorded([0, 1, 2].map((n) => ({ n, row: row(n) })));
  expect(steady.at(2).row).toBe(steady.at(0).row);
  expect(moving.trace.weight - steady.trace.weight).toBeGreaterThan(2 * 8 * 1000);
});
