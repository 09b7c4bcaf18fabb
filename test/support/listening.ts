import { loadEntry } from '../../src/catalog';
import { Session } from '../../src/core/run/session';
import type { Following } from '../../src/kit/charts';

/** As `runOf`, with listeners for the construction's moves. That reaches its asides, which a trace does not keep. */
export async function runHeard(id, listeners, { preset = undefined, stages = undefined, ...values } = {}) {
  const entry = await loadEntry(id);
  function construct(run, given) {
    const moves = entry.construct(run, given) as Following;
    moves.on(listeners);
    return moves;
  }
  return new Session({ ...entry, construct }, { preset, values }).finish(stages);
}
