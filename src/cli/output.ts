import { once } from 'node:events';
import { createWriteStream, fstatSync, writeSync } from 'node:fs';
import { batched } from '../core/json';

/** To a file, `process.stdout` takes a write that a full disk cut short for a whole one. */
const output: NodeJS.WritableStream = fstatSync(1).isFile()
  ? createWriteStream('', { fd: 1, autoClose: false })
  : process.stdout;

output.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (code === 'EPIPE') process.exit();
  console.error(`limitlab: the output could not be written (${message}).`);
  process.exit(3);
});

export const print = (text: string): void => void output.write(text);

export const printLine = (line: string): void => print(`${line}\n`);

/** To standard error, and at once: a stream would hoard what a running program prints to a slow reader. */
export function printAside(text: string): void {
  for (let rest = Buffer.from(text); rest.length > 0;)
    try {
      rest = rest.subarray(writeSync(2, rest));
    } catch (error) {
      // The result is still wanted when the reader has left.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
}

/** Writes formulas for a terminal. It is loaded when needed, since it brings KaTeX with it. */
export const readable = async () => (await import('./formula')).inUnicode;

/** Prints a long text without holding all of it. */
export async function printAll(parts: Iterable<string>): Promise<void> {
  for (const batch of batched(parts)) if (!output.write(batch)) await once(output, 'drain');
}
