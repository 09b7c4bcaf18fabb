import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, recordsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'hyperimmune-weakly-pa-complete';
const picksOf = (session) =>
  recordsOf(session, 'picks')
    .sort((a, b) => a.stage - b.stage)
    .map(({ lane }) => (lane === 'pass' ? null : parseInt(lane.slice(1))));

/** The programs picked at lengths that the run has seen to be in R. */
const pickedInR = (session) => stepsOf(session, 'pick').flatMap(({ index, inR }) => (inR ? [index] : []));

it('picks the first program that reproduces the data within the running maximum of h', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(90), { minLength: 24, maxLength: 24 }), fc.nat(24)),
    async ([h, wrong]) => {
      const bounds = h.map((value, x) => Math.floor((value * x) / 20));
      const session = await runOf(ID, {
        bound: `${bounds}, (0)*`,
        shelf: `{}\n7 if x == ${wrong} else x % 3`,
        stages: 24,
      });
      const picks = bounds.map((_, x) => {
        const steps = Math.max(...bounds.slice(0, x + 1));
        return (
          [0, 1, 2].find((e) => valuesOf(session, e, x + 1, steps).every((y, place) => y === place % 3)) ??
          null
        );
      });
      expect(picksOf(session)).toEqual(picks);
    },
    15,
  ));

it('picks the target exactly where h is at or above the running time drawn', async () => {
  const session = await runOf(ID);
  const curve = (name) =>
    recordsOf(session, 'curves')
      .filter(({ curve }) => curve === name)
      .map(({ y }) => y);
  const [h, time, picks] = [curve('h(x)'), curve('T(x)'), picksOf(session).slice(20)];
  expect(picks).toEqual(h.map((bound, x) => (bound >= time[x] ? 2 : null)).slice(20));
  expect(picks.map((pick) => pick ?? '-').join('')).toMatch(/2+-+2+-+2/);
  expect(findingsOf(session)['a correct pick in R'].status).toBe('holds');
});

it.each(['a dominated bound', 'R dodges the leaps'])('makes no correct pick in R on "%s"', async (preset) => {
  const session = await runOf(ID, { preset });
  expect(pickedInR(session)).not.toContain(session.values.shelf.length);
  expect(findingsOf(session)['a correct pick in R'].status).toBe('unsettled');
});

it('names a bound that is undefined or too large', async () => {
  expect((await runOf(ID, { bound: '{}' })).message).toContain('The bound h at 0');
  expect((await runOf(ID, { bound: '2 ** x' })).message).toContain('h(30)');
});

it('draws as T(x) the time of the slowest place up to x', async () => {
  const target = 'def main(x):\n    for _ in range(50 * (x == 2)):\n        pass\n    return 1';
  const times = recordsOf(await runOf(ID, { target, stages: 6 }), 'curves').filter(
    ({ curve }) => curve === 'T(x)',
  );
  expect(times.map(({ y }) => y > 50)).toEqual([false, false, true, true, true, true]);
});

it('does not take an impostor with a late fault for a correct pick', async () => {
  const session = await runOf(ID, {
    shelf: 'impostor = x % 3 if x < 40 else 7',
    bound: 'x + 30',
    stages: 200,
  });
  expect(new Set(pickedInR(session).slice(-2))).toEqual(new Set([0]));
  expect(picksOf(session).slice(40)).toEqual(Array(160).fill(null));
  expect(findingsOf(session)).toMatchObject({
    'a correct pick in R': { status: 'unsettled' },
    'picks extend the data': { status: 'holds' },
  });
});

it('does not take a slow member of R for one outside it', async () => {
  const lengths = 'def main(x):\n    for _ in range(100000): pass\n    return 0';
  const session = await runOf(ID, { lengths, shelf: '', bound: '5000', stages: 10 });
  expect([picksOf(session), pickedInR(session)]).toEqual([Array(10).fill(0), []]);
  expect(findingsOf(session)['a correct pick in R']).toMatchObject({ status: 'unknown', harder: true });
  expect(findingsOf(session.scrutinise(16))['a correct pick in R'].status).toBe('holds');
});
