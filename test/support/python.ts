import { Fault } from '../../src/core/errors';
import { compile } from '../../src/core/language/compiling/compile';
import { Thread } from '../../src/core/language/thread';
import { Dict, PySet, Tuple } from '../../src/core/language/values';

/** As Python prints it, with the members of a set in the order of their text. */
export function repr(value) {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (Array.isArray(value)) return `[${value.map(repr).join(', ')}]`;
  if (value instanceof Tuple) return `(${value.items.map(repr).join(', ')})`;
  if (value instanceof PySet) return `set(${[...value.members.values()].map(repr).sort().join(', ')})`;
  if (value instanceof Dict)
    return `{${[...value.entries.values()].map((entry) => `${repr(entry.key)}: ${repr(entry.value)}`).join(', ')}}`;
  return String(value);
}

/** Calls main(x), `slice` steps at a time. */
export function call(source, x = 0, { steps = 5e6, slice = steps } = {}) {
  const thread = new Thread(compile(source), [], undefined, true, 'main', [x]);
  try {
    for (let limit = slice; limit <= steps; limit += slice)
      if (thread.resume(limit)) return { shown: repr(thread.result), steps: thread.clock };
    return { shown: 'running' };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { shown: 'error', fault: error };
  }
}
