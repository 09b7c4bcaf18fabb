import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pair } from '../../../src/core/numbers';
import { dataOf, findingsOf, forAll, outputsOf, recordsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'bc-not-confident-markers';
const rowsOf = (session) =>
  recordsOf(session, 'markers').reduce(
    (rows, { marker, position }) => Object.assign(rows, { [marker]: position }),
    [],
  );
const movesOf = (session, i) =>
  recordsOf(session, 'markers')
    .filter(({ marker, stage }) => marker === i && stage > 0)
    .map(({ stage }) => stage);
const cellsOf = (session) =>
  Object.fromEntries(
    recordsOf(session, 'table').map(({ row, column, value }) => [`${column},${row}`, Number(value)]),
  );

/** The stages as the proof states them. x enters W at step max(x, 1); φ_0 is 0 on W, and φ_i is constant, at one step. */
function literally(holes, constants, stages, overshoot, isTested) {
  const [cells, rows] = [{}, constants.map(() => 0).concat(0)];
  for (let t = 0; t + 1 < stages; t++)
    for (let i = 0; i <= Math.min(t, constants.length); i++) {
      const r = rows[i];
      const halts = (j) =>
        t >= 1 && (i > 0 ? constants[i - 1] !== undefined : !holes.includes(pair(0, j) + 1));
      for (let j = 0; j <= t + overshoot; j++)
        if (j !== r && !(isTested && halts(j))) cells[`${i},${j}`] ??= 0;
      const answer = i > 0 ? constants[i - 1] : holes.includes(1) ? undefined : 0;
      if (t >= 1 && answer !== undefined) cells[`${i},${r}`] ??= answer === 0 ? 1 : 0;
      const outside = Array.from({ length: r + 1 }, (_, x) => x).filter(
        (x) => holes.includes(x) || Math.max(x, 1) > t,
      );
      if (outside.length < i) rows[i] = t + 1;
    }
  return { cells, rows };
}

it('agrees with the literal construction, stepped and as the program θ', () =>
  forAll(
    fc.tuple(
      fc.uniqueArray(fc.nat(12)),
      fc.array(fc.option(fc.nat(2), { nil: undefined }), { minLength: 4, maxLength: 4 }),
      fc.nat(2),
    ),
    async ([holes, constants, rule]) => {
      const shelf = constants.map((c) => (c === undefined ? '{}' : `(${c})*`)).join('\n');
      const variant = ['repaired', 'as printed', 'with the printed test'][rule];
      const session = await runOf(ID, { set: `N - {${holes}}`, shelf, columns: '5', variant, stages: 25 });
      const { cells, rows } = literally(holes, constants, 25, Math.min(rule, 1), rule === 2);
      expect({ cells: cellsOf(session), rows: rowsOf(session) }).toEqual({ cells, rows });
      const theta = valuesOf(session, 5, 200, 20_000);
      for (let i = 0; i < 5; i++)
        for (let j = 0; j < 14; j++) expect(theta[pair(i, j) + 1]).toBe(cells[`${i},${j}`] ?? null);
    },
    24,
  ));

it('rests markers 0, 1, 2 in rows 0, 2, 5 and lets the others climb', async () => {
  expect(rowsOf(await runOf(ID, { stages: 1000 }))).toEqual([0, 2, 5, 999, 999, 999, 999, 999]);
});

it('rests every marker on the evens, and contradicts each total program there', async () => {
  const session = await runOf(ID, { preset: 'the evens' });
  const [rows, cells] = [rowsOf(session), cellsOf(session)];
  expect(rows).toEqual([0, 2, 3, 5, 7, 9, 11, 13]);
  for (const i of [1, 3, 4, 5, 6, 7]) {
    expect(cells[`${i},${rows[i]}`]).toBeDefined();
    expect(cells[`${i},${rows[i]}`]).not.toBe(valuesOf(session, i, 250)[pair(i, rows[i]) + 1]);
  }
});

it('fails to diagonalise as printed: the zero function agrees with its whole column', async () => {
  const session = await runOf(ID, { preset: 'as printed', shelf: '(0)*\n(0)*\n(0)*', columns: '4' });
  const ones = Object.entries(cellsOf(session)).filter(([, value]) => value === 1);
  expect(ones.every(([place]) => place.endsWith(',0'))).toBe(true);
  expect(findingsOf(session)['moved markers'].status).toBe('exact');
});

it('wakes settled markers when a late member arrives, and hops under a slow enumeration', async () => {
  expect(movesOf(await runOf(ID, { preset: 'a late member' }), 2).filter((stage) => stage > 10)).toEqual([
    121,
  ]);
  expect(movesOf(await runOf(ID, { preset: 'slow enumeration', stages: 200 }), 3).slice(-4)).toEqual([
    15, 31, 63, 127,
  ]);
});

it('has a BC learner that is right once the data pass the last blank', async () => {
  const session = await runOf(ID);
  const [outputs, f] = [outputsOf(session), dataOf(session).slice(0, 80)];
  expect(valuesOf(session, outputs[20], 80)[34]).toBeNull();
  for (const e of outputs.slice(34, 40)) expect(valuesOf(session, e, 80)).toEqual(f);
});

it('shows the cells of the program θ when a stage buys several steps', async () => {
  const session = await runOf(ID, { steps: '4', stages: 30 });
  const e = dataOf(session).indexOf(1) - 1;
  const [theta, cells] = [valuesOf(session, e, 300, 100_000), cellsOf(session)];
  for (let i = 0; i < 8; i++)
    for (let j = 0; j < 16; j++) expect(theta[pair(i, j) + 1]).toBe(cells[`${i},${j}`] ?? null);
});

it('reads e off the text, and is right from the last flaw on', async () => {
  // Program 4 is the parity, and the text differs from it last at 9.
  const session = await runOf(ID, {
    half: 'learner',
    text: '0, 0, 0, 0, 0, 1, 0, 1, 0, 0, (0, 1)*',
    stages: 30,
  });
  const right = outputsOf(session).map((e) => String(valuesOf(session, e, 30)) === String(dataOf(session)));
  expect(right.lastIndexOf(false)).toBe(8);
  expect(findingsOf(session).BC.status).toBe('holds');
});

it.each([
  [{ preset: 'two gaps' }, 'provisional', 'stuck', 3],
  [{ preset: 'the evens' }, 'provisional', 'rising', 8],
  [{ preset: 'slow enumeration' }, 'provisional', 'stuck', 3],
  [{ preset: 'a late member', stages: 100 }, 'early', 'early', 4],
  [{ set: 'N - {2, 5, 900}' }, 'early', 'early', 3],
  [{ set: 'N - {0..20}' }, 'unknown', undefined, 8],
])('names the case of %j only as far as the markers shown can', async (values, status, course, resting) => {
  const session = await runOf(ID, values);
  const found = findingsOf(session).case;
  expect([found.status, found.course]).toEqual([status, course]);
  expect(rowsOf(session).filter((row) => row < 50)).toHaveLength(resting);
});
