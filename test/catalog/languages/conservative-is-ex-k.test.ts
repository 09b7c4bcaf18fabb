import fc from 'fast-check';
import { expect, it } from 'vitest';
import { conservativeLearner } from '../../../src/catalog/languages/conservative-is-ex-k/conservative-learner';
import { exLearner } from '../../../src/catalog/languages/conservative-is-ex-k/ex-learner';
import { asLearner } from '../../../src/kit/mathematics';
import {
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  recordsOf,
  recurringOf,
  runOf,
} from '../../support/runs';
import { replayOf } from '../../support/set-learners';

const ID = 'conservative-is-ex-k';

it('outputs the earliest past conjecture that contains the data', () =>
  forAll(
    fc.array(
      fc.nat(6).map((k) => 2 * k),
      { minLength: 1, maxLength: 15 },
    ),
    async (data) => {
      const session = await runOf(ID, { text: data.join() });
      const given = outputsOf(session, 'opponent');
      const earliest = data.map((_, n) =>
        given.find((e) => data.slice(0, n + 1).every((x) => membersOf(session, e, 13).includes(x))),
      );
      expect(outputsOf(session)).toEqual(earliest);
    },
  ));

it.each([
  ['struck out', 'evens', 'holds'],
  ['not conservative', 'ℕ', 'refuted'],
])('bears out "%s"', async (preset, name, status) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(new Set(namesOf(session).slice(20))).toEqual(new Set([name]));
  expect(findingsOf(session)['M: conservative'].status).toBe(status);
});

it('retracts its answers about a slow index', async () => {
  const events = recordsOf(await runOf(ID, { preset: 'a slow index' }), 'oracle');
  expect(events.filter(({ lane }) => lane === '20 ∈ W₁?').map(({ event }) => event)).toEqual(['no', 'yes']);
});

it('makes an overshooting Ex learner conservative', () =>
  forAll(
    fc.tuple(fc.constantFrom(2, 4, 8), fc.nat(99)),
    async ([step, seed]) => {
      const session = await runOf(ID, {
        preset: 'made conservative',
        target: `${step}N`,
        text: `shuffled ${seed}`,
        stages: 60,
      });
      const outputs = outputsOf(session);
      const target = Array.from({ length: 16 }, (_, k) => k * step);
      const lists = (e) => membersOf(session, e, 16 * step, 40_000);
      expect([...new Set(outputs)].filter((e) => target.every((x) => lists(e).includes(x)))).toEqual([
        outputs.at(-1),
      ]);
      expect(lists(outputs.at(-1))).toEqual(target);
      expect(findingsOf(session)['M: conservative'].status).toBe('refuted');
    },
    6,
  ));

/** The outputs whose copies list both `step` and the `size`-th multiple of it. */
function coveringIn(session, step, size) {
  const { observer } = session.look();
  return [...new Set(outputsOf(session))].filter(
    (e) =>
      observer.value(e, step * (size - 1), 2_000_000) !== undefined &&
      observer.value(e, step, 2_000_000) !== undefined,
  );
}

it('makes a learner conservative whose mind changes are faked by wrong answers from K', () =>
  forAll(
    fc.tuple(fc.integer({ min: 15, max: 30 }), fc.nat(99)),
    async ([pace, seed]) => {
      const session = await runOf(ID, {
        preset: 'with the oracle',
        shelf: `N\nevens\n4N, pace ${pace}\n8N`,
        text: `shuffled ${seed}`,
        stages: 120,
      });
      const recurring = recurringOf(session);
      expect(namesOf(session).slice(60)).toContain('guarded copy of evens');
      expect(recurring.map((e) => membersOf(session, e, 20))).toEqual([[0, 4, 8, 12, 16]]);
      expect(coveringIn(session, 4, 60)).toEqual(recurring);
      expect(findingsOf(session)['M: conservative']).toBeUndefined();
    },
    3,
  ));

it('stalls a copy on a mind change that rests on a true “no” from K', async () => {
  const opponent = 'def learner(data):\n    return 2 if len(data) > 3 and phi(3, 1) is None else 1';
  const session = await runOf(ID, { preset: 'made conservative', opponent, stages: 30 });
  expect([...new Set(namesOf(session))]).toEqual(['guarded copy of evens', 'guarded copy of 4ℕ']);
  expect(coveringIn(session, 4, 20)).toEqual([outputsOf(session).at(-1)]);
});

it('returns to the true lock even if every stage offers a false mind change', async () => {
  const opponent =
    'def learner(data):\n    return 0 if len(data) > 1 and phi(3, 100 * len(data)) is None else 2';
  const session = await runOf(ID, {
    preset: 'made conservative',
    opponent,
    shelf: 'N\nevens\n4N\nN, pace 2',
    stages: 200,
  });
  expect(recurringOf(session).map((e) => session.run.machine.name(e))).toEqual(['guarded copy of 4ℕ']);
});

it.each([
  ['a slow index', exLearner],
  ['with the oracle', conservativeLearner],
])('runs as a function on learners in "%s"', async (preset, construction) => {
  const session = await runOf(ID, { preset, stages: 40 });
  const learner = asLearner('new learner', construction, session.values.opponent);
  expect(replayOf(session, learner).names).toEqual(namesOf(session));
});

it('stalls a second copy of the target that a false mind change has led to', async () => {
  const opponent =
    'def learner(data):\n    return 0 if data[-1] is None and phi(3, 100 * len(data)) is None else 2';
  const session = await runOf(ID, {
    preset: 'made conservative',
    opponent,
    shelf: 'N\nevens\n4N\nN, pace 2',
    stages: 60,
  });
  expect(new Set(outputsOf(session)).size).toBeGreaterThan(2);
  expect(coveringIn(session, 4, 60)).toEqual([outputsOf(session)[0]]);
});

it.each([
  [
    'after 200 other indices',
    {
      opponent:
        'def learner(data):\n    n = len(data)\n    return finite(data) if n <= 210 else cofinite([]) if n == 211 else 1',
      target: 'evens',
      stages: 500,
    },
  ],
  [
    'of a finite set by a program',
    { opponent: 'def learner(data):\n    return 0', shelf: 'x >= 0', target: '{1,2}' },
  ],
])('finds an overshoot %s', async (_, values) => {
  const session = await runOf(ID, { text: 'ascending', ...values });
  // The new learner is left with M’s index of ℕ, which holds more than either target.
  expect(membersOf(session, outputsOf(session).at(-1), 4)).toEqual([0, 1, 2, 3]);
  expect(findingsOf(session)).toMatchObject({
    'M: conservative': { status: 'refuted' },
    'new learner: Ex': { status: 'unsettled', because: expect.any(String) },
  });
});

it.each([
  ['made conservative', {}, 'holds'],
  ['with the oracle', {}, 'holds'],
  ['made conservative', { opponent: 'def learner(data):\n    return 0' }, 'unsettled'],
])('watches conservative partial learning in "%s" with %o', async (preset, values, status) => {
  const session = await runOf(ID, { preset, ...values });
  const listed = status === 'holds' ? [0, 4] : [0, 1, 2, 3, 4];
  expect(recurringOf(session).map((e) => membersOf(session, e, 5))).toEqual([listed]);
  expect(findingsOf(session)).toMatchObject({
    'new learner: conservative': { status },
    'new learner: partial': { status },
  });
});
