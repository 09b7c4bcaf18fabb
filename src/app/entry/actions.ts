// What both a button and a key can do.
import type { Panel } from '../../kit/topic';
import { claimOf, textCursorOf } from '../../state/acts';
import { setControls, useControls } from '../../state/controls';
import { addStop } from '../../state/drafts';
import type { Place } from '../../state/formats';
import { navigate } from '../../state/navigation';
import { withPanel } from '../../state/panels';
import type { RunStore } from '../../state/run-store';

export const openDialog = () => document.querySelector<HTMLDialogElement>('dialog[open]');

export function step(run: RunStore, direction: 1 | -1, unit = useControls.getState().unit): void {
  setControls({ playing: false });
  run.move({ unit, direction, times: 1 });
}

/** A press along the proof. While conjectures are hidden, a clicker goes on stepping the run, to ask for each. */
export function walk(run: RunStore, direction: 1 | -1): void {
  const { place, sheet } = run.state;
  if (!sheet?.script || (useControls.getState().guessing && !textCursorOf(place, sheet)))
    return step(run, direction);
  setControls({ playing: false });
  void run.walk(direction);
}

/** Within the construction a step of the run, and elsewhere a press along the proof. */
export function stepOrWalk(run: RunStore, direction: 1 | -1): void {
  (textCursorOf(run.state.place, run.state.sheet) ? walk : step)(run, direction);
}

/** The whole proof as one page, with figures from this run. */
export function readProof({ state: { place, sheet } }: RunStore): void {
  if (!sheet?.script) return;
  present(false);
  navigate({
    page: 'entry',
    place: { ...place!, read: true, ask: undefined, exercise: undefined, answer: undefined },
  });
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

export function showPanel(run: RunStore, panel: Panel, isShown: boolean): void {
  run.amend({ hide: withPanel(run.state.place?.hide, panel, isShown) });
}

/** With its cursor written out, since a stop without one means the start of the run. */
export function placeOnScreen({ state: { place, sheet, frame } }: RunStore): Place {
  const cursor = textCursorOf(place, sheet);
  return { ...place!, ...(cursor ? { claim: claimOf(cursor) } : { at: frame?.position }) };
}

export const addStopHere = (run: RunStore): void => addStop({ ...placeOnScreen(run), note: '' });

/** The inspector's first index for someone without a pointer: the first that the sentence or a finding names. */
export function inspectCurrent(run: RunStore): void {
  const { frame } = run.state;
  const named = /⟦(\d+)⟧/.exec(frame?.sentence ?? '')?.[1] ?? Object.keys(frame?.mentions ?? {})[0];
  run.amend({ inspect: Number(named ?? 0) });
}

/** Closes what lies uppermost on the page. Returns whether there was anything. */
export function closeOne(run: RunStore): boolean {
  const { menu, setupOpen, zoomed, presenting } = useControls.getState();
  const dialog = openDialog();
  if (dialog) dialog.close();
  else if (menu) setControls({ menu: undefined });
  else if (run.state.place?.inspect !== undefined) run.amend({ inspect: undefined });
  else if (zoomed) setControls({ zoomed: false });
  else if (setupOpen && !presenting) setControls({ setupOpen: false });
  else return false;
  return true;
}
