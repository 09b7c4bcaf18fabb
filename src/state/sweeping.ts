// A sweep on the pool, for the app and the library alike.
import { isSeeded, runAt, sizeOf } from '../core/sweep/grid';
import type { Plan, Trial } from '../core/sweep/grid';
import type { Outcome } from '../core/sweep/outcome';
import type { Row } from '../core/sweep/rows';
import { runJobs } from '../worker/pool';
import type { Crew } from '../worker/pool';
import { fragmentOf } from './permalink';

export interface SweptRow extends Row {
  trial: Trial;
}

const lost = (message: string): Outcome => ({
  mindChanges: null,
  lastChange: null,
  stages: 0,
  state: 'failed',
  message,
  verdicts: {},
});

export const permalinkOf = ({ trial }: SweptRow): string => fragmentOf({ page: 'entry', place: trial });

/** The runs of a plan, and those of them that have finished. It can be stopped, and go on. */
export class Sweep {
  readonly size: number;
  finished = 0;
  private readonly slots: (SweptRow | undefined)[];

  constructor(readonly plan: Plan) {
    this.size = sizeOf(plan);
    this.slots = Array.from({ length: this.size });
  }

  /** In the plan's order, whichever finished first. */
  get rows(): SweptRow[] {
    return this.slots.filter((row) => row !== undefined);
  }

  async run(
    crew: Crew,
    options: { workers?: number; signal?: AbortSignal; onProgress(): void; onRow?(row: SweptRow): void },
  ): Promise<void> {
    const { plan, slots } = this;
    const { combinations } = plan;
    // Where the seed makes no difference, the first seed's run stands for the others.
    const stands = (index: number) => !isSeeded(combinations[index % combinations.length]);
    const wanted = [...slots.keys()].filter((i) => !slots[i] && (i < combinations.length || !stands(i)));
    const trials = wanted.map((index) => runAt(plan, index).trial);
    await runJobs(crew, 'sweep', trials, {
      ...options,
      onResult: (result, job) => {
        const outcome = 'value' in result ? result.value : lost(result.error);
        const stride = stands(wanted[job]) ? combinations.length : Infinity;
        for (let index = wanted[job]; index < this.size; index += stride) {
          const row = this.keep(index, outcome);
          options.onRow?.(row);
        }
        options.onProgress();
      },
    });
  }

  private keep(index: number, outcome: Outcome): SweptRow {
    const { seed, combination, trial } = runAt(this.plan, index);
    const { values, labels, learner } = combination;
    this.finished++;
    return (this.slots[index] = {
      seed,
      seeded: isSeeded(combination),
      values,
      labels,
      learner,
      ...outcome,
      trial,
    });
  }
}
