import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  fromConfidentBC,
  SeamFinder,
} from '../../../src/catalog/languages/confident-bc-to-confident/learner';
import { attempt } from '../../../src/core/machine/driver';
import { finite } from '../../../src/core/machine/growing-set';
import { Machine } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, recurringIn, runOf } from '../../support/runs';
import { conjecturesOn, setNotation, smallSets } from '../../support/set-learners';

const ID = 'confident-bc-to-confident';
const pools = fc.tuple(smallSets, smallSets, smallSets);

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
    const machine = Machine.withShelf(pool.map(finite));
    const finder = new SeamFinder(machine);
    const conjectures = [...opening, ...Array(12).fill(2)];
    for (const e of conjectures) attempt(finder.next(e), 1e9);
    expect(finder.seams).toMatchObject(literally(conjectures.map((e) => pool[e])));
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
    expect(recurringIn(outputsOf(session))).toHaveLength(1);
    expect(findingsOf(session)['N: partial'].status).toBe('holds');
  },
);

it('is the same as a function on learners', async () => {
  const session = await runOf(ID, { stages: 60 });
  const { outputs } = conjecturesOn(
    fromConfidentBC(session.values.opponent),
    dataOf(session),
    session.preset.values.shelf,
  );
  expect(outputs).toEqual(outputsOf(session));
});

it('renames a seam each time that it heals and opens further on', () => {
  const finder = new SeamFinder(Machine.withShelf(parseShelf('evens, pace 40\nevens', 'set')));
  const seams = upTo(40).flatMap((p) => {
    attempt(finder.next(Math.min(p, 1)), 1e9);
    return finder.seams.filter((seam) => seam.p === 1 && seam.index !== undefined);
  });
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
  expect(findingsOf(session)['N: partial'].status).toBe('holds');
});

it('names a stage by which a late seam has won', async () => {
  const opponent =
    'def learner(data):\n    n = len(data)\n    return pad(cofinite(range(5 if n > 70 else 4)), n)';
  const judged = async (stages) =>
    findingsOf(await runOf(ID, { opponent, target: '[5, inf)', stages }))['N: partial'];
  const early = await judged(200);
  expect(early).toMatchObject({ status: 'unknown', because: expect.stringContaining('h_{70}') });
  expect((await judged(early.until)).status).toBe('holds');
});
