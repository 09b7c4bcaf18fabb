// What both a button and a key can do.
import { setControls, useControls } from '../../state/controls';
import { addStop } from '../../state/drafts';
import type { RunStore } from '../../state/run-store';

export const openDialog = () => document.querySelector<HTMLDialogElement>('dialog[open]');

export function step(run: RunStore, direction: 1 | -1, unit = useControls.getState().unit): void {
  setControls({ playing: false });
  run.move({ unit, direction, times: 1 });
}

export function present(presenting = !useControls.getState().presenting): void {
  setControls({ presenting });
  // A browser may refuse the full screen, and the large layout serves without it.
  const change = presenting
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => undefined);
}

export function switchGuessing(): void {
  const guessing = !useControls.getState().guessing;
  setControls({
    guessing,
    notice: guessing
      ? 'Each conjecture, or each step if there are none, is now hidden until you step again.'
      : 'Nothing is hidden any more.',
  });
}

export function addStopHere({ state: { place, frame } }: RunStore): void {
  addStop({ ...place!, at: frame?.position, note: '' });
}

/** The inspector's first index for someone without a pointer: the first that the sentence or a finding names. */
export function inspectCurrent(run: RunStore): void {
  const { frame } = run.state;
  const named = /⟦(\d+)⟧/.exec(frame?.sentence ?? '')?.[1] ?? Object.keys(frame?.mentions ?? {})[0];
  run.amend({ inspect: Number(named ?? 0) });
}

/** Closes what lies uppermost on the page. Returns whether there was anything. */
export function closeOne(run: RunStore): boolean {
  const { setupOpen, zoomed, presenting } = useControls.getState();
  const dialog = openDialog();
  if (dialog) dialog.close();
  else if (run.state.place?.inspect !== undefined) run.amend({ inspect: undefined });
  else if (zoomed) setControls({ zoomed: false });
  else if (setupOpen && !presenting) setControls({ setupOpen: false });
  else return false;
  return true;
}
