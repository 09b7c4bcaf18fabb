import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { EXAMPLE_HOMEWORK } from '../../src/catalog/workbench/lib/example-homework';
import { markSubmission, vet } from '../../src/catalog/workbench/lib/marking';
import { papersIn } from '../../src/cli/submissions';
import { mark } from '../../src/library';
import { fileText, readFile } from '../../src/state/formats';
import { marksAsCsv } from '../../src/state/marks';
import { fragmentOf, routeOf } from '../../src/state/permalink';
import { SUBMISSIONS } from './submissions';

const homework = { ...EXAMPLE_HOMEWORK, seed: 918273645 };
const unpacked = (link) => inflateSync(Buffer.from(link.split('/v1-')[1], 'base64url')).toString();

it('marks the progressions, and each bad file fails alone', { timeout: 120_000 }, async () => {
  const files = {
    ...SUBMISSIONS,
    'handed-in.json': fileText({ submission: { name: '=1+1', title: '', source: homework.model } }),
    'windows.py': Buffer.from(`\uFEFF${SUBMISSIONS['two-least.py'].replaceAll('\n', '\r\n')}`, 'utf16le'),
    'empty.py': '',
    'binary.py': Uint8Array.of(80, 75, 0, 0),
    'huge.py': '#'.repeat(100_001),
    'named.py': 'the data so far',
  };
  const papers = Object.entries(files).map(([file, content]) => ({ file, content }));
  const rows = await mark(fileText({ homework }), papers);
  const passed = [true, 'It passed these 42 runs.'];
  const failed = (reason) => [false, expect.stringMatching(reason)];
  expect(Object.fromEntries(rows.map((row) => [row.file, [row.passed, row.reason]]))).toEqual({
    'right.py': passed,
    'two-least.py': passed,
    'handed-in.json': passed,
    'windows.py': passed,
    'first-two.py': failed(/^Not learnt on 4ℕ \+ 3.*lacks the datum 3/),
    'bound.py': failed(/53ℕ \+ 1.*50ℕ \+ 1/),
    'finite.py': failed(/^Not learnt.*changed its mind/),
    'crash.py': failed(/^Broken.*line 2/),
    'loop.py': failed(/^Cannot tell, which is no pass/),
    'syntax.py': failed(/does not parse. Line 1/),
    'empty.py': failed(/empty/),
    'binary.py': failed(/not UTF-8/),
    'huge.py': failed(/100,000 characters/),
    'named.py': failed(/does not parse/),
  });
  const crash = routeOf(rows.find(({ file }) => file === 'crash.py').permalink).place;
  expect(crash.values).toMatchObject({ opponent: files['crash.py'], ...homework.cases[0] });
  for (const { permalink } of rows.filter(({ file }) => file in SUBMISSIONS))
    expect(unpacked(permalink)).not.toMatch(/918273645|from math import gcd/);
  expect(marksAsCsv(rows)).toContain(",'=1+1\n");
});

it('does not pass a bound that no run goes past', { timeout: 60_000 }, () => {
  const source = SUBMISSIONS['bound.py'].replace('50', '5000');
  expect(markSubmission({ ...homework, runs: 3 }, source)).toMatchObject([{ is: 'cannot tell' }]);
});

it('leaves the model answer and the seed out of the student’s link', () => {
  const { model: _model, seed: _seed, ...open } = homework;
  expect(JSON.parse(unpacked(fragmentOf({ page: 'assignment', homework })))).toEqual(open);
});

it('opens a released file and link for ever', () => {
  const rays = { title: 'Rays', task: '', domain: 'languages', class: 'rays', aim: 'Ex', starter: '' };
  const file = `{"limitlab": 1, "homework": {"title": "Rays", "class": "rays", "aim": "Ex",
    "cases": [{"target": "N + 9"}], "model": "pass", "seed": 7}}`;
  expect(readFile(file)).toEqual({
    homework: { ...rays, cases: [{ target: 'N + 9', text: '' }], runs: 40, model: 'pass', seed: 7 },
  });
  expect(
    routeOf('#/homework/v1-eJyrVirJLMlJVbJSCkqsLFbSUUrOSSwuVrJSKoJwEzNzlayUXCuUdJSKSvOKlawsagGlLg_L'),
  ).toEqual({ page: 'assignment', homework: { ...rays, cases: [], runs: 8 } });
  expect(() => readFile(file.replace('1', '2'))).toThrow('format version 2');
});

it('takes a workbench scenario for a homework', { timeout: 60_000 }, async () => {
  const papers = [{ file: 'finite.py', content: SUBMISSIONS['finite.py'] }];
  expect(await mark('#/try-language-learner', papers)).toMatchObject([{ passed: true }]);
  await expect(mark('#/gold-confident', papers)).rejects.toThrow('no class and aim');
});

it('names the extra case that cannot be judged', () => {
  const cases = [homework.cases[0], { target: '', text: '1, 2' }];
  expect(vet({ ...homework, cases }).problems).toMatchObject([{ key: 'text 2' }]);
});

it('reads folders in a fixed order, without litter', () => {
  const folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
  for (const inner of ['a', '__MACOSX']) mkdirSync(join(folder, inner));
  for (const file of ['b.py', 'a/z.py', 'B.txt', '.DS_Store', '__MACOSX/b.py'])
    writeFileSync(join(folder, file), '');
  expect(papersIn([folder]).map(({ file }) => relative(folder, file))).toEqual([
    'B.txt',
    join('a', 'z.py'),
    'b.py',
  ]);
});
