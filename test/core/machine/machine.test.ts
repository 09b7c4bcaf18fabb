import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Computation } from '../../../src/core/machine/computation';
import { attempt, Driver } from '../../../src/core/machine/driver';
import { finite, GrowingSet } from '../../../src/core/machine/growing-set';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { programTerm } from '../../../src/core/machine/programs';
import { reserved } from '../../../src/core/machine/reserve';
import { fixedPoint, pad, patch, table } from '../../../src/core/machine/templates';
import { template } from '../../../src/core/machine/term';
import { pair, pairNat, unpairNat, upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { forAll } from '../../support/runs';

const machineOf = (...bodies) =>
  machineWithShelf(bodies.map((body) => programTerm(`def main(x):\n  ${body}`)));
const phi = (machine, e, x, steps = 1e4) => attempt(machine.phi(e, x, steps), Infinity);
const haltingTime = (machine, e, x) => upTo(400).find((s) => phi(machine, e, x, s) !== undefined);
const W = (machine, e, steps) => attempt(machine.W(e, steps), Infinity).members();

it('pairs and unpairs numbers of any size', () =>
  forAll(
    fc.tuple(fc.bigInt(0n, 2n ** 90n), fc.bigInt(0n, 2n ** 26n)),
    ([x, y]) => {
      expect(unpairNat(pairNat(x, y)).map(BigInt)).toEqual([x, y]);
      expect(unpairNat(pairNat(y, 3)).map(BigInt)).toEqual([y, 3n]);
    },
    300,
  ));

it('gives a term one index, skips the reserve, and pads upward', () => {
  const machine = machineOf('return 1', 'return 2');
  expect(upTo(5).map((tag) => machine.claim(pad(0, tag)))).toEqual([2, 3, 4, 6, 7]);
  expect(machine.claim(pad(0, 1))).toBe(3);
  expect(machine.name(5)).toBe('counter program 0');
  expect(machine.claim(pad(1000, 0))).toBeGreaterThan(1000);
});

it('keeps an index that was read unclaimed nowhere defined', () => {
  const machine = machineOf('return 1');
  expect(phi(machine, 1, 0)).toBeUndefined();
  expect(machine.claim(pad(0, 0))).toBe(2);
  expect(phi(machine, 1, 0)).toBeUndefined();
});

it('leaves the run as it was after any use of a scratch machine', () => {
  const machine = machineOf('return pad(x)');
  const scratch = machine.scratch();
  expect(phi(scratch, 0, 1)).toBeGreaterThan(2 ** 39);
  phi(scratch, 2, 0);
  expect([machine.claim(finite([1])), machine.claim(finite([2]))]).toEqual([1, 2]);
});

it('lists all counter programs in the reserve, a doubler among them', () => {
  const block = (...statements) => statements.reduceRight((rest, s) => BigInt(pairNat(s, rest)) + 1n, 0n);
  const [up, down, loop] = [(c) => 3 * c, (c) => 3 * c + 1, (c, body) => 3n * BigInt(pairNat(c, body)) + 2n];
  const rank = block(loop(0, block(down(0), up(1), up(1))), loop(1, block(down(1), up(0))));
  expect(reserved(rank).source).toContain('while c1:');
  expect(upTo(4).map((x) => phi(machineWithShelf(), 4n * rank + 3n, x))).toEqual([0, 2, 4, 6]);
});

it('gives equal finite sets and tables one index, however they arose', () =>
  forAll(fc.uniqueArray(fc.nat(30), { minLength: 1 }), (members) => {
    const machine = machineWithShelf();
    const growing = new GrowingSet();
    const indices = members.map((x) => growing.add(x) && machine.claim(growing.term()));
    expect(members.map((_, n) => machine.claim(finite(members.slice(0, n + 1).reverse())))).toEqual(indices);
    expect(new Set(indices).size).toBe(members.length);
    const [bare, zeros] = [members, [...members, 0, 0]].map((values) =>
      machine.claim(table(machine.empty.concat(values))),
    );
    expect(zeros).toBe(bare);
  }));

it('tells apart finite sets whose hashes collide', () => {
  const seen = new Map();
  const x = upTo(200_000).find((n) => seen.has(finite([n]).key) || !seen.set(finite([n]).key, n));
  const machine = machineWithShelf();
  const claims = [x, seen.get(finite([x]).key), x].map((n) => machine.claim(finite([n])));
  expect(claims).toEqual([0, 1, 0]);
});

it('stops at a stated budget when hypotheses grow too large to keep', () => {
  const machine = machineWithShelf();
  const heavy = (key) => ({ key, name: () => '', numbersListed: () => 9e6 });
  expect([machine.claim(heavy('a')), machine.claim(heavy('b')), machine.claim(heavy('a'))]).toEqual([
    0, 1, 0,
  ]);
  expect(() => machine.claim(heavy('c'))).toThrow(/about 20,000,000 numbers/);
});

it("counts a program's growing sets once, and still tells all its sets apart", () => {
  const machine = machineOf('return finite(range(x // 10, x))');
  const indices = [3, 5, 4, 5, 12, 3].map((x) => phi(machine, 0, x));
  expect(indices.map((e) => machine.name(e))).toEqual([
    '{0, 1, 2}',
    '{0, 1, …, 4}',
    '{0, 1, 2, 3}',
    '{0, 1, …, 4}',
    '{1, 2, …, 11}',
    '{0, 1, 2}',
  ]);
  expect(machine.peek(indices[0]).log).toBe(machine.peek(indices[1]).log);
});

it('charges a call 1 + min(bound, its steps), cached or not', () => {
  const bodies = ['for i in range(x): pass\n  return 0', 'phi(0, 20, x)\n  return 0'];
  const warm = machineOf(...bodies);
  phi(warm, 0, 20);
  for (const bound of [0, 5, 21, 99]) {
    expect(haltingTime(machineOf(...bodies), 1, bound)).toBe(2 + Math.min(bound, 21));
    expect(haltingTime(warm, 1, bound)).toBe(2 + Math.min(bound, 21));
  }
});

it('runs nothing beyond the steps paid for, and never a step twice', () => {
  let ran = 0;
  const counter = template('counter', () => ({
    name: () => '',
    *compute() {
      for (;;) yield void ran++;
    },
  }));
  const machine = machineWithShelf([counter()]);
  const e = machine.claim(patch(0, 9, 9));
  for (const s of upTo(500)) phi(machine, e, 0, s);
  expect(ran).toBe(497);
});

it('treats errors and non-naturals as divergence', () => {
  const machine = machineOf(
    'return 1 // x',
    'return x - 1',
    'return [x]',
    'return 7 if phi(0, 0, 50) is None else 0',
  );
  expect([
    phi(machine, 0, 0),
    phi(machine, 1, 0),
    phi(machine, 2, 0),
    phi(machine, 1, 3),
    phi(machine, 3, 0),
  ]).toEqual([undefined, undefined, undefined, 2, 7]);
  expect(haltingTime(machine, 3, 0)).toBe(52);
});

it('allows cycles', () => {
  const bodies = [
    'return phi(me(), x)',
    'return 5 if phi(me(), x, 100) is None else 6',
    'return 1 if phi(3, x, 40) is None else 2',
    'return 3 if phi(2, x, 10) is None else 4',
  ];
  for (const order of [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
  ]) {
    const machine = machineOf(...bodies);
    expect(Object.fromEntries(order.map((e) => [e, phi(machine, e, 0)]))).toEqual({
      0: undefined,
      1: 5,
      2: 2,
      3: 3,
    });
    expect([1, 2, 3].map((e) => haltingTime(machine, e, 0))).toEqual([102, 14, 12]);
  }
});

it('follows calls 50,000 deep, and finds fixed points', () => {
  expect(phi(machineOf('return x and 1 + phi(me(), x - 1)'), 0, 50_000, 1e6)).toBe(50_000);
  const machine = machineOf('return table([x])');
  const e = machine.claim(fixedPoint(0));
  expect(phi(machine, e, 0)).toBe(e);
});

it('enumerates the domain of a program, monotonely and whatever was asked before', () => {
  const body = 'while x % 3: pass\n  for i in range(x): pass\n  return 0';
  const machine = machineOf(body);
  const all = W(machine, 0, 20_000);
  expect(all.filter((x) => x < 20).sort((a, b) => a - b)).toEqual([0, 3, 6, 9, 12, 15, 18]);
  for (const steps of [0, 10, 300, 4000]) {
    const early = W(machineOf(body), 0, steps);
    expect(W(machine, 0, steps)).toEqual(early);
    expect(all.slice(0, early.length)).toEqual(early);
  }
});

it('enumerates a set on its schedule, through padding too', () => {
  const machine = machineWithShelf(parseShelf('N - {2}, pace 2, 1 at 7', 'set'));
  expect([1, 6, 7, 8].map((s) => W(machine, 0, s))).toEqual([[0], [0, 3], [0, 3, 1], [0, 3, 1, 4]]);
  expect(W(machine, machine.claim(pad(0, 0)), 100).slice(0, 4)).toEqual([0, 3, 1, 4]);
});

it('lets a construction be simulated by what it calls', () => {
  const machine = machineOf('e, s = unpair(x)\n  return len(W(e, s))');
  const seen = [];
  function* construction() {
    const own = machine.claimWritten(root, 'own', { name: () => 'own' });
    for (let x = 0; x < 4; x++) {
      seen.push(yield* machine.phi(0, pair(own.index, 1000)));
      own.write(x);
    }
  }
  const root = new Computation(construction());
  new Driver(root).complete(1e6);
  // Within 1,000 steps the construction has written nothing: its first call alone takes longer.
  expect([seen, W(machine, 1, 1e6)]).toEqual([
    [0, 0, 0, 0],
    [0, 1, 2, 3],
  ]);
});
