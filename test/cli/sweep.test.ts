import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { builtInto } from './command';

const SITE = '.cache/test-sweep';
const COMMAND = builtInto(SITE);

const sweep = (args) =>
  spawnSync(process.execPath, [COMMAND, 'sweep', 'try-language-learner', ...args], {
    encoding: 'utf8',
  });

it('takes each value of a key in turn, from files and arguments', () => {
  writeFileSync(`${SITE}/targets.txt`, '{1}\r\n{1, 2}\r\n');
  const vary = ['--vary', `target=@${SITE}/targets.txt`, '--vary', 'target={1, 2, 3}'];
  const { stdout, status } = sweep(['--seeds', '4..5', ...vary, '--json']);
  const rows = JSON.parse(stdout).map(({ seed, mindChanges }) => `${seed}: ${mindChanges}`);
  expect([status, rows]).toEqual([0, ['4: 0', '4: 1', '4: 2', '5: 0', '5: 1', '5: 2']]);
});

it.each([[[]], [['--seeds', 'a..b']], [['--seeds', '1..2', '--jobs', '0']], [['--vary', 'target']]])(
  'refuses %j',
  (args) => {
    expect(sweep(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^limitlab: .*\n$/),
    });
  },
);

it('prints what has finished on Ctrl-C', async () => {
  const args = [COMMAND, 'sweep', 'gold-confident', '--seeds', '1..100000', '--stages', '5000', '--json'];
  const child = spawn(process.execPath, args, { timeout: 8000, killSignal: 'SIGINT' });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  const { length } = JSON.parse(stdout);
  expect([status, length > 0]).toEqual([130, true]);
  expect(stderr).toContain(`Stopped after ${length.toLocaleString('en')} of 100,000 runs`);
});
