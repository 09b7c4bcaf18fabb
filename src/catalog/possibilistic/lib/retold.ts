import { Move } from '../../../kit/mathematics';

type Step = Move<string, object, true>;

/**
 * Runs a construction inside another, whose proof has other lines. Each of its steps gives way to what `retell`
 * yields, and its other moves are dropped. Its machine steps are still paid for.
 */
export function* retold<Old, Result, New>(
  construction: Generator<Old, Result, void>,
  retell: (step: Extract<Old, Step>) => Iterable<New>,
) {
  for (;;) {
    const next = construction.next();
    if (next.done) return next.value;
    if (!(next.value instanceof Move)) yield next.value as Exclude<Old, Move>;
    else if (next.value.isStep) yield* retell(next.value as Extract<Old, Step>);
  }
}
