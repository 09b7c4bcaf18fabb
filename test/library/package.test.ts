// The built package, in a project outside this repository, where none of its development dependencies can be found.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fileText } from '../../src/state/formats';
import { fragmentOf } from '../../src/state/permalink';
import { builtInto } from '../cli/command';
import { SUBMISSIONS } from '../homework/submissions';

const root = mkdtempSync(join(tmpdir(), 'limitlab-'));
const project = join(root, 'project');
const installed = join(project, 'node_modules/limitlab');
const COMMAND = builtInto(join(installed, 'dist'));
const ENTRY = readFileSync('test/library/fixtures/own-entry.js', 'utf8');

function file(name, content) {
  mkdirSync(dirname(resolve(project, name)), { recursive: true });
  writeFileSync(resolve(project, name), content);
  return name;
}

const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
const limitlab = (...args) => node(COMMAND, ...args);

function printed({ status, stdout, stderr }) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const script = (code) =>
  printed(node('--input-type=module', '-e', `import * as lab from 'limitlab'; ${code}`));

beforeAll(() => {
  cpSync('package.json', join(installed, 'package.json'));
  file('package.json', '{ "type": "module" }');
  file('mine.js', ENTRY);
});
afterAll(() => rmSync(root, { recursive: true }));

it.each([
  [`'gold-not-bc', { stages: 9 }`, ['gold-not-bc', '--stages', '9']],
  [
    `'gold-confident', { summary: true, versus: 'gold-not-bc' }`,
    ['gold-confident', '--summary', '--versus', 'gold-not-bc'],
  ],
  [`(await import('./mine.js')).default, { values: { mostKept: 2 } }`, ['./mine.js', '--set', 'mostKept=2']],
])('gives from run(%s) just what the command prints', (call, args) => {
  file('printed.json', printed(limitlab('run', ...args, '--json')));
  const same = `util.isDeepStrictEqual(await lab.run(${call}), JSON.parse(fs.readFileSync('printed.json')))`;
  expect(script(`import fs from 'fs'; import util from 'util'; console.log(${same})`)).toBe('true\n');
});

it.each(['svg', 'tikz'])('prints a chart with --%s', (format) => {
  expect(printed(limitlab('run', 'gold-confident', `--${format}`, '--chart', '2', '--at', '7.0'))).toBe(
    script(`process.stdout.write(await lab.${format}('#/gold-confident?at=7.0&chart=1'))`),
  );
});

it('marks a folder on threads, by a workbench link, and keeps a file’s name as text', () => {
  const link = (aim) =>
    fragmentOf({
      page: 'entry',
      place: { entry: 'try-language-learner', values: { class: 'progressions', aim } },
    });
  file('class/=a.py', SUBMISSIONS['syntax.py']);
  file('class/b.py', `\uFEFF${SUBMISSIONS['right.py'].replaceAll('\n', '\r\n')}`);
  file('class/late/c.py', SUBMISSIONS['first-two.py']);
  file('class/.DS_Store', 'litter');
  const rows = JSON.parse(printed(limitlab('mark', link('Ex'), 'class', '--jobs', '2', '--json')));
  expect(rows.map((row) => [row.file.slice(-4), row.passed])).toEqual([
    ['a.py', false],
    ['b.py', true],
    ['c.py', false],
  ]);
  const { findings } = JSON.parse(printed(limitlab('run', rows[2].permalink, '--json')));
  expect(findings.find(({ title }) => title === 'Ex').status).toBe('not so far');
  file('=b.py', '');
  expect(printed(limitlab('mark', link('Ex'), '=b.py', '--csv'))).toMatch(/^"?'=b\.py/m);
  expect(limitlab('mark', link('Exx'), 'class')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('aim'),
  });
});

describe('an entry of one’s own', () => {
  const reportOf = (...args) => JSON.parse(printed(node(...args, '--json')));

  it('has no permalink, and takes its reading from its text', () => {
    const report = reportOf(COMMAND, 'run', 'mine.js', '--text', '2, 2, 0');
    expect(report).toMatchObject({ construction: 'keep-a-few', permalink: null });
    expect(report.hypotheses[report.conjectures[2].index].window.slice(0, 4)).toEqual([1, 0, 1, 0]);
    expect(reportOf(COMMAND, 'run', 'gold-confident', '--versus', 'mine.js').permalink).toBeNull();
    expect(printed(limitlab('run', 'mine.js', '--svg'))).toContain('</svg>');
  });

  it('runs beside another copy of the package, or none', () => {
    const expected = reportOf(COMMAND, 'run', 'mine.js');
    expect(expected.conjectures).toHaveLength(expected.stages);
    cpSync(installed, join(root, 'global'), { recursive: true });
    const other = join(root, 'global/dist/cli/limitlab.js');
    file('../bare/package.json', '{ "type": "commonjs" }');
    expect(reportOf(other, 'run', 'mine.js')).toEqual(expected);
    expect(reportOf(other, 'run', file('../bare/mine.js', ENTRY))).toEqual(expected);
  });

  const changed = (fields) => `import entry from './mine.js';\nexport default { ...entry, ${fields} };`;

  it.each([
    ['export const entry = {};', /bad\.js.*default export/],
    ['\nexport default { a b };', /bad\.js, line 2.*SyntaxError/],
    [`import { nothing } from 'limitlab/kit';`, /nothing/],
    ['export default 3;', /bad\.js.*3/],
    [changed('construct: undefined'), /construct/],
    [changed('construct() {}'), /construct.*driver/],
    [changed('presets: []'), /presets/],
    [changed(`presets: [{ name: 'a', values: {} }]`), /presets\.0\.stages/],
    [changed(`presets: [{ name: 'a', values: {}, stages: 3 }]`), /target/],
    [changed(`*construct() { throw new Error('boom'); }`), /boom.*bad\.js:2:/],
    [changed(`predict() { throw new Error('boom'); }`), /boom.*bad\.js:2:/],
  ])('is refused with its cause: %s', (code, cause) => {
    const { status, stderr } = limitlab('run', file('bad.js', code));
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
    expect(stderr).toMatch(cause);
  });

  it('is never loaded by a link or a scenario file', () => {
    const path = join(project, file('marker.js', `import fs from 'fs'; fs.writeFileSync('loaded', '');`));
    const sources = [
      '#marker.js',
      '#/./marker.js',
      '#/../marker.js',
      '%23/../marker.js',
      'gold-confident?x=/../marker.js',
      'https://example.org/#/marker.js',
      pathToFileURL(path).href,
      fragmentOf({ page: 'entry', place: { entry: 'gold-confident', versus: { entry: path } } }),
      file('first.json', fileText({ place: { entry: './marker.js' } })),
      file('second.json', fileText({ place: { entry: 'gold-confident', versus: { entry: path } } })),
    ];
    expect(sources.filter((source) => limitlab('run', source).status !== 2)).toEqual([]);
    const calls = JSON.stringify([path, { entry: path }, ...sources]);
    const outcomes = `await Promise.allSettled(${calls}.map((source) => lab.run(source)))`;
    expect(script(`console.log((${outcomes}).some(({ value }) => value))`)).toBe('false\n');
    expect(existsSync(join(project, 'loaded'))).toBe(false);
    limitlab('run', path);
    expect(existsSync(join(project, 'loaded'))).toBe(true);
  });
});

describe('its types', () => {
  beforeAll(() => {
    execFileSync(process.execPath, ['src/build/types.mjs', join(installed, 'dist/cli/types')]);
    cpSync('test/library/fixtures/consumer.ts', join(project, 'consumer.ts'));
  }, 120_000);

  it.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('serve a strict consumer that resolves as %s', (resolution, module) => {
    const options = `--noEmit --strict --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    const { status, stdout } = node(
      resolve('node_modules/typescript/bin/tsc'),
      ...options.split(' '),
      'consumer.ts',
    );
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  });
});

// A block that opens with `// name.js` is saved under that name. `// prints: …` gives a line of its output.
it.each(['README.md', 'docs/library.md', 'docs/add-an-entry.md'])('runs the examples of %s', (page) => {
  for (const [, code] of readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)) {
    const name = file(/^\/\/ ([\w-]+\.js)\n/.exec(code)?.[1] ?? 'example.js', code);
    const promised = code.match(/(?<=\/\/ prints: ).*/g) ?? [];
    expect(printed(node(name)).split('\n'), code).toEqual(expect.arrayContaining(promised));
    if (/^export default/m.test(code)) printed(limitlab('run', name));
  }
});
