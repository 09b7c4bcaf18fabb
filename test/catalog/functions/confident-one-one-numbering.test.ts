import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  member,
  withinOwnNumbering,
} from '../../../src/catalog/functions/confident-one-one-numbering/learner';
import { namesOnDataOf } from '../../support/replay-learner';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recurringIn,
  recurringOf,
  runOf,
  valuesOf,
} from '../../support/runs';

const ID = 'confident-one-one-numbering';

function memberValues(session, string, length = 12) {
  const { machine } = session.look().observer;
  return valuesOf(
    session,
    machine.claim(member(session.values.opponent, machine.empty.concat(string))),
    length,
    5000,
  );
}

const strings = (length) =>
  length === 0
    ? [[]]
    : strings(length - 1).flatMap((s) => [
        [...s, 0],
        [...s, 1],
      ]);

it('builds each member as defined, and no two alike, for learners that settle', () =>
  forAll(
    fc.array(fc.nat(2), { minLength: 16, maxLength: 16 }),
    async (answers) => {
      // The guess depends on the first three bits, and names a shelf function.
      const guess = (s) => answers[s.slice(0, 3).reduce((code, bit) => 2 * code + bit, 1)];
      const opponent = `def learner(data):
    code = 1
    for bit in data[:3]:
        code = 2 * code + bit
    return [${answers}][code]`;
      const shelf = [() => 0, () => 1, (x) => x % 2];
      const session = await runOf(ID, { opponent, shelf: '(0)*\n(1)*\n(0, 1)*', target: '(0)*', stages: 1 });
      const all = [1, 2, 3, 4].flatMap(strings);
      const places = [...Array(12).keys()];
      for (const s of all) {
        const e = guess(s);
        const isNew = s.every((_, n) => n === 0 || guess(s.slice(0, n)) !== e);
        const path = places.map(shelf[e]);
        const fits = s.every((bit, x) => bit === path[x]);
        const reach = fits ? places.findLast((x) => guess(path.slice(0, x + 1)) === e) : -1;
        const beyond = (x) => (isNew ? (x <= reach ? path[x] : null) : x === s.length ? null : 0);
        expect(memberValues(session, s)).toEqual(places.map((x) => s[x] ?? beyond(x)));
      }
      expect(new Set(all.map((s) => JSON.stringify(memberValues(session, s)))).size).toBe(all.length);
    },
    12,
  ));

it.each(['rays', 'a guess given up', 'finite support'])(
  'learns “%s” within the numbering',
  async (preset) => {
    const session = await runOf(ID, { preset });
    const recurring = recurringOf(session);
    expect(recurring.map((e) => valuesOf(session, e))).toEqual([dataOf(session).slice(0, 20)]);
    expect(findingsOf(session)['one-one'].status).toBe('holds');
    expect(namesOnDataOf(session, withinOwnNumbering(session.values.opponent))).toEqual(namesOf(session));
  },
);

it('stops a member at the last return of its guess', async () => {
  const session = await runOf(ID, { preset: 'a guess given up' });
  expect(memberValues(session, [3]).indexOf(null)).toBe(8);
});

it('repeats a function when two guesses recur', async () => {
  const session = await runOf(ID, { preset: 'not confident' });
  expect(findingsOf(session)['one-one'].status).toBe('unsettled');
  const data = dataOf(session).slice(0, 20);
  expect(recurringIn(outputsOf(session)).map((e) => valuesOf(session, e))).toEqual([data, data]);
});

it('tells two members apart that part only after 40 places', async () => {
  const opponent =
    'def learner(data):\n    return pad(data[0], 1) if len(data) <= 40 and len(data) % 2 else data[0]';
  const session = await runOf(ID, { opponent, target: 'self: x % 3', stages: 400 });
  const ends = outputsOf(session)
    .slice(0, 2)
    .map((e) => valuesOf(session, e, 42).indexOf(null));
  expect(ends).toEqual([39, -1]);
  expect(Object.values(findingsOf(session)).map(({ status }) => status)).toEqual(['holds', 'holds', 'holds']);
});

it('sees two members repeat a function that the data have left', async () => {
  const opponent = 'def learner(data):\n    return pad(0, len(data) % 2) if data[-1] == 0 else 3';
  const session = await runOf(ID, { opponent, target: '0, 0, 0, (1)*' });
  for (const string of [[0], [0, 0]]) expect(memberValues(session, string)).toEqual(Array(12).fill(0));
  const findings = findingsOf(session);
  expect([findings['N: confident'].status, findings['one-one'].status]).toEqual(['holds', 'unsettled']);
});

it('holds on a run that is longer than a member can be followed', async () => {
  const session = await runOf(ID, { opponent: 'first value', stages: 1500 });
  expect(findingsOf(session)['N: partial'].status).toBe('holds');
  expect(recurringIn(outputsOf(session)).map((e) => valuesOf(session, e))).toEqual([
    dataOf(session).slice(0, 20),
  ]);
});
