import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Crew } from '../worker/pool';

const SCRIPT = import.meta.url.replace(/[^/]*$/, 'thread.js');

/** The pool's workers in Node. */
export const threads: Crew = {
  cores: availableParallelism(),
  start(onDeath) {
    // Node's own flags, such as --input-type, are meant for the caller's script.
    const worker = new Worker(new URL(SCRIPT), { execArgv: [] });
    worker.on('error', (error) => onDeath(error.message));
    worker.on('exit', (status) => onDeath(`it ended with status ${status}`));
    return {
      perform: (kind, inputs) =>
        new Promise((resolve) => {
          worker.postMessage({ kind, inputs });
          worker.once('message', resolve);
        }),
      close: () => void worker.terminate(),
    };
  },
};
