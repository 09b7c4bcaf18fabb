import { useMemo } from 'react';
import { chartLitBy } from '../../charts/lights';
import { pointedAtIn } from '../../core/trace/rich-text';
import type { Thing } from '../../core/trace/things';
import { useControls } from '../../state/controls';
import { useRun } from './run-context';

const NONE: Thing[] = [];

/** What is lit in the charts, and the chart that the passage at the cursor is about. Words under the pointer come first. */
export function useLights(): { lights: Thing[]; chart: number | undefined } {
  const frame = useRun((state) => (state.frame?.exhibit?.state === 'shown' ? state.frame : undefined));
  const script = useRun((state) => state.sheet?.script);
  const pointed = useControls((controls) => controls.pointed);
  const ofPassage = useMemo(() => {
    if (!frame || !script) return { lights: NONE, chart: undefined };
    const { id, lights: own } = frame.exhibit!;
    const passage = [...script.setting, ...script.claims, script.conclusion].find((each) => each.id === id);
    const lights = own ?? pointedAtIn(passage?.text ?? '');
    return {
      lights,
      chart: chartLitBy(
        frame.charts.map(({ view }) => view),
        lights,
      ),
    };
  }, [frame, script]);
  return { ...ofPassage, lights: pointed ?? ofPassage.lights };
}
