import { upTo } from '../numbers';
import { Variable } from './variable';

type Parts = Record<string, unknown>;

const isPlain = (value: unknown): value is Parts =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/** An array's keys are numbers, which saves spelling them. */
const keysOf = (parts: Parts) => (Array.isArray(parts) ? upTo(parts.length) : Object.keys(parts));

/**
 * A variable for pictures that are made afresh at every stage and seldom differ much. Each shares its equal parts
 * with the one before, and books the rest. Arrays and plain objects are compared by content, so none may be live.
 */
export class Snapshots<Value> extends Variable<Value> {
  override set(value: Value): void {
    super.set(this.shared(value, this.at()) as Value);
  }

  private shared(fresh: unknown, former: unknown): unknown {
    if (fresh === former) return former;
    if (!isPlain(fresh)) return fresh;
    const before = isPlain(former) && former.constructor === fresh.constructor ? former : undefined;
    const keys = keysOf(fresh);
    let isSame = before !== undefined && keysOf(before).length === keys.length;
    for (const key of keys) {
      const part = (fresh[key] = this.shared(fresh[key], before?.[key]));
      isSame &&= part === before![key] && key in before!;
    }
    if (isSame) return former;
    this.trace.stamp(4 + keys.length);
    return fresh;
  }
}
