// Shares jobs out among workers. How a worker is started is the caller's part.
import type { InputOf, JobKind, OutputOf } from './jobs';

/** A worker, as the pool sees it. */
export interface Hand {
  perform(kind: JobKind, input: unknown): Promise<unknown>;
  close(): void;
}

export interface Crew {
  /** How many workers to use, unless told otherwise. */
  cores: number;
  /** `onDeath` is called if the worker crashes or cannot be loaded. */
  start(onDeath: (cause: string) => void): Hand;
}

export type Result<T> = { value: T } | { error: string };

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
  type Outcome = Result<OutputOf<Kind>> | undefined;
  const results: Outcome[] = inputs.map(() => undefined);
  const waiting = new Set<(outcome: Outcome) => void>();
  let [next, finished, stopped] = [0, 0, Boolean(signal?.aborted)];

  function stop(): void {
    stopped = true;
    for (const settle of waiting) settle(undefined);
  }

  /** Takes jobs until there are none left, or the worker is dead. */
  async function shift(): Promise<void> {
    let settle: (outcome: Outcome) => void;
    let alive = true;
    const hand = crew.start((cause) => {
      alive = false;
      settle({ error: `Its worker died: ${cause}` });
    });
    try {
      while (alive && !stopped && next < inputs.length) {
        const index = next++;
        const outcome = await new Promise<Outcome>((resolve) => {
          waiting.add((settle = resolve));
          hand.perform(kind, inputs[index]).then(
            (value) => resolve({ value: value as OutputOf<Kind> }),
            (error) => resolve({ error: error instanceof Error ? error.message : String(error) }),
          );
        });
        waiting.delete(settle!);
        if (!outcome) return;
        results[index] = outcome;
        finished++;
        onResult?.(outcome, index, finished);
      }
    } finally {
      hand.close();
    }
  }

  async function lane(): Promise<void> {
    while (!stopped && next < inputs.length) await shift();
  }

  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(Array.from({ length: Math.max(1, Math.min(workers, MOST_WORKERS)) }, lane));
    return results;
  } finally {
    stop();
    signal?.removeEventListener('abort', stop);
  }
}
