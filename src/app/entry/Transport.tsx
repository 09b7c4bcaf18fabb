import {
  ChevronDown,
  ChevronFirst,
  ChevronLeft,
  ChevronRight,
  ChevronsRight,
  ChevronUp,
  Pause,
  Play,
  Sparkle,
  Square,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import type { FormEvent } from 'react';
import { grouped } from '../../core/notation';
import type { Unit } from '../../core/run/frame';
import { MOST_STAGES } from '../../core/run/limits';
import { setControls, toggle, useControls } from '../../state/controls';
import { START } from '../../state/run-state';
import type { RunStore } from '../../state/run-store';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { step, stepOrWalk, walk } from './actions';
import { useRun, useRunStore } from './run-context';

const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1000];

function usePlayback(run: RunStore): void {
  const playing = useControls((controls) => controls.playing);
  const speed = useControls((controls) => controls.speed);
  useEffect(() => {
    if (!playing) return undefined;
    const period = Math.max(1000 / speed, 1000 / 50);
    const timer = setInterval(() => {
      const { frame } = run.state;
      if (
        frame?.veiled ||
        (frame?.last && frame.progress.state !== 'running' && frame.progress.state !== 'paused')
      )
        setControls({ playing: false });
      else
        run.move({
          unit: useControls.getState().unit,
          direction: 1,
          times: Math.round((speed * period) / 1000),
        });
    }, period);
    return () => clearInterval(timer);
  }, [run, playing, speed]);
}

function StageField({ stage }: { stage: number }) {
  const run = useRunStore();
  const [typed, setTyped] = useState<string>();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (typed === undefined) return;
    const wanted = /\d/.test(typed) ? Number(typed.replace(/[\s,_]/g, '')) : NaN;
    if (Number.isInteger(wanted) && wanted >= 0 && wanted < MOST_STAGES) run.seek({ stage: wanted });
    else setControls({ notice: `A stage is a natural number below ${grouped(MOST_STAGES)}.` });
    setTyped(undefined);
    // Out of the field, the arrow keys step again.
    if (event.type === 'submit')
      (event.currentTarget.closest('.timeline')!.querySelector('[type=range]') as HTMLElement).focus();
  };
  return (
    <form onSubmit={submit} onBlur={submit}>
      <input
        className="stage-field"
        aria-label="Stage"
        title="Type a stage and press Enter. The run goes on to it."
        inputMode="numeric"
        value={typed ?? stage}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
      />
    </form>
  );
}

function Timeline() {
  const run = useRunStore();
  const frame = useRun((state) => state.frame);
  const waiting = useRun((state) => state.waiting);
  const wanted = useRun((state) => state.place?.at?.stage);
  const { stages = 1, events = [], state, goal = 0, marked } = frame?.progress ?? {};
  const last = Math.max(0, stages - 1);
  return (
    <div className="timeline">
      <div className="scrubber">
        <svg viewBox={`0 0 ${Math.max(1, last)} 1`} preserveAspectRatio="none" aria-hidden>
          <path d={events.map((stage) => `M${stage},0v1`).join('')} />
          {marked !== undefined && <path className="marked" d={`M${marked},-0.5v2`} />}
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={last}
          value={Math.min(wanted ?? frame?.position.stage ?? 0, last)}
          onChange={(event) => run.seek({ stage: event.target.valueAsNumber })}
        />
      </div>
      <StageField stage={frame?.position.stage ?? 0} />
      <span className="total">of {grouped(last)}</span>
      {state === 'running' || waiting ? (
        <Button
          label={`Stop (${state === 'running' ? `running to ${grouped(goal - 1)}` : 'working'})`}
          icon={Square}
          terse
          shortcut="S"
          onClick={() => run.stop()}
        />
      ) : (
        <Button
          label="Run ten times as far"
          icon={ChevronsRight}
          terse
          disabled={state !== 'paused'}
          onClick={() => run.runTo(Math.min(MOST_STAGES, Math.max(1, stages) * 10))}
        />
      )}
    </div>
  );
}

export function Transport({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const unit = useControls((controls) => controls.unit);
  const playing = useControls((controls) => controls.playing);
  const speed = useControls((controls) => controls.speed);
  usePlayback(run);
  return (
    <footer className="transport">
      {sheet.script && (
        <div className="walkers">
          <Button
            label="Back in the proof"
            icon={ChevronUp}
            terse
            shortcut="↑"
            onClick={() => walk(run, -1)}
          />
          <Button
            label="Go on"
            className="primary"
            icon={ChevronDown}
            title="On through the proof (↓, or a clicker)"
            onClick={() => walk(run, 1)}
          />
        </div>
      )}
      <div className="steppers">
        <Button
          label="To the start"
          icon={ChevronFirst}
          terse
          shortcut="Home"
          onClick={() => run.seek(START)}
        />
        <Button label="Step back" icon={ChevronLeft} terse shortcut="←" onClick={() => stepOrWalk(run, -1)} />
        <Button
          label={playing ? 'Pause' : 'Play'}
          icon={playing ? Pause : Play}
          terse
          shortcut="Space"
          onClick={() => toggle('playing')}
        />
        <Button
          label="Step forward"
          className={sheet.script ? undefined : 'primary'}
          icon={ChevronRight}
          terse
          shortcut="→"
          onClick={() => stepOrWalk(run, 1)}
        />
        <select
          aria-label="Size of a step"
          value={unit}
          onChange={(event) => setControls({ unit: event.target.value as Unit })}
        >
          <option value="line">by line</option>
          <option value="stage">by stage</option>
          <option value="event">by event</option>
        </select>
        <select
          aria-label="Speed"
          className="speed"
          value={speed}
          onChange={(event) => setControls({ speed: Number(event.target.value) })}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}/s
            </option>
          ))}
        </select>
        <Button
          label="Next event"
          className="next-event"
          title={`Next event: ${sheet.notable} (N)`}
          onClick={() => step(run, 1, 'event')}
        />
        <Button
          label="To the point"
          icon={Sparkle}
          terse="narrow"
          shortcut="T"
          onClick={() => run.toThePoint()}
        />
      </div>
      <Timeline />
    </footer>
  );
}
