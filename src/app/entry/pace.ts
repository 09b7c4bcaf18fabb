// Whether a step is slow enough to be seen happening.
import { useEffect, useState } from 'react';
import type { Frame } from '../../core/run/frame';
import { useControls } from '../../state/controls';
import type { RunStore } from '../../state/run-store';

/** In milliseconds. */
export const MOTION = 300;
/** The picture is drawn a little after its frame comes. */
const SLACK = 100;

interface Pace {
  /** The frame that the charts are moving away from. */
  before?: Frame;
  /** Steps come too fast for any motion. */
  still?: boolean;
  /** The timeline is being dragged, so nobody can point at a chart. */
  scrubbing?: boolean;
}

const [RESTING, STILL, SCRUBBING]: Pace[] = [{}, { still: true }, { still: true, scrubbing: true }];

export function usePace(run: RunStore): Pace {
  const [pace, setPace] = useState(RESTING);
  useEffect(() => {
    const stop = new AbortController();
    const listening = { capture: true, signal: stop.signal };
    let held: 'key' | 'timeline' | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    addEventListener('keydown', ({ repeat }) => (held = repeat ? 'key' : undefined), listening);
    addEventListener('pointerdown', () => (held = undefined), listening);
    addEventListener(
      'input',
      ({ target }) => (held = (target as HTMLInputElement).type === 'range' ? 'timeline' : undefined),
      listening,
    );
    const reduced = matchMedia('(prefers-reduced-motion: reduce)');
    const unsubscribe = run.store.subscribe(({ frame, ran }, { frame: before, ran: ranBefore }) => {
      const isSameStep =
        ran === ranBefore && frame?.step === before?.step && frame?.veiled === before?.veiled;
      if (!frame || isSameStep) return;
      const { playing, speed } = useControls.getState();
      const isHurried = timer !== undefined || held || (playing && 1000 / speed < MOTION + SLACK);
      // A link's step is reached through the frames of a run that is still being made.
      const isArriving = !before || ran !== ranBefore || (before.last && before.progress.state === 'running');
      if (held === 'timeline' && timer !== undefined && !playing) setPace(SCRUBBING);
      else setPace(isHurried || isArriving || reduced.matches ? STILL : { before });
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = undefined;
        setPace(RESTING);
      }, MOTION + SLACK);
    });
    return () => {
      stop.abort();
      unsubscribe();
      clearTimeout(timer);
    };
  }, [run]);
  return pace;
}
