// What a worker thread runs: one job at a time.
import { parentPort } from 'node:worker_threads';
import { perform } from '../worker/jobs';

parentPort!.on('message', ({ kind, input }) =>
  perform(kind, input).then(
    (value) => parentPort!.postMessage({ value }),
    (error) => parentPort!.postMessage({ error: error instanceof Error ? error.message : String(error) }),
  ),
);
