import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inOneOneNumbering, kept } from '../../../src/catalog/functions/consistent-one-one-numbering/learner';
import { namesAlong } from '../../support/names-along';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'consistent-one-one-numbering';

/** The opening of ψ_a, up to its first undefined place. */
function rowOf(session, a, length) {
  const index = session.run.machine.claim(kept(session.values.opponent, a, a));
  return valuesOf(session, index, length, 20_000).filter((value) => value !== null);
}

it('cuts each guess at the last place where it is made, so that no two rows are the same', () =>
  forAll(
    fc.array(fc.nat(4), { minLength: 1, maxLength: 12 }),
    async (tags) => {
      const opponent = `def learner(data):\n    n = len(data) - 1\n    return pad(0, [${tags}][n] if n < ${tags.length} else 2)`;
      const session = await runOf(ID, { opponent, stages: 20 });
      const [outputs, f] = [outputsOf(session), dataOf(session)];
      for (const a of new Set(outputs))
        expect(rowOf(session, a, 20)).toEqual(f.slice(0, outputs.lastIndexOf(a) + 1));
      expect(findingsOf(session)['one-one'].status).toBe('holds');
    },
    10,
  ));

it('lists a shared guess twice as printed, and once when repaired', async () => {
  async function firstGuessIn(preset) {
    const session = await runOf(ID, { preset });
    const rows = stepsOf(session, 'list').filter(({ a }) => a === outputsOf(session)[0]);
    return [rows.length, findingsOf(session)['one-one'].status];
  }
  expect(await firstGuessIn('as printed')).toEqual([2, 'refuted']);
  expect(await firstGuessIn('a shared first guess')).toEqual([1, 'holds']);
});

it('loses a target on which the learner is only essentially consistent', async () => {
  const session = await runOf(ID, { preset: 'essentially consistent' });
  expect(findingsOf(session)['M′: partial'].status).toBe('holds');
  expect(findingsOf(session)['the target is listed'].status).toBe('unsettled');
  expect(rowOf(session, outputsOf(session).at(-1), 8)).toEqual([]);
});

it('is a function on learners, whose guesses are rows', async () => {
  const { values } = await runOf(ID, { stages: 1 });
  const names = namesAlong(inOneOneNumbering(values.opponent), [1, 2, 3, 4, 1, 2], [values.target]);
  expect(names[5]).toBe(names[2]);
  expect(new Set(names.filter((name) => name.startsWith('ψ'))).size).toBe(5);
});

it('finds room for a guess that first comes back after the free rows are used up', async () => {
  const opponent = 'def learner(data):\n    return pad(0, min(len(data), 30))';
  const session = await runOf(ID, { opponent, steps: '1000', stages: 60 });
  expect(stepsOf(session, 'list')).toHaveLength(25);
  expect(stepsOf(session, 'grow').at(-1)).toMatchObject({ stage: 59, a: outputsOf(session).at(-1) });
});

it('gives a row to a winner that comes after all the room is taken', async () => {
  const opponent =
    'def learner(data):\n    n = len(data)\n    return pad(0, n // 2) if n < 120 else pad(0, 1000)';
  const [early, late] = await Promise.all([300, 600].map((stages) => runOf(ID, { opponent, stages })));
  expect(findingsOf(early)['the target is listed'].status).toBe('unknown');
  expect(stepsOf(early, 'list')).toHaveLength(49);
  expect(stepsOf(late, 'grow').at(-1).a).toBe(outputsOf(late).at(-1));
  expect(findingsOf(late)['the target is listed'].status).toBe('holds');
});

it('does not take two printed rows of one function to differ because one is slower', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(40): pass\n        return x % 4 + 1';
  const session = await runOf(ID, { rows: 'as printed', shelf, opponent: 'def learner(data): return 1' });
  const [first, second] = stepsOf(session, 'list');
  expect(first.a).toBe(second.a);
  expect(valuesOf(session, 0)).toEqual(valuesOf(session, 1));
  expect(findingsOf(session)['one-one'].status).toBe('unknown');
});
