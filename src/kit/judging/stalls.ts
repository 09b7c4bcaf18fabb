// For constructions that cannot go on without some φ_e(x).
import type { Monitor, Result } from '../../core/run/findings';
import type { Look } from '../../core/trace/look';
import type { Answer } from '../../core/trace/observer';

/** φ_e(x) under the judge's budget: a value, null if there never is one, or undefined. */
export function foreseen(look: Look, e: number, x: number): Answer {
  const { observer, judge } = look;
  const { place } = judge.budget(look);
  return observer.memo(foreseen, `${e} ${x} ${place.steps}`, () => observer.probe(e, x, place).answer);
}

/** While a run is held up, the pattern of its outputs so far shows nothing about the limit. */
export const unlessStalled =
  (watcher: Monitor, stall: (look: Look) => Result | undefined): Monitor =>
  (look) => {
    const found = watcher(look);
    const stalled = found && stall(look);
    return stalled ? { title: found.title, ...stalled } : found;
  };
