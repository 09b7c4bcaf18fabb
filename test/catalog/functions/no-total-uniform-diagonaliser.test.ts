import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, namesOf, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'no-total-uniform-diagonaliser';

it('has a fixed point that names the function built from its own index', () =>
  forAll(
    fc.tuple(fc.nat(9), fc.nat(9)),
    async ([a, b]) => {
      const session = await runOf(ID, {
        diagonaliser: `def main(k, x):\n    return (${a} * x + ${b}) % 7 + 10 * k`,
        stages: 13,
      });
      const [plan, ...others] = new Set(outputsOf(session));
      const e = Math.floor(dataOf(session)[0] / 10);
      expect([session.run.machine.name(e), others]).toEqual(['the fixed point', []]);
      expect(valuesOf(session, plan, 12)).toEqual(dataOf(session));
    },
    10,
  ));

it('is consistent on any text', () =>
  forAll(
    fc.array(fc.nat(2), { minLength: 1, maxLength: 8 }),
    async (data) => {
      const session = await runOf(ID, {
        text: data.join(),
        diagonaliser: 'def main(k, x):\n    return 1',
        stages: 12,
      });
      expect(outputsOf(session).map((e, n) => valuesOf(session, e, n + 1))).toEqual(
        data.map((_, n) => data.slice(0, n + 1)),
      );
    },
    10,
  ));

it('lets the impatient adversary foil the ordinary learner, and not the fixed point', async () => {
  const session = await runOf(ID);
  const findings = findingsOf(session);
  expect([findings['the ordinary learner'].status, findings['the fixed point'].status]).toEqual([
    'exact',
    'exact',
  ]);
  const guesses = outputsOf(session, 'opponent');
  const later = stepsOf(session, 'ordinary').slice(1);
  expect(later).toHaveLength(38);
  for (const { n, value, predicted } of later) {
    expect(predicted).toBe(valuesOf(session, guesses[n - 1], n + 1)[n]);
    expect(predicted).not.toBe(value);
  }
  expect(valuesOf(session, outputsOf(session)[0], 39, 10_000_000)).toEqual(dataOf(session));
  expect(new Set(namesOf(session))).toEqual(new Set(['impatient given 1']));
});

it('leaves the patient adversary waiting for itself', async () => {
  const session = await runOf(ID, { preset: 'a patient adversary' });
  expect(outputsOf(session)).toHaveLength(1);
  expect(outputsOf(session, 'opponent')).toHaveLength(23);
  expect(findingsOf(session).partial).toMatchObject({ status: 'unknown', harder: true });
});

it('names the ordinary learner and its input when it fails', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data): return None' });
  expect(session.note).toMatch(/^The ordinary learner on 1 .*None/);
});

it('does not count a slow prediction as a false one', async () => {
  const diagonaliser = `def main(k, x):
    if k == 999:
        for _ in range(10000 * (x + 2) * (x + 2)):
            pass
    return 1`;
  const session = await runOf(ID, {
    diagonaliser,
    opponent: 'def learner(data):\n    return smn(0, 999)',
    stages: 10,
  });
  expect(findingsOf(session)['the ordinary learner']).toMatchObject({ status: 'unknown', harder: true });
  expect(stepsOf(session, 'ordinary').map(({ value, predicted }) => [value, predicted])).toEqual(
    Array(9).fill([1, undefined]),
  );
  expect(valuesOf(session, outputsOf(session, 'opponent')[0], 3, 10_000_000)).toEqual([1, 1, 1]);
  expect(findingsOf(session.scrutinise(16))['the ordinary learner'].status).toBe('exact');
});
