import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromConfidentBC, learner } from '../../../src/catalog/languages/confident-bc-to-confident/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { outlasting, PAUSE, STEPS, upTo } from '../../../src/kit/mathematics';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recurringIn,
  recurringOf,
  runOf,
} from '../../support/runs';
import { fieldsAlong, replayOf, scripted, setNotation, smallSets } from '../../support/set-learners';

const ID = 'confident-bc-to-confident';
const pools = fc.tuple(smallSets, smallSets, smallSets);

/** The seams at each survey, when M makes these conjectures. */
function seamsAlong(conjectures, shelf) {
  const M = writtenLearner(scripted(conjectures, [0]), 'M');
  const pauses = conjectures.map(() => PAUSE);
  return fieldsAlong('surveyed', (given) => learner(given, M, STEPS), pauses, shelf).map(
    ({ seams }) => seams,
  );
}

/** Each possible start of a run, with every later conjecture compared to it directly. */
function literally(sets) {
  const s = sets.length;
  const difference = (p, q) => upTo(s).find((x) => sets[p].includes(x) !== sets[q].includes(x)) ?? s;
  const lasts = (p, n) => 2 * n < s && p + n < s && upTo(n).every((j) => difference(p, p + j + 1) >= n);
  return upTo(s)
    .map((p) => ({
      p,
      d: p === 0 ? undefined : difference(p - 1, p),
      n: upTo(s).findLast((n) => lasts(p, n)),
    }))
    .filter(({ d }) => d !== s);
}

it('finds the seams of the literal rule', () =>
  forAll(fc.tuple(pools, fc.array(fc.nat(2), { maxLength: 8 })), ([pool, opening]) => {
    const conjectures = [...opening, ...Array(12).fill(2)];
    const seams = seamsAlong(conjectures, pool.map(setNotation).join('\n')).at(-1);
    expect(seams).toMatchObject(literally(conjectures.map((e) => pool[e])));
  }));

it('keeps one index of the set on which the conjectures settle', () =>
  forAll(fc.tuple(pools, fc.array(fc.nat(2), { maxLength: 6 })), async ([pool, opening]) => {
    const session = await runOf(ID, {
      shelf: pool.map(setNotation).join('\n'),
      opponent: `def learner(data):\n    n = len(data)\n    return pad(([${opening}] + [2] * n)[n - 1], n)`,
      stages: 100,
    });
    expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e))).toEqual([pool[2]]);
  }));

it.each(['a last seam', 'right from the start', 'a seam that heals'])(
  'bears out the prediction for "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset, stages: 400 });
    const content = upTo(20).filter((x) => dataOf(session).includes(x));
    expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e))).toEqual([content]);
    expect(findingsOf(session)['M′: partial'].status).toBe('holds');
  },
);

it('is the same as a function on learners', async () => {
  const session = await runOf(ID, { stages: 60 });
  expect(replayOf(session, fromConfidentBC(session.values.opponent)).outputs).toEqual(outputsOf(session));
});

it('renames a seam each time that it heals and opens further on', () => {
  const seams = seamsAlong([0, ...Array(39).fill(1)], 'evens, pace 40\nevens')
    .flat()
    .filter((seam) => seam.p === 1 && seam.index !== undefined);
  const [places, indices] = ['d', 'index'].map((key) => new Set(seams.map((seam) => seam[key])).size);
  expect(places).toBeGreaterThan(3);
  expect(indices).toBe(places);
});

it('sees the first conjecture return at growing gaps', async () => {
  const session = await runOf(ID, {
    opponent: 'def start():\n    return 1\n\ndef step(n, datum):\n    return n + 1, pad(n % 2, n)',
    shelf: 'evens\nevens, pace 30',
    target: 'evens',
    text: 'ascending',
    stages: 10_000,
  });
  expect(recurringOf(session).map((e) => membersOf(session, e, 8))).toEqual([[0, 2, 4, 6]]);
  expect(findingsOf(session)['M′: partial'].status).toBe('holds');
});

it('names a stage by which a late seam has won', async () => {
  const opponent =
    'def learner(data):\n    n = len(data)\n    return pad(cofinite(range(5 if n > 70 else 4)), n)';
  const runTo = (stages) => runOf(ID, { opponent, target: '[5, inf)', stages });
  const early = findingsOf(await runTo(200))['M′: partial'];
  // The last seam is at p = 70. It needs 2p + 3 conjectures, and stage s compares 7√s.
  expect(early).toMatchObject({ status: 'unknown', until: outlasting(Math.ceil((143 / 7) ** 2)) });
  const late = await runTo(early.until);
  expect(recurringOf(late).map((e) => membersOf(late, e, 8))).toEqual([[5, 6, 7]]);
  expect(findingsOf(late)['M′: partial'].status).toBe('holds');
});
