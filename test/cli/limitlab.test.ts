import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { afterAll, describe, expect, it } from 'vitest';
import { fileText } from '../../src/state/formats';
import { Lab } from '../../src/worker/lab';
import { builtInto } from './command';

const folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
const COMMAND = builtInto('.cache/cli-under-test');

afterAll(() => rmSync(folder, { recursive: true }));

const limitlab = (...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: 1e8 });
const json = (...args) => JSON.parse(limitlab(...args, '--json').stdout);

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it('lists the entries', () => {
  expect(json('list')).toContainEqual({
    id: 'gold-confident',
    title: expect.any(String),
    kind: 'learner',
    sources: ['Gao 2012, Example 15'],
    presets: expect.arrayContaining(['the evens']),
  });
});

it('runs a typed text to its end', () => {
  const report = json('run', 'gold-confident', '--text', '3, 1, #, 4');
  expect(report).toMatchObject({ construction: 'gold-confident', stages: 4 });
  expect(report.conjectures).toEqual(
    [3, 1, null, 4].map((datum, stage) => ({ stage, datum, index: datum === null ? 1 : 0 })),
  );
  expect(report.hypotheses[1]).toEqual({
    name: '{1, 3}',
    count: 1,
    window: [0, 1, 0, 1, ...Array(60).fill(0)],
  });
});

it('gives one trace from options, a permalink, a file and the worker', async () => {
  const place = {
    entry: 'bc-not-confident-markers',
    preset: 'the evens',
    values: { columns: '3' },
    stages: 30,
  };
  const report = json('run', place.entry, '--preset', 'The Evens', '--set', 'columns=3', '--stages', '30');
  expect(report.markers.at(-1)).toMatchObject({ marker: 2, position: 3 });
  expect(json('run', `https://example.org/lab/${report.permalink}`)).toEqual(report);
  expect(json('run', file('saved.json', `\uFEFF${fileText({ place }).replaceAll('\n', '\r\n')}`))).toEqual(
    report,
  );
  const lab = new Lab();
  await lab.open(place, place);
  while ((await lab.seek({ stage: 29 })).progress.state === 'running') await new Promise(setImmediate);
  expect(JSON.parse(await (await lab.export('json', report.permalink)).text())).toEqual(report);
});

it("gives a language duel's hypotheses as sets", () => {
  const { hypotheses } = json('run', 'gold-not-bc', '--stages', '6');
  expect(new Set(Object.values(hypotheses).flatMap(({ window }) => window))).toEqual(new Set([0, 1]));
});

it('checks exercises, relates criteria and compares runs', () => {
  expect(limitlab('check', 'after-a-pause', '4 3 1')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^passed/),
  });
  expect(limitlab('check', 'after-a-pause', 'N')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('#/gold-confident/'),
  });
  expect(json('relate', 'functions', 'bc', 'essconspart')).toMatchObject({
    verdict: 'included',
    derivation: [{ entry: 'bc-to-essentially-consistent' }],
  });
  const { differences } = json(
    'run',
    'gold-confident',
    '--text',
    '0 0 1 2',
    '--versus',
    '#/gold-confident?preset=each-number-twice',
  );
  expect(differences.map(({ what, stage }) => [what, stage])).toEqual([
    ['datum', 3],
    ['conjecture', 3],
    ['ending', 4],
  ]);
});

it('summarises a long run', () => {
  const report = json('run', 'gold-confident', '--set', 'text=twice', '--stages', '5,000', '--summary');
  expect([
    report.stages,
    report.conjectures,
    report.hypotheses[0].count,
    Object.keys(report.hypotheses).length,
  ]).toEqual([5000, undefined, 2500, 100]);
});

it("writes CSV in which a user's words are no formula", () => {
  const { stdout } = limitlab(
    'run',
    'bc-not-confident-tree',
    '--set',
    'shelf=@' + file('shelf.txt', '+SUM(1,"2") = 0'),
    '--stages',
    '3',
    '--csv',
  );
  expect(csvParse(stdout).filter(({ name }) => name)[0]).toMatchObject({
    stage: '1',
    index: '0',
    name: `'+SUM(1,"2")`,
  });
});

it('writes formulas in Unicode for a reader, and in TeX for a program', () => {
  const args = ['run', 'smn-pad-fixpoint'];
  expect(limitlab(...args).stdout).toSatisfy((said) => said.includes('f(e)') && !/[$\\]/.test(said));
  expect(limitlab(...args, '--json').stdout).toContain('$f(e)$');
});

describe.skipIf(!existsSync('/dev/full'))('its output', () => {
  const shell = (script, ...args) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', script, 'bash', process.execPath, COMMAND, ...args], {
      encoding: 'utf8',
    });
  const FAILED = {
    status: 3,
    stderr: expect.stringMatching(/^limitlab: the output could not be written.*\n$/),
  };

  it.each([
    'run gold-confident --json',
    'run gold-confident --csv --stages 5000',
    'list',
    'check after-a-pause N',
    'relate functions bc ex',
    '--help',
  ])('is a failure on a full disk: %s', (line) => {
    expect(shell('"$@" > /dev/full', ...line.split(' '))).toMatchObject(FAILED);
  });

  it('is a failure if only its start fits, and whole otherwise', () => {
    const path = join(folder, 'list.json');
    expect(shell(`ulimit -f 1; "$@" > '${path}'`, 'list', '--json')).toMatchObject(FAILED);
    expect(shell(`"$@" > '${path}'`, 'list', '--json').status).toBe(0);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(json('list'));
  });

  it('may be read in part', () => {
    expect(shell('"$@" | head -1', 'run', 'gold-confident', '--csv', '--stages', '5000')).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});

it('says when a typed text hides the target that was set', () => {
  const warning = (...flags) => limitlab('run', 'finite-sets-ex', '--set', 'target={1}', ...flags).stderr;
  expect(warning()).toBe('limitlab: target has no effect here. Add --set "text=ascending".\n');
  expect(warning('--set', 'text=ascending')).toBe('');
});

it('sends what a program prints to standard error', () => {
  const path = file('talks.py', 'print("ℕ")\ndef main(x):\n    print(f"x is {x}")\n    return len(str(x))\n');
  const { status, stdout, stderr } = limitlab('eval', path, '--input', '100', '--json');
  expect([status, JSON.parse(stdout).value, stderr]).toEqual([0, '3', 'ℕ\nx is 100\n']);
});

it('evaluates a program on unbounded integers, within a budget', () => {
  const path = file('power.py', '\uFEFFdef main(x):\r\n    while x == 0: pass\r\n    return x ** 2 - 5\r\n');
  expect(json('eval', path, '--input', '100000000000000000000')).toMatchObject({
    halted: true,
    value: `${'9'.repeat(39)}5`,
  });
  expect(json('eval', path, '--input', '2')).toEqual({ halted: true, value: '-1', steps: 1 });
  expect(json('eval', path, '--input', '0', '--steps', '1000')).toMatchObject({
    halted: false,
    value: null,
    steps: 1000,
  });
  expect(json('eval', file('deep.py', 'def main(x): return main(x)'), '--input', '0')).toMatchObject({
    halted: false,
    reason: expect.stringContaining('too deep'),
  });
});

it.each([
  [() => ['run', 'no-such'], /no entry “no-such”/],
  [() => ['run', 'gold-confident', '--text', '1, x'], /text, line 1, column 4/],
  [() => ['run', 'gold-confident', '--preset', 'odd'], /no preset “odd”.*the evens/],
  [() => ['run', 'gold-confident', '--set', 'colour=red'], /no parameter “colour”.*target, text/],
  [() => ['run', 'gold-confident', '--stages', 'many'], /--stages/],
  [() => ['run', '#/gold-confident/v1-eNqr'], /cut off/],
  [() => ['run', join(folder, 'absent.json')], /no such file/],
  [
    () => ['run', 'bc-not-confident-tree', '--set', 'opponent=def learner(data): return -1'],
    /returned -1, which is no index/,
  ],
  [
    () => ['eval', file('float.py', 'def main(x):\n  return x / 2'), '--input', '1'],
    /float.py, line 2, column 12/,
  ],
  [
    () => ['eval', file('zero.py', 'def main(x):\n  return 1 // x'), '--input', '0'],
    /line 2: division by zero/,
  ],
  [() => ['run', 'gold-confident', '--text', '1', '2'], /too many arguments/],
  [
    () => ['eval', file('wide.py', Buffer.from('def main(x): return x', 'utf16le')), '--input', '0'],
    /not UTF-8/,
  ],
  [() => ['run', 'gold-confident', '--svg', '--json'], /--svg.*--json/],
  [() => ['run', 'gold-confident', '--at', '3'], /--at.*--svg/],
  [() => ['run', 'gold-confident', '--svg', '--at', '3.x'], /--at/],
  [() => ['run', 'gold-confident', '--tikz', '--chart', 'pie'], /pie/],
  [() => ['run', join(folder, 'absent.js')], /absent\.js/],
  [() => ['frobnicate'], /frobnicate/],
])('refuses bad input %# with status 2 and one message', (args, message) => {
  const { status, stderr } = limitlab(...args());
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toMatch(message);
});
