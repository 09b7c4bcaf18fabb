// Shares jobs out among workers. How a worker is started is the caller's part.
import { failure } from './batch';
import type { Result } from './batch';
import type { InputOf, JobKind, OutputOf } from './jobs';

/** A worker, as the pool sees it. */
export interface Hand {
  /** Does the first job, and as many of the next as take only a moment. */
  perform(kind: JobKind, inputs: unknown[]): Promise<Result<unknown>[]>;
  close(): void;
}

export interface Crew {
  /** How many workers to use, unless told otherwise. */
  cores: number;
  /** `onDeath` is called if the worker crashes or cannot be loaded. */
  start(onDeath: (cause: string) => void): Hand;
}

/** An `AbortSignal`, for callers of the library who have the types of neither Node nor the DOM. */
export interface StopSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface PoolOptions<T> {
  workers?: number;
  signal?: StopSignal;
  /** Called as each job finishes, in whatever order that is. */
  onResult?: (result: Result<T>, index: number, finished: number) => void;
}

export const MOST_WORKERS = 256;

/**
 * The results in the order of the inputs. A job that throws or kills its worker gives an error, and the others go on.
 * An abort ends the workers at once, and leaves `undefined` for each job that had not finished.
 */
export async function runJobs<Kind extends JobKind>(
  crew: Crew,
  kind: Kind,
  inputs: readonly InputOf<Kind>[],
  { workers = crew.cores, signal, onResult }: PoolOptions<OutputOf<Kind>> = {},
): Promise<(Result<OutputOf<Kind>> | undefined)[]> {
  type Outcome = Result<OutputOf<Kind>>;
  const results: (Outcome | undefined)[] = inputs.map(() => undefined);
  const lanes = Math.max(1, Math.min(workers, MOST_WORKERS));
  /** The next job is the last. */
  const left = [...inputs.keys()].reverse();
  /** Jobs of a batch that failed as a whole. Each goes alone, to find the one to blame. */
  const suspects = new Set<number>();
  const waiting = new Set<(outcomes: Outcome[]) => void>();
  let [finished, stopped] = [0, Boolean(signal?.aborted)];

  function stop(): void {
    stopped = true;
    for (const settle of waiting) settle([]);
  }

  /** Batches shrink towards the end, so that all workers finish together. */
  function take(most: number): number[] {
    const size = Math.min(most, Math.ceil(left.length / (2 * lanes)));
    const batch = [left.pop()!];
    while (batch.length < size && !suspects.has(batch[0]) && !suspects.has(left.at(-1)!))
      batch.push(left.pop()!);
    return batch;
  }

  /** Takes jobs until there are none left, or the worker is dead. */
  async function shift(): Promise<void> {
    let fail: (outcome: Outcome) => void;
    let [alive, size] = [true, 1];
    const hand = crew.start((cause) => {
      alive = false;
      fail({ error: `Its worker died: ${cause}` });
    });
    try {
      while (alive && !stopped && left.length > 0) {
        const batch = take(size);
        let settle: (outcomes: Outcome[]) => void;
        const outcomes = await new Promise<Outcome[]>((resolve) => {
          waiting.add((settle = resolve));
          fail = (outcome) => {
            for (const index of batch) suspects.add(index);
            resolve(batch.length > 1 ? [] : [outcome]);
          };
          const given = batch.map((index) => inputs[index]);
          hand.perform(kind, given).then(
            (done) => resolve(done as Outcome[]),
            (error) => fail(failure(error)),
          );
        });
        waiting.delete(settle!);
        left.push(...batch.slice(outcomes.length).reverse());
        size = outcomes.length === batch.length ? 2 * batch.length : outcomes.length;
        for (const [i, outcome] of outcomes.entries()) {
          results[batch[i]] = outcome;
          finished++;
          onResult?.(outcome, batch[i], finished);
        }
      }
    } finally {
      hand.close();
    }
  }

  async function lane(): Promise<void> {
    while (!stopped && left.length > 0) await shift();
  }

  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
    return results;
  } finally {
    stop();
    signal?.removeEventListener('abort', stop);
  }
}
