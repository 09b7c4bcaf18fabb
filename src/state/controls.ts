import { create } from 'zustand';
import type { Unit } from '../core/run/frame';
import type { Thing } from '../core/trace/things';

export type Dialog = 'keys' | 'share' | 'export' | 'tour';

/** How the page is being used. None of it changes a run, and none of it is in a link. */
export interface Controls {
  unit: Unit;
  playing: boolean;
  /** Steps a second. */
  speed: number;
  hovered: number | undefined;
  /** What the words under the pointer point at. */
  pointed: Thing[] | undefined;
  /** What a tour's stop points at. */
  spotlit: Thing[] | undefined;
  /** The stop of the draft whose lights are being picked, by its id. */
  picking: string | undefined;
  setupOpen: boolean;
  dialog: Dialog | undefined;
  /** The menu that is open, by its label. */
  menu: string | undefined;
  presenting: boolean;
  /** The large chart has the whole screen. */
  zoomed: boolean;
  guessing: boolean;
  /** Moves to a new version of the site, if one is ready. */
  update?: () => void;
  /** A passing message. */
  notice: string;
}

export const useControls = create<Controls>(() => ({
  unit: 'line',
  playing: false,
  speed: 2,
  hovered: undefined,
  pointed: undefined,
  spotlit: undefined,
  picking: undefined,
  setupOpen: false,
  dialog: undefined,
  menu: undefined,
  presenting: false,
  zoomed: false,
  guessing: false,
  notice: '',
}));

export const setControls = useControls.setState;

export const toggle = (key: 'playing' | 'setupOpen' | 'zoomed') =>
  setControls((controls) => ({ [key]: !controls[key] }));
