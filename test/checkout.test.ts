import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, it, onTestFinished } from 'vitest';
import { packages } from '../package-lock.json';
import { engines } from '../package.json';

/** It serves KaTeX's own command, which is never run. */
const UNUSED = 'node_modules/katex/node_modules/commander';

it('admits only versions of Node that every tool admits', () => {
  const stricter = Object.entries(packages).filter(
    ([path, locked]) => path !== UNUSED && !subset(engines.node, locked.engines?.node ?? '*'),
  );
  expect(stricter.map(([path]) => path)).toEqual([]);
});

it.skipIf(!existsSync('.git'))('is checked out with the same line ends where Git would write CRLF', () => {
  const folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = ['.ci/run', 'docs/departures.md', 'src/cli/limitlab.ts', 'test/charts/snapshots/bars.svg'];
  execFileSync('git', ['-c', 'core.autocrlf=true', 'checkout-index', `--prefix=${folder}/`, ...files]);
  expect(files.filter((file) => readFileSync(join(folder, file), 'utf8').includes('\r'))).toEqual([]);
});
