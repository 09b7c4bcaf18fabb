import type { Homework } from '../catalog/workbench/lib/homework';
import { inBatch } from './batch';
import { sweptRun } from './swept-run';

const marking = () => import('../catalog/workbench/lib/marking');

/** What the pool's workers can do. Each takes plain data, and gives plain data. */
const JOBS = {
  mark: async (work: { homework: Homework; source: string; faults?: number }) =>
    (await marking()).markSubmission(work.homework, work.source, work.faults),
  form: async (homework: Homework) => (await marking()).formOf(homework),
  sweep: sweptRun,
};

export type JobKind = keyof typeof JOBS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[0];
export type OutputOf<Kind extends JobKind> = Awaited<ReturnType<(typeof JOBS)[Kind]>>;

export const perform = (kind: JobKind, inputs: unknown[]) => inBatch<unknown>(inputs, JOBS[kind]);
