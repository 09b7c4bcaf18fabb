import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agreement } from '../../../src/core/learning/agreement';
import { Examiner } from '../../../src/core/learning/learner';
import { PadFilter, RankCounter } from '../../../src/core/learning/pad-filter';
import { Scheduler } from '../../../src/core/learning/scheduler';
import { Dovetail } from '../../../src/core/learning/search';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { forAll, recurringIn } from '../../support/runs';

it('measures agreement as a plain comparison does', () =>
  forAll(
    fc.uniqueArray(fc.tuple(fc.nat(1), fc.nat(12)), { selector: String, maxLength: 26, size: 'max' }),
    (arrivals) => {
      const [agreement, sides] = [new Agreement(), [new Set(), new Set()]];
      for (const [side, x] of arrivals) {
        sides[side].add(x);
        agreement.note(x);
        expect(agreement.length(10)).toBe(upTo(10).find((y) => sides[0].has(y) !== sides[1].has(y)) ?? 10);
      }
    },
    200,
  ));

it('counts smaller numbers, however large', () =>
  forAll(
    fc.array(
      fc.oneof(
        fc.nat(20),
        fc.maxSafeNat().map((n) => Math.floor(n / 4)),
      ),
    ),
    (numbers) => {
      const tally = new RankCounter();
      numbers.forEach((n, i) => {
        expect(tally.below(n)).toBe(numbers.slice(0, i).filter((m) => m < n).length);
        tally.add(n);
      });
    },
    200,
  ));

it('lets only the least recurring guess through the pad filter for ever', () => {
  const machine = machineWithShelf(parseShelf('0\n1\n2\n3', 'function'));
  const filter = new PadFilter(machine);
  const outputs = upTo(200).map((n) => filter.pass(n < 5 ? 0 : 1 + (n % 3)).index);
  expect(recurringIn(outputs).map((e) => machine.name(e))).toEqual(['copy 5 of x ↦ 1']);
});

it.each([
  ['fair', [7, 8, 7, 8, 7, 7]],
  ['earliest', [7, 7, 7, 8, 8, 8]],
])('serves quotas in %s order, and then repeats the last output', (order, expected) => {
  const scheduler = new Scheduler(0, order);
  expect(scheduler.serve()).toEqual({ index: 0, idle: true });
  expect([scheduler.raise(7, 3), scheduler.raise(8, 2), scheduler.raise(7, 1)]).toEqual([true, true, false]);
  const served = upTo(6).map(() => scheduler.serve());
  expect(served.map(({ index }) => index)).toEqual(expected);
  expect(served.map(({ idle }) => idle).indexOf(true)).toBe(5);
});

it('dovetails past candidates that never end', () => {
  function* candidate(k) {
    while (k !== 3) yield;
    yield 500;
    return 'found';
  }
  expect(attempt(new Dovetail(candidate).first(), 1e6)).toEqual({ candidate: 3, value: 'found' });
});

it('branches a stepping learner, its globals included, as if it had read each string afresh', () =>
  forAll(fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 4 })), (strings) => {
    const stepping = `seen = []
def start(): return {0: [0]}
def step(state, datum):
    seen.append(datum)
    state[0][0] = 3 * state[0][0] + datum
    return state, 10 * state[0][0] + len(seen)`;
    const machine = machineWithShelf();
    const examiner = new Examiner(writtenLearner(stepping, 'N'), machine);
    for (const string of strings)
      expect(attempt(examiner.ask(machine.empty.concat(string)), 1e6)).toBe(
        10 * parseInt(string.join(''), 3) + string.length,
      );
  }));
