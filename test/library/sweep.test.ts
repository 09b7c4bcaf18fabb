import { csvParse } from 'd3-dsv';
import { expect, it } from 'vitest';
import { loadEntry } from '../../src/catalog';
import { distributionsOf } from '../../src/core/sweep/distributions';
import { run, sweep, sweepCsv, sweepSvg, sweepTikz } from '../../src/library';
import { routeOf } from '../../src/state/permalink';

const TRY = 'try-language-learner';
const file = (name, text) => [{ name, text }];
const texts = (rows) => rows.map(({ permalink }) => routeOf(permalink).place.values.text);

it('gives the product of seeds and values, whatever the number of jobs, with links that reproduce the rows', async () => {
  const options = {
    seeds: '5..7',
    stages: 150,
    values: { text: 'shuffled 1, repeats 20%, delay 900 until 140' },
    vary: { Target: file('targets.txt', '\uFEFF# Sparse\r\n{900}\r\n\r\n{2, 70, 900}\r\n') },
  };
  const rows = await sweep(TRY, { ...options, jobs: 3 });
  expect(await sweep(TRY, { ...options, jobs: 1 })).toEqual(rows);
  expect(rows.map(({ seed, values }) => [seed, values.target])).toEqual(
    [5, 6, 7].flatMap((seed) => [
      [seed, '{900}'],
      [seed, '{2, 70, 900}'],
    ]),
  );
  // The learner names the data so far: it changes at each new member but the one of stage 0, and last at 900.
  expect(rows.map(({ mindChanges }) => mindChanges)).toEqual([1, 2, 1, 2, 1, 2]);
  for (const row of rows) {
    const { conjectures, stages } = await run(row.permalink);
    expect([stages, conjectures.find(({ datum }) => datum === 900).stage]).toEqual([150, row.lastChange]);
  }
});

it.each([
  ['gold-confident', 'Shuffled 7, seed 8', 'Shuffled 42, seed 42'],
  ['gold-confident', 'ascending, pauses 30%', 'ascending, pauses 30%, seed 42'],
  ['uniform-family-of-measures', 'seed 3', 'seed 42'],
])('puts the seed into %s on “%s”', async (id, text, seeded) => {
  expect(texts(await sweep(id, { seeds: 42, stages: 3, values: { text } }))).toEqual([seeded]);
});

it('says when the seeds or a varied key make no difference', async () => {
  const notes = [];
  const options = { seeds: '1..3', values: { text: '1, 2, (2)*' }, vary: { target: ['N'] } };
  const rows = await sweep(TRY, { ...options, onNote: (note) => notes.push(note) });
  expect(rows).toMatchObject([1, 2, 3].map((seed) => ({ seed, seeded: false, mindChanges: 1 })));
  expect(notes).toEqual([
    expect.stringContaining('same run'),
    expect.stringContaining('“target” has no effect'),
  ]);
});

it('takes a program, a shelf or a column of data as one value', async () => {
  const vary = {
    opponent: file('=a.py', 'def learner(data):\n    return 1 // (3 - len(data))\n'),
    shelf: file('shelf.txt', 'N\nevens\n'),
    text: file('column.txt', '1\n#\n2\n5\n'),
  };
  const rows = await sweep(TRY, { vary });
  expect(rows).toMatchObject([{ seed: null, learner: '=a.py', state: 'failed', stages: 2 }]);
  expect(csvParse(await sweepCsv(rows))[0]).toMatchObject({ opponent: "'=a.py", state: 'failed' });
  await expect(sweepSvg(rows)).rejects.toThrow('There is no run to draw');
});

it.each([
  [{ seeds: '9..1' }, 'the smaller comes first'],
  [{ seeds: '1..2000000000' }, 'a sweep may have 100,000'],
  [{ seeds: '1..60000', vary: { target: ['N', 'evens'] } }, 'has 120,000 runs'],
  [{ vary: { target: file('t.txt', 'N\n\n{1, 2') } }, 't.txt, line 3, column'],
  [{ vary: { target: file('t.txt', '\n') } }, 't.txt is empty'],
  [{ vary: { goal: ['N'] } }, 'There is no parameter “goal”'],
])('refuses %j', async (options, message) => {
  await expect(sweep(TRY, options)).rejects.toThrow(message);
});

it('keeps what has finished when it is stopped', async () => {
  const stop = new AbortController();
  const onProgress = (finished) => finished === 3 && stop.abort();
  const rows = await sweep(TRY, { seeds: '1..5000', jobs: 1, signal: stop.signal, onProgress });
  expect(rows).toEqual(await sweep(TRY, { seeds: '1..3' }));
});

it('sweeps an entry of one’s own, without links', async () => {
  const options = { seeds: '1..3', stages: 30 };
  const rows = await sweep('gold-confident', options);
  expect(await sweep(await loadEntry('gold-confident'), options)).toEqual(
    rows.map((row) => ({ ...row, permalink: null })),
  );
});

it('draws shares by learner, and leaves out a run that stopped short', async () => {
  const row = (mindChanges, state = 'paused') => ({ learner: 'a_b', mindChanges, lastChange: 0, state });
  const rows = [row(1), row(1), row(1), row(3), row(9, 'searching')];
  const [plain, , cumulative] = distributionsOf(rows).map(({ view }) => view);
  expect(plain.lines[0].points.map(({ y }) => y)).toEqual([0, 75, 0, 25, 0]);
  expect(cumulative.lines[0].points.map(({ x, y }) => `${x}: ${y}`)).toContain('2: 75');
  expect(await sweepSvg(rows)).toContain('4 of 5 runs');
  expect(await sweepTikz(rows, 'the last change')).toContain('a\\_b');
});
