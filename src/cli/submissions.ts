import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../library/errors';
import { MOST_BYTES } from '../state/formats';
import { inFixedOrder, isLitter, type Paper } from '../state/marks';

function startOf(path: string, size: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(size, MOST_BYTES + 1));
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** `above` holds the folders that it lies in, since a symbolic link may lead back to one. */
function papersAt(file: string, above: string[], skipped?: string): Paper[] {
  try {
    const [real, stats] = [realpathSync(file), statSync(file)];
    if (above.includes(real) || (above.length > 0 && real === skipped)) return [];
    if (stats.isFile()) return [{ file, content: startOf(file, stats.size) }];
    if (!stats.isDirectory()) return [{ file, content: new Error('it is not an ordinary file') }];
    return readdirSync(file)
      .filter((name) => !isLitter(name))
      .sort(inFixedOrder)
      .flatMap((name) => papersAt(join(file, name), [...above, real], skipped));
  } catch (error) {
    return [{ file, content: new Error((error as NodeJS.ErrnoException).code) }];
  }
}

/** The files, and all that the folders hold but the homework's own file. */
export function papersIn(paths: string[], homeworkFile?: string): Paper[] {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new UsageError(`${missing}: there is no such file or folder.`);
  const papers = paths.flatMap((path) => papersAt(path, [], homeworkFile && realpathSync(homeworkFile)));
  if (papers.length === 0) throw new UsageError(`There is no submission in ${paths.join(', ')}.`);
  return papers;
}
