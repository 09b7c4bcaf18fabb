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

let hooked: Promise<void> | undefined;

/** Runs the code of a file that the user has named, and gives its default export. */
export async function importEntry(path: string): Promise<Entry> {
  // A file that cannot be read gets the same message as any other.
  readText(path);
  hooked ??= installHooks();
  await hooked;
  const exported = await import(/* @vite-ignore */ pathToFileURL(realpathSync(path)).href).catch((error) => {
    throw blamed(error, `${path} cannot be loaded`);
  });
  if (!('default' in exported))
    throw new UsageError(`${path} has no default export. Write: export default defineEntry({ … }).`);
  return ownEntry(exported.default, `The entry in ${path}`);
}
