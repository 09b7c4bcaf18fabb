// What a worker thread runs: one batch of jobs at a time.
import { parentPort } from 'node:worker_threads';
import { perform } from '../worker/jobs';

parentPort!.on('message', async ({ kind, inputs }) => parentPort!.postMessage(await perform(kind, inputs)));
