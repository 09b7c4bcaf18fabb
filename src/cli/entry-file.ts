import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import modules from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Entry } from '../core/run/entry';
import { UsageError } from '../library/errors';
import { blamed, ownEntry } from '../library/own-entry';
import { readText } from './arguments';

const HOOKS = import.meta.url.replace(/[^/]*$/, 'hooks.js');

/** Later versions of Node deprecate `register` for `registerHooks`, which Node 20 lacks. */
async function installHooks(): Promise<void> {
  const { registerHooks } = modules as { registerHooks?: (hooks: object) => void };
  if (registerHooks) registerHooks(await import(/* @vite-ignore */ HOOKS));
  else modules.register(HOOKS);
}

/** Node's error from an import does not say where the syntax is wrong, but its checker does. */
function faultyLine(code: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: code });
  return /^\[stdin\]:(\d+)/m.exec(String(stderr))?.[1];
}

let hooked: Promise<void> | undefined;

/** Runs the code of a file that the user has named, and gives its default export. */
export async function importEntry(path: string): Promise<Entry> {
  const code = readText(path);
  hooked ??= installHooks();
  await hooked;
  const exported = await import(/* @vite-ignore */ pathToFileURL(realpathSync(path)).href).catch((error) => {
    const line = error instanceof SyntaxError && faultyLine(code);
    throw blamed(error, line ? `${path}, line ${line}` : `${path} cannot be loaded`);
  });
  if (!('default' in exported))
    throw new UsageError(`${path} has no default export. Write: export default defineEntry({ … }).`);
  return ownEntry(exported.default, `The entry in ${path}`);
}
