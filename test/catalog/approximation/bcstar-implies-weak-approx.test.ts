import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stringsOver } from '../../../src/catalog/approximation/bcstar-implies-weak-approx/learner';
import { upTo } from '../../../src/core/numbers';
import { errorsOf } from '../../support/approximation';
import { findingsOf, forAll, membersOf, outputsOf, runOf, stagesAt } from '../../support/runs';

const ID = 'bcstar-implies-weak-approx';

function allStrings(content) {
  let strings = [[]];
  for (const _ of upTo(2 * content.length))
    strings = strings.flatMap((tau) => [-1, ...content].map((x) => [...tau, x]));
  return strings.filter((tau) => content.every((x) => tau.includes(x)));
}

it.each([[[]], [[4]], [[1, 7]], [[0, 2, 5]]])('tries each string with content %j once', (content) => {
  expect([...stringsOver(content)].map(String).sort()).toEqual(allStrings(content).map(String).sort());
});

it('agrees with the literal search, against learners that mind order and pauses', () =>
  forAll(
    fc.tuple(fc.array(fc.constantFrom(1, 3, '#'), { minLength: 1, maxLength: 7 }), fc.nat(6), fc.nat(9)),
    async ([data, salt, base]) => {
      const size = (tau) =>
        base + ((tau.slice(0, 3).reduce((h, x) => 2 * h + Math.max(x, 0), salt) + (tau.length >> 2)) % 4) - 3;
      const opponent = `def learner(data):
    h = ${salt}
    for x in data[:3]:
        h = 2 * h + (x or 0)
    return finite(range(${base} + (h + len(data) // 4) % 4 - 3))`;
      const session = await runOf(ID, { opponent, text: data.join(), steps: '200000' });
      const expected = data.map((_, i) => {
        const n = i + 1;
        const content = [1, 3].filter((x) => data.slice(0, n).includes(x));
        const open = allStrings(content).some((tau) =>
          upTo(n + 1).every((s) => tau.length + s === 0 || size([...tau, ...Array(s).fill(-1)]) >= n),
        );
        return upTo(6).filter((x) => content.includes(x) || (open && x > Math.max(-1, ...content)));
      });
      expect(outputsOf(session).map((e) => membersOf(session, e, 6, 200_000))).toEqual(expected);
      expect(stagesAt(session, 'open')).toEqual(upTo(data.length).filter((n) => expected[n].includes(5)));
    },
    20,
  ));

it('draws the errors that the guesses themselves have', async () => {
  const session = await runOf(ID, { stages: 12 });
  const { cells } = session.run.charts[0].view(session.look()).parts[1].view;
  const errors = outputsOf(session).flatMap((e, row) =>
    errorsOf(session, e, (x) => x !== 3 && x !== 6, 24).map((x) => [row, x]),
  );
  expect(cells.filter(({ text }) => text !== '●').map(({ row, column }) => [row, column])).toEqual(errors);
});

it.each([
  ['an infinite set', 59, 'holds'],
  ['a finite set', 3, 'holds'],
  ['why the pauses', 14, 'holds'],
  ['outside the class', 59, 'unsettled'],
])('bears out the prediction for "%s"', async (preset, lastOpen, status) => {
  const session = await runOf(ID, { preset });
  expect(stagesAt(session, 'open').at(-1)).toBe(lastOpen);
  expect(findingsOf(session)).toMatchObject({ 'O: BC*': { status }, 'M: WeakApprox': { status } });
});

const TEXTBOOK = `def learner(data):
    seen = set(data) - {None}
    return cofinite([x for x in range(max(seen)) if x not in seen])`;

it.each([
  ['def learner(data):\n    return cofinite([])', '20000'],
  [TEXTBOOK, '200000'],
])('opens the gate for good for %j', async (opponent, steps) => {
  const session = await runOf(ID, { opponent, steps });
  expect(stagesAt(session, 'open')).toEqual(upTo(60));
  expect(findingsOf(session)['M: WeakApprox'].status).toBe('holds');
});

it('gives no verdict where the steps decide the gate', async () => {
  const infinite = await runOf(ID, { opponent: TEXTBOOK });
  const finite = await runOf(ID, { preset: 'outside the class', steps: '100' });
  for (const session of [infinite, finite]) {
    expect(stagesAt(session, 'search').at(-1)).toBe(59);
    expect(findingsOf(session)).toMatchObject({
      gate: { status: 'searching' },
      'M: WeakApprox': { status: 'unknown' },
    });
  }
});

it('reports a learner that fails on a string of the search', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return finite(range(data[-1] + 1))' });
  expect([session.state, session.note]).toEqual(['failed', expect.stringMatching(/O on .*#/)]);
});
