import { csvParse } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import { figureOf } from '../../src/charts/export/figure';
import { svgOf } from '../../src/charts/export/svg';
import { tikzOf } from '../../src/charts/export/tikz';
import { check, csv, evaluate, exercises, list, relate, run, svg, tikz } from '../../src/library';
import { fileText } from '../../src/state/formats';
import { fragmentOf, routeOf } from '../../src/state/permalink';
import { Lab } from '../../src/worker/lab';

const GOLD = 'gold-confident';

it('gives one report from options, a permalink, a set-up and a scenario file', async () => {
  const setup = { entry: 'bc-not-confident-markers', preset: 'the evens', values: { columns: '3' } };
  const report = await run(setup.entry, { preset: setup.preset, values: { columns: 3 }, stages: 30 });
  expect(routeOf(report.permalink).place).toEqual({ ...setup, stages: 30 });
  expect(await run(report.permalink)).toStrictEqual(report);
  expect(await run({ ...setup, values: { columns: 3n } }, { stages: 30 })).toStrictEqual(report);
  expect(await run(JSON.parse(fileText({ place: { ...setup, stages: 30 } })))).toStrictEqual(report);
});

it('compares, summarises and writes CSV', async () => {
  const versus = { entry: GOLD, values: { text: '0, 1, 5' } };
  const options = { values: { text: '0, 1, 2' }, versus };
  const report = await run(GOLD, { ...options, summary: true, scrutiny: 2 });
  expect(report).not.toHaveProperty('conjectures');
  expect(report.differences).toMatchObject([{ what: 'datum', stage: 2 }]);
  expect(routeOf(report.permalink).place).toMatchObject({ versus, scrutiny: 2 });
  expect(csvParse(await csv(GOLD, options)).at(-1)).toMatchObject({ stage: '2', datum: '5', run: 'B' });
});

it('lists, evaluates, marks and relates', async () => {
  expect((await list()).find(({ id }) => id === GOLD).presets).toContain('the evens');
  expect(await evaluate('def main(x):\r\n  return x * x', { input: 2n ** 40n })).toStrictEqual({
    halted: true,
    value: String(2n ** 80n),
    steps: 1,
  });
  expect((await exercises()).map(({ id }) => id)).toContain('after-a-pause');
  expect([await check('after-a-pause', '4 3 1'), await check('after-a-pause', 'N')]).toMatchObject([
    { passed: true },
    { passed: false },
  ]);
  expect(await relate('functions', 'ex', 'bc')).toMatchObject({ verdict: 'included' });
});

describe('a chart', () => {
  it.each([
    { entry: GOLD, at: { stage: 12 }, chart: 1 },
    { entry: GOLD, at: { stage: 12 }, ask: true },
    { entry: 'bc-not-confident-tree', at: { stage: 5, line: 0 } },
    { entry: GOLD, versus: { entry: GOLD, preset: 'the evens' }, at: { stage: 9 }, chart: 3 },
  ])('is the figure that the app exports %#', async (place) => {
    const lab = new Lab();
    await lab.open(place, place);
    while ((await lab.seek(place.at)).progress.state === 'running') await new Promise(setImmediate);
    const { charts, position } = await lab.seek(place.at, place.ask);
    const { view, title } = charts[place.chart ?? 0];
    const link = fragmentOf({ page: 'entry', place });
    const drawn = await svg(link);
    const permalink = /<desc>(.*)<\/desc>/.exec(drawn)[1].replaceAll('&amp;', '&');
    expect(routeOf(permalink).place).toMatchObject({ ...place, at: position });
    expect(drawn).toBe(svgOf(figureOf(view), { title, permalink }));
    expect(await tikz(link)).toBe(tikzOf(figureOf(view), { title, permalink }));
  });

  it('is chosen by number or title, and is by default the main one at the end', async () => {
    const second = await svg(GOLD, { chart: 2, at: 12 });
    const [, title] = /<title>(.*?)<\/title>/.exec(second);
    expect(await svg(`#/${GOLD}?at=12&chart=1`)).toBe(second);
    expect(await svg(`#/${GOLD}?at=3&chart=2`, { chart: title.toUpperCase(), at: { stage: 12 } })).toBe(
      second,
    );
    expect(await svg(GOLD, { stages: 20 })).toBe(await svg(GOLD, { stages: 20, chart: 1, at: 19 }));
  });

  it('lengthens the run to reach its step', async () => {
    expect(await tikz(GOLD, { at: 500 })).toContain('at=500');
  });
});

it.each([
  [() => run('no-such'), 'no-such'],
  [() => run(), 'undefined'],
  [() => run(17), '17'],
  [() => run('./mine.js'), 'mine.js'],
  [() => run({ default: {} }), 'default export'],
  [() => run({ entry: GOLD, value: {} }), 'value'],
  [() => run(GOLD, null), 'null'],
  [() => run(GOLD, []), 'options'],
  [() => run(GOLD, { stage: 3 }), /stage\b.*stages/],
  [() => run(GOLD, { stages: '3' }), 'stages'],
  [() => run(GOLD, { stages: -1 }), /stages.*-1/],
  [() => run(GOLD, { stages: 1.5 }), /stages.*1\.5/],
  [() => run(GOLD, { scrutiny: 0 }), 'scrutiny'],
  [() => run(GOLD, { summary: 'yes' }), 'summary'],
  [() => run(GOLD, { preset: 'odd' }), /odd.*the evens/],
  [() => run(GOLD, { values: new Map() }), 'values'],
  [() => run(GOLD, { values: { colour: 'red' } }), /colour.*target/],
  [() => run(GOLD, { values: { text: [1, 2] } }), 'values.text'],
  [() => run(GOLD, { values: { text: '1, x' } }), 'text, line 1, column 4'],
  [() => run(GOLD, { versus: 3 }), 'versus'],
  [() => run('gold-not-bc', { values: { opponent: 'def learner(data):\n  return 1 // 0' } }), 'line 2'],
  [() => csv(GOLD, { summary: true }), 'summary'],
  [() => svg(GOLD, { chart: 0 }), /0.*1\. .*3\. /],
  [() => svg(GOLD, { chart: 'pie' }), 'pie'],
  [() => svg(GOLD, { at: 'end' }), /at.*end/],
  [() => svg(GOLD, { at: 30, stages: 10 }), /30.*9/],
  [() => svg(GOLD, { at: { stage: 3, line: 77 } }), '77'],
  [() => tikz(GOLD, { stages: 0 }), 'no step'],
  [() => evaluate('def main(x): return x'), 'input'],
  [() => evaluate('def main(x): return x', { input: -1 }), /input.*-1/],
  [() => evaluate('def main(x): return 1 // x', { input: 0, name: 'f.py' }), 'f.py, line 1'],
  [() => check('after-a-pause'), 'answer'],
  [() => relate('functions', 'BC', 'XY'), 'XY'],
])('names the cause of %s', async (call, cause) => {
  await expect(call()).rejects.toThrow(cause);
});
