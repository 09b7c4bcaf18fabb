import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Panel } from '../../kit/topic';
import { textCursorOf } from '../../state/acts';
import { setControls, useControls } from '../../state/controls';
import { RunStore } from '../../state/run-store';
import type { RunState } from '../../state/run-state';

/** The one run on the page. */
const RUN = new RunStore();

export const useRunStore = (): RunStore => RUN;

export const useRun = <T>(select: (state: RunState) => T): T => useStore(useRunStore().store, select);

/** Where the reader is in the text of the proof, unless the run itself is being stepped. */
export const useTextCursor = () => useRun(useShallow(({ place, sheet }) => textCursorOf(place, sheet)));

export const useShown = (panel: Panel): boolean => useRun(({ place }) => !place?.hide?.includes(panel));

/** The parameters that are edited in the place of the proof, if any are. An exercise has an editor of its own. */
export function useBench(editable?: readonly string[]): readonly string[] | undefined {
  const keys = useRun(({ sheet, place }) => (place?.exercise ? undefined : (editable ?? sheet?.bench)));
  const presenting = useControls((controls) => controls.presenting);
  return useShown('proof') && !presenting ? keys : undefined;
}

/** For the page that opens places: its run ends when the page is left. */
export function useOwnRun(): RunStore {
  const run = useRunStore();
  useEffect(
    () => () => {
      run.close();
      setControls({ hovered: undefined, pointed: undefined, setupOpen: false, zoomed: false });
    },
    [run],
  );
  return run;
}
