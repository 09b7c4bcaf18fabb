import { useMemo } from 'react';
import type { Script } from '../../catalog/script';
import { chartLitBy } from '../../charts/lights';
import type { Frame } from '../../core/run/frame';
import { pointedAtIn } from '../../core/trace/rich-text';
import type { Thing } from '../../core/trace/things';
import { useControls } from '../../state/controls';
import { useRun } from './run-context';

const NONE: Thing[] = [];

function lightsOf({ id, lights }: NonNullable<Frame['exhibit']>, script: Script | undefined): Thing[] {
  const passages = script ? [...script.setting, ...script.claims, script.conclusion] : [];
  return lights ?? pointedAtIn(passages.find((each) => each.id === id)?.text ?? '');
}

/**
 * What is lit in the charts, and the chart that this is in. Words under the pointer come first, though they choose
 * no chart, then a tour's stop, and then the passage at the cursor.
 */
export function useLights(): { lights: Thing[]; chart: number | undefined } {
  const spotlit = useControls((controls) => (controls.spotlit?.length ? controls.spotlit : undefined));
  const frame = useRun((state) =>
    spotlit || state.frame?.exhibit?.state === 'shown' ? state.frame : undefined,
  );
  const script = useRun((state) => state.sheet?.script);
  const pointed = useControls((controls) => controls.pointed);
  const standing = useMemo(() => {
    if (!frame) return { lights: NONE, chart: undefined };
    const lights = spotlit ?? lightsOf(frame.exhibit!, script);
    return {
      lights,
      chart: chartLitBy(
        frame.charts.map(({ view }) => view),
        lights,
      ),
    };
  }, [frame, script, spotlit]);
  return { ...standing, lights: pointed ?? standing.lights };
}
