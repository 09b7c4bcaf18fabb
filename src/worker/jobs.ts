import { sweptRun } from './swept-run';

/** What the pool's workers can do. Each takes plain data, and gives plain data. */
const JOBS = {
  sweep: sweptRun,
};

export type JobKind = keyof typeof JOBS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[0];
export type OutputOf<Kind extends JobKind> = Awaited<ReturnType<(typeof JOBS)[Kind]>>;

export const perform = async (kind: JobKind, input: unknown): Promise<unknown> => JOBS[kind](input as never);
