import { execFileSync } from 'node:child_process';
import { beforeAll } from 'vitest';

/** Builds the command before a file's tests, into a site of that file's own. Returns the script's path. */
export function builtInto(site: string): string {
  const build = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'cli', '--outDir', `${site}/cli`];
  beforeAll(() => void execFileSync(process.execPath, [...build, '--emptyOutDir']), 120_000);
  return `${site}/cli/limitlab.js`;
}
