import { loadEntry } from '../catalog';
import { Session } from '../core/run/session';
import type { Scenario } from '../core/run/spot';

/** One run of a sweep. */
export async function sweptRun(place: Scenario & { stages?: number }) {
  const { state, run } = new Session(await loadEntry(place.entry), place).extend(place).finish();
  return { state, stages: run.stage };
}
