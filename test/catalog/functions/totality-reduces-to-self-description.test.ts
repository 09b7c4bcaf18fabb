import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'totality-reduces-to-self-description';

it('gives an image that names itself, and is 0 up to the first gap', () =>
  forAll(fc.array(fc.nat(25), { maxLength: 3 }), async (gaps) => {
    const session = await runOf(ID, {
      shelf: `def main(x):\n    while x in [${gaps}]:\n        pass\n    return x`
        .replace(/^/gm, '    ')
        .replace(/^/, 'p:\n'),
      stages: 3,
    });
    const image = 1;
    expect(session.run.machine.name(image)).toBe('n(0)');
    const expected = Array.from({ length: 20 }, (_, x) =>
      x === 0 ? image : x < Math.min(...gaps) ? 0 : null,
    );
    expect(valuesOf(session, image, 20, 2000)).toEqual(expected);
  }));

it('cannot tell a delay from a gap until the delay is over', async () => {
  const coursesAt = async (stages) =>
    Object.values(findingsOf(await runOf(ID, { preset: 'gap or delay', stages }))).map(
      ({ course }) => course,
    );
  const past = stepsOf(await runOf(ID, { preset: 'gap or delay' }), 'follow').filter(({ x }) => x >= 5);
  expect([past[0].stage >= 60, past.every(({ e }) => e === 1)]).toEqual([true, true]);
  expect(await coursesAt(60)).toEqual(['stuck', 'stuck']);
  expect(await coursesAt(160)).toEqual(['stuck', 'rising']);
});

it('is held up by the cycle of 5n + 1', async () => {
  const session = await runOf(ID, { preset: 'Collatz' });
  expect(stepsOf(session, 'wait').at(-1)).toMatchObject({ stage: 159, e: 1, x: 4 });
  expect(findingsOf(session)['n(1) describes itself'].course).toBe('stuck');
});

it('ends at once if the shelf is empty', async () => {
  const { state, run, message } = await runOf(ID, { shelf: '' });
  expect([state, run.length, message]).toEqual(['ended', 0, expect.stringContaining('shelf')]);
});

it('decides a program that is given by its values, or that ends without one', async () => {
  const session = await runOf(ID, { shelf: 'a = 3, (1, 2)*\nb = None if x == 40 else x' });
  const gaps = stepsOf(session, 'name').map(({ index }) => valuesOf(session, index, 50).indexOf(null));
  expect(gaps).toEqual([-1, 40]);
  expect(Object.values(findingsOf(session)).map(({ status }) => status)).toEqual(['exact', 'refuted']);
});
