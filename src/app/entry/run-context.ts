import { useEffect } from 'react';
import { useStore } from 'zustand';
import { setControls } from '../../state/controls';
import { RunStore } from '../../state/run-store';
import type { RunState } from '../../state/run-state';

/** The one run on the page. */
const RUN = new RunStore();

export const useRunStore = (): RunStore => RUN;

export const useRun = <T>(select: (state: RunState) => T): T => useStore(useRunStore().store, select);

/** For the page that opens places: its run ends when the page is left. */
export function useOwnRun(): RunStore {
  const run = useRunStore();
  useEffect(
    () => () => {
      run.close();
      setControls({ hovered: undefined, setupOpen: false, zoomed: false });
    },
    [run],
  );
  return run;
}
