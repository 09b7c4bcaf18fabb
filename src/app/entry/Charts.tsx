import { ArrowLeftRight, Maximize2, Minimize2, Table2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { APART, litIn } from '../../charts/lights';
import { motionBetween } from '../../charts/motion';
import { Picture } from '../../charts/Picture';
import { sceneOf } from '../../charts/scene';
import type { Frame } from '../../core/run/frame';
import type { Thing } from '../../core/trace/things';
import type { View } from '../../core/trace/views';
import { toggle, useControls } from '../../state/controls';
import { Button } from '../common/Button';
import { useRoom } from '../common/room';
import '../styles/motion.css';
import { ChartTable } from './ChartTable';
import { useLights } from './lights';
import { MOTION, usePace } from './pace';
import { Painting } from './Painting';
import { useRun, useRunStore, useShown } from './run-context';

/** A chart that has no room on the screen is drawn all the same, since it may be printed. */
const OFF_SCREEN = { width: 380, height: 220, font: 12.5 };

function ChartPanel({
  chart,
  before,
  number,
  lights,
  large,
  scrubbing,
  children,
}: {
  chart: Frame['charts'][number];
  /** What it showed a step ago, while it is moving. */
  before: View | undefined;
  number: number;
  lights: Thing[];
  large: boolean;
  scrubbing?: boolean;
  children?: ReactNode;
}) {
  const [ref, room] = useRoom();
  const { width, height, font } = room.width > 40 && room.height > 30 ? room : OFF_SCREEN;
  const [tabled, setTabled] = useState(false);
  const picking = useControls((controls) => controls.picking !== undefined);
  const few = lights.length > 0 || picking ? APART : undefined;
  const scene = useMemo(
    () => sceneOf(chart.view, width, height, font, few),
    [chart.view, width, height, font, few],
  );
  const isSeen = width === room.width && !tabled;
  const motion = useMemo(
    () => (before && isSeen ? motionBetween(sceneOf(before, width, height, font, few), scene) : undefined),
    [before, isSeen, scene, width, height, font, few],
  );
  const lit = lights.length > 0 ? litIn(scene, number, lights) : undefined;
  const label = `${chart.title}. ${chart.caption}`;
  return (
    <figure className={large ? 'chart large' : 'chart'} data-chart={number}>
      <figcaption>
        <span title={chart.caption}>{chart.title}</span>
        <Button
          label={`Show as a table: ${chart.title}`}
          icon={Table2}
          terse
          aria-pressed={tabled}
          onClick={() => setTabled(!tabled)}
        />
        {children}
      </figcaption>
      <div
        className={chart.view.kind === 'dialogue' && chart.view.whole ? 'canvas wordy' : 'canvas'}
        ref={ref}
      >
        {tabled ? (
          <ChartTable {...chart} />
        ) : scrubbing ? (
          <Painting {...{ scene, lit, label }} />
        ) : (
          <Picture
            // Another chart's marks may have the same ids, and must not take over these elements.
            key={number}
            scene={scene}
            motion={motion}
            lit={lit}
            role="img"
            aria-label={label}
          />
        )}
      </div>
      {large && <p className="caption">{chart.caption}</p>}
    </figure>
  );
}

export function Charts() {
  const run = useRunStore();
  const charts = useRun((state) => state.frame?.charts) ?? [];
  const { lights, chart: lit } = useLights();
  const wanted = useRun((state) => state.place?.chart) ?? lit ?? 0;
  const zoomed = useControls((controls) => controls.zoomed);
  const presenting = useControls((controls) => controls.presenting);
  const comparing = useRun((state) => state.ran?.versus !== undefined);
  const hasSide = useShown('side') && !comparing;
  const { before, still, scrubbing } = usePace(run);
  const main = wanted < charts.length ? wanted : 0;
  return (
    <div className={still ? 'charts still' : 'charts'} style={{ '--motion': `${MOTION}ms` } as CSSProperties}>
      {charts[main] && (
        <ChartPanel
          chart={charts[main]}
          before={before?.charts[main]?.view}
          number={main}
          lights={lights}
          large
          scrubbing={scrubbing}
        >
          {charts.length > 1 && (presenting || zoomed || !hasSide) && (
            <Button
              label="Next chart"
              icon={ArrowLeftRight}
              terse
              onClick={() => run.amend({ chart: (main + 1) % charts.length })}
            />
          )}
          <Button
            label={zoomed ? 'Leave the whole screen' : 'Fill the screen'}
            icon={zoomed ? Minimize2 : Maximize2}
            terse
            shortcut="F"
            onClick={() => toggle('zoomed')}
          />
        </ChartPanel>
      )}
      {charts.length > 1 && hasSide && (
        <div className="small-charts">
          {charts.map(
            (chart, i) =>
              i !== main && (
                <ChartPanel
                  key={i}
                  chart={chart}
                  before={before?.charts[i]?.view}
                  number={i}
                  lights={lights}
                  large={false}
                  scrubbing={scrubbing}
                >
                  <Button
                    label={`Show large: ${chart.title}`}
                    icon={ArrowLeftRight}
                    terse
                    shortcut={String(i + 1)}
                    onClick={() => run.amend({ chart: i })}
                  />
                </ChartPanel>
              ),
          )}
        </div>
      )}
    </div>
  );
}
