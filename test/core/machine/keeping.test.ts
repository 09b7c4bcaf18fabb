import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DistinctList } from '../../../src/core/distinct-list';
import { Agreement } from '../../../src/core/learning/agreement';
import { Examiner } from '../../../src/core/learning/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { Sequence } from '../../../src/core/machine/sequence';
import { pad } from '../../../src/core/machine/templates';
import { upTo } from '../../../src/core/numbers';
import { forAll } from '../../support/runs';

const MB = 2 ** 20;
const naturals = fc.oneof(
  fc.nat(200),
  fc.nat(40).map((k) => k * 2 ** 32),
  fc.maxSafeNat(),
  fc.nat(9).map((k) => 2n ** 64n + BigInt(k)),
);

it('finds where each number of a list stands, be it small, sparse or big', () =>
  forAll(fc.array(naturals, { maxLength: 300, size: 'max' }), (numbers) => {
    const [list, plain] = [new DistinctList(), []];
    for (const x of numbers) {
      expect(list.positionOf(x)).toBe(plain.includes(x) ? plain.indexOf(x) : Infinity);
      if (!list.has(x)) list.push(x);
      if (!plain.includes(x)) plain.push(x);
    }
    expect(plain.map((x) => list.positionOf(x))).toEqual(upTo(plain.length));
  }));

it('reads a function that starts with a string as if that had been written place by place', () =>
  forAll(fc.tuple(fc.array(fc.nat(3)), fc.array(fc.tuple(fc.nat(20), fc.nat(3)))), ([values, later]) => {
    const seenAfter = (open) => {
      const machine = machineWithShelf();
      const e = machine.claim({
        key: 'f',
        *enumerate(ledger) {
          yield 3;
          open(ledger, machine.empty.concat(values));
          for (const [x, value] of later) yield Number(ledger.write(x, value)) + 1;
        },
      });
      return upTo(25).map((steps) => [
        attempt(machine.W(e, steps), 1000).members(),
        upTo(21).map((x) => attempt(machine.phi(e, x, steps), 1000)),
      ]);
    };
    expect(seenAfter((ledger, sigma) => ledger.startWith(sigma))).toEqual(
      seenAfter((ledger) => values.forEach((value, x) => ledger.write(x, value))),
    );
  }));

it('finds the least difference among numbers far apart', () =>
  forAll(fc.array(naturals, { maxLength: 40 }), (numbers) => {
    const [agreement, differences] = [new Agreement(), new Set()];
    for (const x of [...numbers, ...numbers]) {
      agreement.note(x);
      if (!differences.delete(x)) differences.add(x);
      expect(agreement.length(Infinity)).toBe(Math.min(...[...differences].map(Number)));
    }
  }));

it('spells out any number of branches in bounded room, and spells a dropped one again', () => {
  const stem = new Sequence().concat(upTo(10_000));
  const branches = upTo(1000).map((k) => stem.append(k));
  expect(branches.map((branch) => branch.at(10_000))).toEqual(upTo(1000));
  expect(stem.weightOfAll).toBeLessThan(25 * MB);
  expect(branches[5].append(9).items()).toEqual([...upTo(10_000), 5, 9]);
  expect(branches[5].append(8).items()).toEqual([...upTo(10_000), 5, 8]);
});

it('books the states that an examiner keeps, and no others', () => {
  const source = `def start(): return list(range(10000))
def step(state, datum):
    state.append(datum)
    return state, len(state)`;
  const machine = machineWithShelf();
  const examiner = new Examiner(writtenLearner(source, 'N'), machine);
  const stem = machine.empty.append(0);
  for (const string of [stem, ...upTo(24).map((k) => stem.append(k))]) attempt(examiner.ask(string), 1e6);
  // 25 lists of 10,000 numbers, at eight bytes each.
  expect(machine.memory.bytes / 2e6).toBeCloseTo(1, 1);
  examiner.forget();
  expect(machine.memory.bytes).toBe(0);
});

it('drops the states that were used longest ago, once they are too heavy', () => {
  let read = 0;
  const stateAt = (sum) => ({
    *next(datum) {
      yield;
      read++;
      return (sum += datum);
    },
    *copy() {
      yield;
      return stateAt(sum);
    },
    handOver: () => 10 * MB,
  });
  const machine = machineWithShelf();
  const examiner = new Examiner({ key: 'sum', start: () => stateAt(0) }, machine);
  const ask = (...data) => attempt(examiner.ask(machine.empty.concat(data)), 1000);
  ask(7);
  expect(upTo(100).map((k) => ask(7, k))).toEqual(upTo(100).map((k) => 7 + k));
  expect([read, machine.memory.bytes < 160 * MB]).toEqual([101, true]);
  expect([ask(7, 99, 1), read]).toEqual([107, 102]);
  expect([ask(7, 3, 1), read]).toEqual([11, 104]);
});

it('books a computation that is left unfinished behind another, until it ends', () => {
  const slow = {
    key: 'slow',
    *compute() {
      yield 1000;
      return 0;
    },
  };
  const bookedAfter = (steps, isPadded) => {
    const machine = machineWithShelf([slow]);
    const e = isPadded ? machine.claim(pad(0, 0)) : 0;
    const before = machine.memory.bytes;
    for (const bound of steps) for (const x of upTo(100)) attempt(machine.phi(e, x, bound), Infinity);
    return machine.memory.bytes - before;
  };
  expect(bookedAfter([50], true)).toBe(2 * bookedAfter([50], false));
  expect(bookedAfter([50, 2000, 2000], true)).toBe(bookedAfter([2000], true));
  expect(bookedAfter([2000], true)).toBeLessThan(bookedAfter([50], true) / 4);
});
