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
}

const [RESTING, STILL]: Pace[] = [{}, { still: true }];

export function usePace(run: RunStore): Pace {
  const [pace, setPace] = useState(RESTING);
  useEffect(() => {
    const stop = new AbortController();
    const listening = { capture: true, signal: stop.signal };
    let isHeld = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    addEventListener('keydown', ({ repeat }) => (isHeld = repeat), listening);
    addEventListener('pointerdown', () => (isHeld = false), listening);
    addEventListener(
      'input',
      ({ target }) => (isHeld = (target as HTMLInputElement).type === 'range'),
      listening,
    );
    const reduced = matchMedia('(prefers-reduced-motion: reduce)');
    const unsubscribe = run.store.subscribe(({ frame, ran }, { frame: before, ran: ranBefore }) => {
      const isSameStep =
        ran === ranBefore && frame?.step === before?.step && frame?.veiled === before?.veiled;
      if (!frame || isSameStep) return;
      const { playing, speed } = useControls.getState();
      const isHurried = timer !== undefined || isHeld || (playing && 1000 / speed < MOTION + SLACK);
      // A link's step is reached through the frames of a run that is still being made.
      const isArriving = !before || ran !== ranBefore || (before.last && before.progress.state === 'running');
      setPace(isHurried || isArriving || reduced.matches ? STILL : { before });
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
