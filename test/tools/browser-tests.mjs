// Runs the browser tests in the engines that this computer has. With --all, a missing one is a failure.
import { spawnSync } from 'node:child_process';
import { PROGRAMS } from './browser.mjs';

const missing = Object.keys(PROGRAMS).filter((engine) => !PROGRAMS[engine]);
const required = process.argv.includes('--all') || missing.length === Object.keys(PROGRAMS).length;
if (required && missing.length > 0) {
  console.error(`Not found: ${missing.join(', ')}. docs/architecture.md says what to install.`);
  process.exit(1);
}

const failures = [
  ...(PROGRAMS.Chromium ? ['playwright test --config test/e2e'] : []),
  'vitest run --mode engines',
].filter((command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0);

if (missing.length > 0) console.log(`Skipped, since they were not found: ${missing.join(', ')}.`);
process.exitCode = failures.length > 0 ? 1 : 0;
