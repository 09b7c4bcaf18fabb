import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Entries, Members } from '../../../src/core/language/keyed';
import { upTo } from '../../../src/core/numbers';

const key = fc.oneof(
  { weight: 8, arbitrary: fc.nat(90) },
  fc.nat(9000),
  fc.constantFrom(-1, 2 ** 30, 2 ** 32 + 5, 'a', '5'),
);
const moves = fc.array(fc.tuple(fc.nat(2), key), { maxLength: 400, size: 'max' });
const SEEDED = { seed: 17, numRuns: 60 };

it('keeps the members that a Set would', () => {
  const holds = (list, first) => {
    const [members, model] = [new Members(), new Set(first)];
    members.fill(first, (x) => x);
    const before = members.copy();
    for (const [move, x] of list) {
      if (move === 0) expect(members.delete(x)).toBe(model.delete(x));
      else [members, model].forEach((set) => set.add(x, x));
    }
    expect(members.size).toBe(model.size);
    expect(new Set(members.keys())).toEqual(model);
    expect(new Set(members.beyond(before))).toEqual(new Set([...model].filter((x) => !first.includes(x))));
  };
  fc.assert(fc.property(moves, fc.array(key, { maxLength: 40, size: 'max' }), holds), SEEDED);
});

it('subtracts as a Set would, whichever members have bits', () => {
  const holds = (...lists) => {
    const [left, right] = lists.map(() => new Members());
    [left, right].forEach((members, i) => members.fill(lists[i], (x) => x));
    left.subtract(right);
    const rest = new Set(lists[0].filter((x) => !lists[1].includes(x)));
    expect([left.size, new Set(left.keys())]).toEqual([rest.size, rest]);
  };
  const list = fc.array(key, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(list, list, holds), { ...SEEDED, numRuns: 400 });
});

it('keeps the entries that a Map would, in its order', () => {
  const holds = (list) => {
    const [entries, model] = [new Entries(), new Map()];
    for (const [i, [move, x]] of list.entries()) {
      if (move === 0 || i > 250) expect(entries.delete(x)).toBe(model.delete(x));
      else [entries, model].forEach((table) => table.set(x, i));
    }
    expect([...entries]).toEqual([...model]);
    expect([entries.end(false), entries.end(true)]).toEqual([0, -1].map((i) => [...model.keys()].at(i)));
  };
  fc.assert(fc.property(moves, holds), SEEDED);
});

it('keeps True as it came, and the last members of a large set', () => {
  const members = new Members();
  members.fill([true, ...upTo(5000)], Number);
  for (const x of upTo(4997)) members.delete(x + 2);
  expect(new Set(members.values())).toEqual(new Set([true, 0, 4999]));
});
