import fc from 'fast-check';
import { expect, it } from 'vitest';
import { subscript } from '../../../src/core/notation';
import { findingsOf, forAll, membersOf, namesOf, outputsOf, runOf } from '../../support/runs';

/** Angluin's rule for the multiples, with each tell-tale known outright. */
function literally(data) {
  const i = data.findIndex((_, i) => data.includes(i + 1) && data.every((x) => x % (i + 1) === 0));
  return i < 0 ? '∅' : `L${subscript(i)}`;
}

it('agrees with the literal rule', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 4 }), fc.array(fc.nat(4), { minLength: 1, maxLength: 14 })),
    async ([step, factors]) => {
      const data = factors.map((k) => k * step);
      const session = await runOf('tell-tales', { text: data.join() });
      expect(namesOf(session)).toEqual(data.map((_, n) => literally(data.slice(0, n + 1))));
    },
  ));

it.each([
  ['multiples of six', 'L₅', 'holds'],
  ['listed late', 'L₅', 'holds'],
  ['without tell-tales', 'L₀', 'unsettled'],
  ['no tell-tale for all numbers', 'L₀', 'unsettled'],
])('bears out "%s"', async (preset, name, status) => {
  const session = await runOf('tell-tales', { preset, stages: 200 });
  expect(new Set(namesOf(session).slice(100))).toEqual(new Set([name]));
  expect(findingsOf(session).Ex.status).toBe(status);
});

it('believes each large set until its tell-tale is listed', async () => {
  const names = namesOf(await runOf('tell-tales', { preset: 'listed late' }));
  expect([...new Set(names)]).toEqual(['L₀', 'L₁', 'L₂', 'L₅']);
});

it('names the question on which a family gives no answer', async () => {
  const session = await runOf('tell-tales', {
    family: 'def main(i, x):\n    if x == 0:\n        return True',
  });
  expect(session.state).toBe('failed');
  expect(session.note).toContain('i = 0 and x = 12');
});

it('sees that ℕ is wrong for a long initial segment, and blames the tell-tale', async () => {
  const preset = 'no tell-tale for all numbers';
  const session = await runOf('tell-tales', { preset, target: '{0..40}', text: 'ascending', stages: 300 });
  expect(membersOf(session, outputsOf(session).at(-1), 42)).toContain(41);
  expect(findingsOf(session)).toMatchObject({
    Ex: { status: 'unsettled', because: expect.any(String) },
    'tell-tales for the target': { status: 'unsettled' },
  });
});

it.each([
  ['two sets of multiples', '2N | 3N', 'L₇'],
  ['two sets of multiples', '3N', 'L₁₂'],
  ['def main(i, x):\n    return x >= i', '[3, inf)', 'L₃'],
])('finds tell-tales by search for %j, and so learns %s', async (family, target, name) => {
  const session = await runOf('tell-tales', { preset: 'found by search', family, target, stages: 400 });
  expect(new Set(namesOf(session).slice(200))).toEqual(new Set([name]));
});

it('waits for each next member of a tell-tale that never ends', async () => {
  const telltales = 'def main(i, x):\n    return 0';
  const { run } = await runOf('tell-tales', { telltales, target: 'N', text: 'ascending', stages: 9 });
  const steps = Array.from({ length: run.length }, (_, step) => run.fieldsAt(step));
  const awaited = steps.filter(({ i, x }) => i === 0 && x !== undefined).map(({ x }) => x);
  expect(awaited).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

it.each([
  ['"yes"', "returned 'yes'"],
  ['None', 'returned None'],
  ['-2', 'returned -2'],
])('says that a family gave %s', async (value, cause) => {
  const { message } = await runOf('tell-tales', { family: `def main(i, x):\n    return ${value}` });
  expect(message.replace('−', '-')).toContain(cause);
});
