// The app's one sweep. It outlasts the page, so that Back from a run finds its results.
import { create } from 'zustand';
import type { Plan } from '../core/sweep/grid';
import { Sweep } from './sweeping';
import type { SweptRow } from './sweeping';
import { webWorkers } from './web-workers';

/** Milliseconds between redrawings, at least. */
const REST = 250;

interface SweepState {
  /** The address of the set-up that the rows are of. */
  address?: string;
  sweep?: Sweep;
  rows: SweptRow[];
  /** Set while it runs. */
  stopper?: AbortController;
}

export const useSweep = create<SweepState>(() => ({ rows: [] }));

export const stopSweep = (): void => useSweep.getState().stopper?.abort();

/** Starts the sweep of that address, or goes on with it. */
export async function runSweep(address: string, plan: Plan): Promise<void> {
  stopSweep();
  const before = useSweep.getState();
  const sweep = before.address === address ? before.sweep! : new Sweep(plan);
  const stopper = new AbortController();
  let shownAt = 0;
  useSweep.setState({ address, sweep, rows: sweep.rows, stopper });
  await sweep.run(webWorkers, {
    signal: stopper.signal,
    onProgress() {
      // Many rows take longer to draw.
      if (performance.now() < shownAt + REST + sweep.finished / 50) return;
      shownAt = performance.now();
      useSweep.setState({ rows: sweep.rows });
    },
  });
  if (useSweep.getState().stopper === stopper) useSweep.setState({ rows: sweep.rows, stopper: undefined });
}
