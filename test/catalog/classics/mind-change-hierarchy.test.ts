import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { channelOf, dataOf, findingsOf, forAll, namesOf, runOf, stepsOf } from '../../support/runs';
import { saying } from '../../verdicts/inputs';

const run = (options) => runOf('mind-change-hierarchy', options);
const changesOf = (session) => channelOf(session, 'conjectures').mindChanges().mindChanges;

describe('the adversary', () => {
  it('makes the content learner overspend', async () => {
    const session = await run({ n: '2' });
    expect(dataOf(session)).toEqual([-1, 2, 3, 4]);
    expect(findingsOf(session).case.status).toBe('refuted');
  });

  it('sticks against a learner that keeps two numbers', async () => {
    const session = await run({ preset: 'within its means' });
    expect(dataOf(session)).toEqual([-1, 2, 3]);
    expect(findingsOf(session).case.course).toBe('stuck');
  });

  it('forces exactly n + 1 changes, also on a learner that is late and goes back to “?”', () =>
    forAll(fc.tuple(fc.nat(6), fc.nat(9), fc.integer({ min: 2, max: 5 })), async ([n, late, every]) => {
      const opponent = saying(`"?" if n <= ${late} or n % ${every} == 0 else finite(data)`);
      const session = await run({ n: String(n), opponent, stages: 200 });
      expect(changesOf(session)).toBe(n + 1);
      const numbers = dataOf(session).filter((x) => x >= 0);
      expect(numbers.length).toBeLessThanOrEqual(Math.min(n, ...numbers) + 1);
    }));
});

describe('the learners', () => {
  it('counts down from ω', async () => {
    const session = await run({ half: 'ordinal counter', text: '3, 5, #, 4, 9' });
    const steps = ['drop', 'pay', 'keep']
      .flatMap((key) => stepsOf(session, key))
      .sort((a, b) => a.stage - b.stage);
    expect(steps.map(({ counter }) => counter)).toEqual([3, 2, 2, 1, 0]);
  });

  it('never overspend, and end right on their classes', () =>
    forAll(
      fc.tuple(fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 7 }), fc.nat(6)),
      async ([set, n]) => {
        const text = `#, ${set.join(', #, ')}, (#)*`;
        for (const [half, allowed] of [
          ['learner', n + 1],
          ['ordinal counter', set[0] + 1],
        ]) {
          const session = await run({ half, n: String(n), text, stages: 20 });
          expect(changesOf(session)).toBe(Math.min(allowed, set.length));
          expect(stepsOf(session, 'broke')).toHaveLength(Math.max(0, set.length - allowed));
        }
      },
    ));

  it('names the empty set on pauses', async () => {
    expect(new Set(namesOf(await run({ half: 'ordinal counter', text: '(#)*' })))).toEqual(new Set(['∅']));
  });
});
