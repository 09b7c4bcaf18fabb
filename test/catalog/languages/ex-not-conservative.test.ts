import fc from 'fast-check';
import { expect, it } from 'vitest';
import { INTERVALS } from '../../../src/catalog/languages/ex-not-conservative/intervals';
import { STEPS_PER_STAGE } from '../../../src/catalog/languages/lib/halting-trap/construction';
import { upTo } from '../../../src/core/numbers';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  runOf,
  stepsOf,
} from '../../support/runs';

const ID = 'ex-not-conservative';

it('is a real fixed point, which halts after stage d, and M follows the rule', () =>
  forAll(
    fc.nat(5),
    async (d) => {
      const opponent = `def learner(data):\n    return cofinite([]) if len(data) == ${d + 1} else finite(data)`;
      const session = await runOf(ID, { opponent, stages: 150 });
      const [e] = dataOf(session);
      const [{ halts }] = stepsOf(session, 'halt');
      const atStage = (s) => session.look().observer.value(e, e, STEPS_PER_STAGE * s);
      expect([atStage(d), atStage(halts - 1), atStage(halts)]).toEqual([undefined, undefined, d]);
      expect(Math.max(...dataOf(session))).toBe(e + d);
      expect(namesOf(session)).toEqual(
        Array.from({ length: 150 }, (_, n) => (n + 1 < halts ? `[${e}, ∞)` : `[${e}, ${e + d}]`)),
      );
    },
    8,
  ));

it.each([
  [{ preset: 'the trap springs' }, 'refuted', '[3, 6]'],
  [{ preset: 'against the Ex learner' }, 'refuted', '[3, 3]'],
  [{ opponent: 'slow to show its hand' }, 'refuted', '[3, 3]'],
  [{ preset: 'never bold' }, 'provisional', '[3, ∞)'],
  [{ preset: 'on up the ray' }, 'refuted', '[3, ∞)'],
])('bears out %o', async (options, status, name) => {
  const session = await runOf(ID, { ...options, stages: 200 });
  expect(findingsOf(session)).toMatchObject({ case: { status }, 'M: Ex': { status: 'holds' } });
  expect(namesOf(session).at(-1)).toBe(name);
  const overhangs = stepsOf(session, 'halt').map(({ e, d, guess }) =>
    membersOf(session, guess, e + d + 2).slice(-d - 2),
  );
  expect(overhangs.map(([least]) => least)).toEqual(status === 'refuted' ? [3] : []);
});

it('reads the ends of an interval from data in any order', () =>
  forAll(fc.array(fc.nat(30), { minLength: 1 }), (data) => {
    const e = Math.min(...data);
    expect(data.reduce(INTERVALS.read, {})).toEqual({ e, d: Math.max(...data) - e });
  }));

it('knows exactly which set each guess of M names', async () => {
  const session = await runOf(ID);
  const guesses = new Set(outputsOf(session));
  expect(guesses.size).toBeGreaterThan(1);
  for (const e of guesses) {
    const exact = session.run.machine.exact(e);
    expect(upTo(60).filter((x) => exact.has(x))).toEqual(membersOf(session, e, 60));
  }
});

it('says how long M must wait for a late halting time', async () => {
  const opponent = `def learner(data):
    s = [x for x in data if x is not None]
    return cofinite(range(min(s))) if len(s) > 40 else finite(s)`;
  const session = await runOf(ID, { opponent });
  const [{ halts }] = stepsOf(session, 'halt');
  const { status, until } = findingsOf(session)['M: Ex'];
  expect(status).toBe('unknown');
  expect(until).toBeGreaterThan(2 * halts - 100);
});

it.each([
  ['{1..20}', 'holds'],
  ['{1..21}', 'unsettled'],
])('puts %s in the class just if program 1 is outside K at its length', async (target, status) => {
  const session = await runOf(ID, { preset: 'the Ex learner', target });
  const { Ex } = findingsOf(session);
  expect(membersOf(session, outputsOf(session).at(-1), 30).length).toBe(status === 'holds' ? 20 : 29);
  expect([Ex.status, Boolean(Ex.because)]).toEqual([status, status !== 'holds']);
});
