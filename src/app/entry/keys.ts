import { useEffect, useEffectEvent } from 'react';
import { setControls, toggle, useControls } from '../../state/controls';
import { START } from '../../state/run-state';
import type { RunStore } from '../../state/run-store';
import { switchTheme } from '../../state/theme';
import {
  addStopHere,
  closeOne,
  inspectCurrent,
  openDialog,
  present,
  readProof,
  step,
  stepOrWalk,
  switchGuessing,
  walk,
} from './actions';

type Binding = [keys: string[], does: string, act: (run: RunStore, which: number) => void];

const either = (which: number) => (which === 0 ? 1 : -1);

/** `which` is the place of the pressed key in the list. */
export const KEYS: Binding[] = [
  [['ArrowDown', 'ArrowUp'], 'Through the proof: on, back', (run, which) => walk(run, either(which))],
  [
    ['PageDown', 'PageUp'],
    'The same from a clicker; in a tour, the next stop',
    (run, which) => walk(run, either(which)),
  ],
  [['ArrowRight', 'ArrowLeft'], 'Step forward, back', (run, which) => stepOrWalk(run, either(which))],
  [
    ['Shift+ArrowRight', 'Shift+ArrowLeft'],
    'A whole stage',
    (run, which) => step(run, either(which), 'stage'),
  ],
  [['n', 'b'], 'The next notable event, the one before', (run, which) => step(run, either(which), 'event')],
  [
    ['Home', 'End'],
    'The start, the end so far',
    (run, which) =>
      run.seek(which === 0 ? START : { stage: Math.max(0, (run.state.frame?.progress.stages ?? 1) - 1) }),
  ],
  [['t'], 'To the point of this run', (run) => void run.toThePoint()],
  [['s'], 'Stop', (run) => run.stop()],
  [[' '], 'Play or pause', () => toggle('playing')],
  [['1', '2', '3', '4', '5'], 'Show that chart large', (run, chart) => run.amend({ chart })],
  [['e'], 'Edit the set-up', () => toggle('setupOpen')],
  [
    ['Ctrl+z', 'Ctrl+Shift+z', 'Ctrl+y'],
    'Undo, redo, redo',
    (run, which) => (which === 0 ? run.undo() : run.redo()),
  ],
  [['i'], 'Inspect the current index', inspectCurrent],
  [['r'], 'Read the whole proof as a page', readProof],
  [['p'], 'Present', () => present()],
  [['f'], 'Give the large chart the whole screen', () => toggle('zoomed')],
  [['h'], 'Hide the next conjecture', switchGuessing],
  [['q'], 'Share, with a QR code', () => setControls({ dialog: 'share' })],
  [['x'], 'Export', () => setControls({ dialog: 'export' })],
  [['a'], 'Add this step to your tour', addStopHere],
  [['?'], 'List the keys', () => setControls({ dialog: 'keys' })],
  [['d'], 'Light or dark', switchTheme],
  [['Escape'], 'Close what is open', (run) => closeOne(run) || present(false)],
];

function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  const shifted = shiftKey && (key.length > 1 || control);
  return `${altKey ? 'Alt+' : ''}${control ? 'Ctrl+' : ''}${shifted ? 'Shift+' : ''}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** A button that has the focus only because it was clicked leaves Space to the run. */
let focusedByPointer = false;

/** Whether the focused control has its own use for the key. A clicker's keys work wherever the focus is. */
function claimed(target: Element, name: string): boolean {
  // The focus can fall out of a dialog, when its button is disabled or removed.
  if (openDialog()) return true;
  if (name === 'Escape' || (name.startsWith('Page') && !target.closest?.('.cm-editor'))) return false;
  if (
    name.startsWith('Ctrl+') &&
    (target.closest?.('.setup, .bench, .exercise .field') ||
      (target.closest?.('.tape, .status') && !(target as HTMLInputElement).value))
  )
    return false;
  if (target.matches?.('input[type=range]')) return false;
  if (
    /^Arrow(Up|Down)/.test(name) &&
    target.closest?.('.findings, .inspector, .chart-table, .setup, .bench, .console, .guide p')
  )
    return true;
  if (target.matches?.('select')) return /^(Arrow(Up|Down)| $)/.test(name);
  if (name === ' ' && target.closest?.('.menu .items')) return true;
  if (name === ' ' && target.closest?.('button, summary')) return !focusedByPointer;
  return Boolean(target.closest?.('input, textarea, .cm-editor'));
}

/**
 * In full screen the browser keeps Esc to itself, and leaves. If that Esc had something to close, the
 * presentation goes on, and gets its screen back with the next key or click, since only those may ask for it.
 */
function outlastEscape(run: RunStore, signal: AbortSignal): void {
  let owed = false;
  const leave = (event: Event) => {
    owed = !document.fullscreenElement && useControls.getState().presenting && closeOne(run);
    if (owed) event.stopPropagation();
  };
  const resume = (event: KeyboardEvent | MouseEvent) => {
    if (owed && useControls.getState().presenting && !('key' in event && event.key === 'Escape'))
      present(true);
  };
  addEventListener('fullscreenchange', leave, { capture: true, signal });
  addEventListener('keyup', resume, { signal });
  addEventListener('click', resume, { signal });
}

/** A page without a run names the `only` keys that it has. */
export function useKeys(run: RunStore, only?: string[]): void {
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const press = (event: KeyboardEvent) => {
      if (event.key === 'Tab') focusedByPointer = false;
      const name = nameOf(event);
      const [keys, , act] = KEYS.find((binding) => binding[0].includes(name)) ?? [];
      const isOffered = only ? only.includes(name) : run.state.sheet;
      if (!keys || event.defaultPrevented || !isOffered || claimed(event.target as Element, name)) return;
      event.preventDefault();
      act!(run, keys.indexOf(name));
    };
    addEventListener('keydown', press, { signal });
    addEventListener('pointerdown', () => (focusedByPointer = true), { signal });
    outlastEscape(run, signal);
    return () => stop.abort();
  }, [run, only]);
}

/** Takes a clicker's two keys away from stepping, and the arrows too where there is nothing to step. */
export function useClicker(go: (direction: 1 | -1) => void, withArrows: boolean): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const isMine = event.key.startsWith('Page') || (withArrows && /^Arrow(Left|Right)$/.test(nameOf(event)));
    if (!isMine || claimed(event.target as Element, event.key)) return;
    event.preventDefault();
    go(/Down|Right/.test(event.key) ? 1 : -1);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
