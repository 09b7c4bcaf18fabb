import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/approximation/cofinite-weak-approx-learner/learner';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { guessesOn } from '../../support/approximation';
import { recurringOf, dataOf, findingsOf, forAll, membersOf, outputsOf, runOf } from '../../support/runs';

const ID = 'cofinite-weak-approx-learner';
const texts = fc.array(fc.integer({ min: -1, max: 14 }), { minLength: 1, maxLength: 30 });
const holesOf = (session) => outputsOf(session).map((e) => session.run.machine.exact(e).exceptions);

/** The holes of the guess on a whole string, as the proof states them. */
function literally(data) {
  const newest = data.findLast((x, i) => x >= 0 && data.indexOf(x) === i) ?? 0;
  return upTo(newest).filter((x) => !data.includes(x));
}

it('finds the holes of a text worked by hand', async () => {
  const session = await runOf(ID, { text: '0, 3, 1, 6, 4, 5, 8, 7, 9' });
  expect(holesOf(session)).toEqual([[], [1, 2], [], [2, 4, 5], [2], [2], [2, 7], [2], [2]]);
});

it('agrees with the literal learner', () =>
  forAll(texts, async (data) => {
    const session = await runOf(ID, { text: data.map((x) => (x < 0 ? '#' : x)).join() });
    const expected = data.map((_, n) => literally(data.slice(0, n + 1)));
    expect(holesOf(session)).toEqual(expected);
    expect(outputsOf(session).map((e) => membersOf(session, e, 16))).toEqual(
      expected.map((holes) => upTo(16).filter((x) => !holes.includes(x))),
    );
  }));

it('counts and finds the holes on a long, widely shuffled text', async () => {
  const session = await runOf(ID, { text: 'shuffled 4, blocks of 550, repeats 10%', stages: 1500 });
  const [data, outputs] = [dataOf(session), outputsOf(session)];
  for (let n = 7; n < data.length; n += 149)
    expect(session.run.machine.exact(outputs[n]).exceptions).toEqual(literally(data.slice(0, n + 1)));
  const newest = data.filter((x, n) => data.indexOf(x) === n);
  const counts = newest.map((x, n) => x - newest.slice(0, n).filter((y) => y < x).length);
  const named = newest.map((x) => session.run.machine.name(outputs[data.indexOf(x)]));
  expect(named.filter((name, n) => counts[n] > 4 && !name.includes(`with ${counts[n]} holes`))).toEqual([]);
});

it('gives one set one index, across texts too', () =>
  forAll(
    fc.array(texts, { minLength: 2, maxLength: 5 }),
    (all) => {
      const machine = machineWithShelf();
      const indices = all.flatMap((data) => guessesOn(learner, data, machine));
      const sets = all.flatMap((data) => data.map((_, n) => String(literally(data.slice(0, n + 1)))));
      expect(indices.map((e) => indices.indexOf(e))).toEqual(sets.map((set) => sets.indexOf(set)));
    },
    100,
  ));

it('never omits a record, past or future', () =>
  forAll(fc.nat(1000), async (seed) => {
    const session = await runOf(ID, { text: `shuffled ${seed}, repeats 20%`, stages: 80 });
    const data = dataOf(session);
    const records = data.filter((x, n) => data.slice(0, n).every((earlier) => earlier < x));
    expect(
      holesOf(session)
        .flat()
        .filter((x) => records.includes(x)),
    ).toEqual([]);
  }));

it('omits every member of an increasing subsequence that is not the records', async () => {
  const session = await runOf(ID, { preset: 'swapped pairs' });
  expect(dataOf(session).slice(0, 6)).toEqual([1, 0, 3, 2, 5, 4]);
  expect(holesOf(session).flat()).toEqual(upTo(12).map((k) => 2 * k));
});

it('takes a huge datum in its stride', async () => {
  const session = await runOf(ID, { text: '9007199254740000, 3, (5)*', stages: 12 });
  expect(session.run.machine.name(outputsOf(session)[0])).toMatch(/9,007,199,254,740,000 holes/);
  expect(findingsOf(session).consistent.status).toBe('holds');
});

it.each([
  ['two holes', ['ℕ − {2, 5}'], 'holds'],
  ['swapped pairs', ['ℕ'], 'holds'],
  ['a late member', ['ℕ − {2, 5}'], 'holds'],
  ['the evens', [], 'unsettled'],
])('bears out the prediction for "%s"', async (preset, recurring, status) => {
  const session = await runOf(ID, { preset, stages: 3000 });
  expect(recurringOf(session).map((e) => session.run.machine.name(e))).toEqual(recurring);
  expect(findingsOf(session)).toMatchObject({
    partial: { status },
    'BC*': { status },
    WeakApprox: { status: 'holds' },
    consistent: { status: 'holds' },
  });
});

it('marks a row whose only error lies beyond the columns drawn', async () => {
  const session = await runOf(ID, { target: 'N - {1, 7, 40}', text: 'ascending', stages: 20 });
  const { rows, cells } = session.run.charts[0].view(session.look());
  const marked = cells.filter(({ text }) => text === '⋯').map(({ row }) => row);
  expect(marked).toEqual(upTo(rows.length));
  expect(findingsOf(session)).toMatchObject({
    partial: { status: 'unknown' },
    WeakApprox: { status: 'unknown' },
  });
});

it('does not list the holes below one huge member', async () => {
  const session = await runOf(ID, { text: '(9007199254740000)*', stages: 12 });
  expect(membersOf(session, outputsOf(session).at(-1))).toEqual([]);
  expect(findingsOf(session).WeakApprox.status).toBe('unsettled');
});
