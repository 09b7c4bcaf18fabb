import fc from 'fast-check';
import { expect, it } from 'vitest';
import { essentiallyConsistent } from '../../../src/catalog/functions/bc-to-essentially-consistent/learner';
import { findingsOf, forAll, outputsOf, recurringIn, recurringOf, runOf, valuesOf } from '../../support/runs';
import { namesAlong } from '../../support/names-along';

const ID = 'bc-to-essentially-consistent';
const TARGET = Array.from({ length: 40 }, (_, x) => x % 4);

it('agrees with the literal rule, which counts every credit afresh', () =>
  forAll(
    fc.tuple(
      fc.array(fc.tuple(fc.nat(12), fc.nat(4)), { minLength: 4, maxLength: 4 }),
      fc.array(fc.nat(3), { minLength: 1 }),
      fc.boolean(),
    ),
    async ([programs, cycle, printed]) => {
      const shelf = programs
        .map(
          ([wrong, pace], e) =>
            `p${e}:\n    def main(x):\n        for _ in range(${pace} * x):\n            pass\n        return 9 if x == ${wrong} > 3 else x % 4`,
        )
        .join('\n');
      const opponent = `def learner(data):\n    return [${cycle}][len(data) % ${cycle.length}]`;
      const session = await runOf(ID, {
        shelf,
        opponent,
        rule: printed ? 'as printed' : 'repaired',
        steps: '2',
        stages: 30,
      });
      const matched = (e, n, steps) =>
        [...valuesOf(session, e, n + 1, 2 * steps), NaN].findIndex((y, x) => y !== TARGET[x]);
      const credit = (e, n) =>
        printed
          ? Math.max(0, ...TARGET.map((_, s) => (s <= n && matched(e, s, s) > s ? s : 0)))
          : matched(e, n, n + 1);
      const [guesses, uses] = [outputsOf(session, 'opponent'), [0, 0, 0, 0]];
      const choices = guesses.map((guess, n) => {
        const owed = guesses.slice(0, n + 1).find((e) => credit(e, n) > uses[e]);
        if (owed !== undefined) uses[owed]++;
        return owed ?? guess;
      });
      expect(outputsOf(session, 'choices')).toEqual(choices);
    },
    12,
  ));

it('lets several correct choices recur, and only one output', async () => {
  const session = await runOf(ID, { stages: 600 });
  expect(recurringOf(session, 'choices').length).toBeGreaterThan(1);
  expect(recurringOf(session)).toHaveLength(1);
  for (const e of new Set(outputsOf(session).slice(100))) expect(valuesOf(session, e, 40)).toEqual(TARGET);
  expect(findingsOf(session)['essentially consistent'].status).toBe('holds');
});

it.each(['as printed', 'not BC'])('has no recurring output on "%s"', async (preset) => {
  const outputs = outputsOf(await runOf(ID, { preset, stages: 400 }));
  expect(outputs.slice(-50).filter((e) => outputs.slice(0, 200).includes(e))).toEqual([]);
});

it('is a function on learners', async () => {
  const session = await runOf(ID, { preset: 'never the same index', stages: 40 });
  const names = namesAlong(essentiallyConsistent(session.values.opponent), TARGET, session.values.shelf);
  expect(names).toEqual(outputsOf(session).map((e) => session.run.machine.name(e)));
});

it('blames M, and not the theorem, when M only copies the data', async () => {
  const opponent = 'def learner(data):\n    return splice(data, 0)';
  const session = await runOf(ID, { opponent, shelf: 'zero = 0', target: 'x+1', stages: 200 });
  for (const e of outputsOf(session, 'opponent').slice(-3)) expect(valuesOf(session, e, 201).at(-1)).toBe(0);
  const excused = { status: 'unsettled', because: expect.any(String) };
  expect(findingsOf(session)).toMatchObject({
    'M: BC': { status: 'unsettled' },
    'essentially consistent': excused,
    partial: excused,
  });
});

it('waits while the wrong guesses of a BC learner spend their credit', async () => {
  const opponent = 'def learner(data):\n    return table(data) if len(data) < 20 else 1';
  const [early, late] = await Promise.all([100, 500].map((stages) => runOf(ID, { opponent, stages })));
  expect([early, late].map((session) => findingsOf(session).partial.status)).toEqual(['unknown', 'holds']);
  expect(valuesOf(early, outputsOf(early).at(-1), 40)).not.toEqual(TARGET);
  expect(recurringIn(outputsOf(late)).map((e) => valuesOf(late, e, 40))).toEqual([TARGET]);
});
