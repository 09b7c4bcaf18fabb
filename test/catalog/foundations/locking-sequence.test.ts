import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Lock } from '../../../src/kit/searches/lock';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import {
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  recordsOf,
  runOf,
  stepsOf,
} from '../../support/runs';

it('locks the gap learner on the right set, whatever the order of the text', () =>
  forAll(
    fc.tuple(fc.nat(6), fc.nat(99)),
    async ([gap, seed]) => {
      const session = await runOf('locking-sequence', {
        target: `N - {${gap}}`,
        text: `shuffled ${seed}`,
        stages: 90,
      });
      expect(namesOf(session).at(-1)).toBe(`ℕ − {${gap}}`);
    },
    10,
  ));

it('gets round to any short extension, even of members that come late', () =>
  forAll(
    fc
      .array(fc.constantFrom('None', '0', '1'), { minLength: 2, maxLength: 3 })
      .filter((word) => word.join() !== '0,0'),
    async (word) => {
      const opponent = `def learner(data):\n    return 1 if data[1:${1 + word.length}] == [${word}] else 0`;
      const session = await runOf('locking-sequence', { opponent, text: '0, #, #, #, #, (1)*', stages: 520 });
      expect(outputsOf(session)).toEqual([0, 1]);
    },
    6,
  ));

it.each([
  ['a lock', 'stuck', 'holds', (x) => x !== 4],
  ['not on this text', 'stuck', 'holds', () => true],
  ['stuck but wrong', 'stuck', 'unsettled', () => true],
  ['no lock', 'rising', 'unsettled', (x) => x % 2 === 0],
])('puts "%s" in its case', async (preset, course, status, isGuessed) => {
  const session = await runOf('locking-sequence', { preset, stages: 150 });
  const findings = findingsOf(session);
  expect(membersOf(session, outputsOf(session).at(-1))).toEqual(upTo(20).filter(isGuessed));
  expect(stepsOf(session, 'found').some(({ stage }) => stage > 75)).toBe(course === 'rising');
  expect(findings.case.course).toBe(course);
  expect(findings.correct.status).toBe(status);
});

it('builds a text for the set when every pause changes the learner’s mind', async () => {
  const opponent = 'def learner(data):\n    return pad(finite(data), data.count(None))';
  const session = await runOf('locking-sequence', { opponent, text: '5, 6, 7, 8, (#)*', stages: 30 });
  expect(membersOf(session, outputsOf(session).at(-1))).toEqual([5, 6, 7, 8]);
});

it('still tries the other extensions of a candidate after a mind change', () => {
  const lock = new Lock(machineWithShelf().empty.append(0), 0);
  const fickle = {
    *ask() {
      return 1;
    },
  };
  const tried = Array.from({ length: 40 }, () => attempt(lock.round(fickle, [0, 1]), 1e6)[0].input.name(' '));
  expect(tried).toContain('0 1');
});

it('dislodges a learner by repeating a late member', async () => {
  const opponent = `def learner(data):
    big = [x for x in data if x is not None and x >= 20]
    return pad(0, sum(1 for a, b in zip(big, big[1:]) if a == b))`;
  const session = await runOf('locking-sequence', {
    opponent,
    shelf: 'evens',
    target: 'evens',
    stages: 400,
  });
  expect(stepsOf(session, 'found').at(-1).stage).toBeGreaterThan(300);
  expect(findingsOf(session).case.course).toBe('rising');
});

it('tries every ordered pair of members', () =>
  forAll(
    fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { minLength: 2, maxLength: 2 }),
    async (pair) => {
      const opponent = `def learner(data):\n    return 1 if data[1:] == [${pair}] else 0`;
      const session = await runOf('locking-sequence', { opponent, target: '{0..8}', stages: 80 });
      expect(recordsOf(session, 'curves').at(-1).y).toBe(1);
    },
    10,
  ));
