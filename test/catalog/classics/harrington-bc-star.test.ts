import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'harrington-bc-star';

/** The places below `bound` at which guess n differs from f, found by running it. */
const errorsOf = (session, n, f, bound) =>
  valuesOf(session, outputsOf(session)[n - 1], bound, 1e7).flatMap((value, x) => (value === f(x) ? [] : [x]));

it('errs at exactly the places below the time that the target needs for its data', () =>
  forAll(
    fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 5, max: 9 })),
    async ([slowness, c]) => {
      const session = await runOf(ID, { target: `x + ${c}`, slowness: String(slowness), stages: 8 });
      const times = stepsOf(session, 'time');
      for (const { n, from } of times) {
        expect(from).toBe(times[0].from + slowness * (n - 1));
        expect(errorsOf(session, n, (x) => x + c, from + 20)).toEqual([...Array(from).keys()]);
      }
    },
    8,
  ));

it('widens the wedge by three places a guess in the first preset', async () => {
  const session = await runOf(ID, { stages: 64 });
  const counts = [10, 11, 64].map((n) => errorsOf(session, n, (x) => x + 7, 250).length);
  expect(counts).toEqual([30, 33, 192]);
});

it('places the last error rightly when it is far beyond the data', async () => {
  const session = await runOf(ID, { preset: 'a very slow target', stages: 200 });
  const { from } = stepsOf(session, 'time').at(-1);
  expect(from).toBeGreaterThan(99_000);
  const { observer } = session.look();
  const at = (x) => observer.value(outputsOf(session).at(-1), x, 1e12);
  expect([at(from - 1), at(from)]).toEqual([0, from * from + 1]);
  expect(findingsOf(session)['BC*']).toMatchObject({
    status: 'holds',
    text: expect.stringContaining(`${from}`),
  });
});

it('follows an impostor until the data expose it, and claims nothing meanwhile', async () => {
  const early = await runOf(ID, { preset: 'a late impostor', stages: 18 });
  expect(errorsOf(early, 18, (x) => x + 7, 200).at(-1)).toBe(199);
  expect(findingsOf(early)['BC*'].status).toBe('unknown');
  const late = await runOf(ID, { preset: 'a late impostor', stages: findingsOf(early)['BC*'].until });
  expect(stepsOf(late, 'out')).toMatchObject([{ program: 0, place: 20 }]);
  expect(findingsOf(late)['BC*'].status).toBe('holds');
});

it('passes over a rival that hangs, and never declares it out', async () => {
  const session = await runOf(ID, { preset: 'a rival that hangs' });
  const times = stepsOf(session, 'time');
  expect(times.slice(0, 6).map(({ leader }) => leader)).toEqual([0, 0, 0, 0, 1, 1]);
  expect(times.at(-1).silent).toMatchObject({ program: 0, place: 4 });
  expect(errorsOf(session, 10, (x) => x + 7, 100).at(-1)).toBe(times[9].from - 1);
});

it('rules out rivals that end without a value, fail or are nowhere defined', async () => {
  const shelf =
    'none = {}\nfails = 1 // (x - 1) + 8\nstops:\n    def main(x):\n        return x + 7 if x < 3 else None';
  const session = await runOf(ID, { shelf, stages: 20 });
  expect(stepsOf(session, 'out').map(({ program, place }) => [program, place])).toEqual([
    [0, 0],
    [1, 1],
    [2, 3],
  ]);
  expect(findingsOf(session)['BC*'].status).toBe('holds');
});

it('reads a typed text, with or without a tail', async () => {
  const [endless, ended] = await Promise.all(
    ['4, (1, 2)*', '4, 1, 2, 1, 2, 1, 2'].map((text) => runOf(ID, { text, shelf: '' })),
  );
  expect(findingsOf(endless)['BC*'].status).toBe('holds');
  expect(findingsOf(ended)['BC*'].status).toBe('unknown');
});

it('draws the errors of an impostor that it still follows', async () => {
  const session = await runOf(ID, { preset: 'a late impostor', stages: 8 });
  const { cells, columns } = session.run.charts[0].view(session.look());
  const wrong = cells.filter(({ row, text }) => row === 7 && text === '✕');
  const places = columns.map(({ label }) => Number(label));
  expect(wrong.map(({ column }) => places[column])).toEqual(places.filter((x) => x === 0 || x >= 20));
  expect(places.at(-1)).toBeGreaterThan(20);
});
