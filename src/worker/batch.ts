// A worker's side of the pool. Jobs travel in batches, since a message can cost more than a short run.

export type Result<T> = { value: T } | { error: string };

/** Milliseconds after which a worker reports, so that progress shows and a stop loses little. */
const MOMENT = 40;

export const failure = (error: unknown) => ({
  error: error instanceof Error ? error.message : String(error),
});

/** The results of the first job, and of as many more as begin within a moment. */
export async function inBatch<T>(inputs: unknown[], job: (input: never) => T): Promise<Result<Awaited<T>>[]> {
  const end = performance.now() + MOMENT;
  const results: Result<Awaited<T>>[] = [];
  for (const input of inputs) {
    try {
      results.push({ value: await job(input as never) });
    } catch (error) {
      results.push(failure(error));
    }
    if (performance.now() > end) break;
  }
  return results;
}
