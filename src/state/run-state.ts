import type { Frame } from '../core/run/frame';
import type { Problem } from '../core/run/scenario';
import type { Position } from '../core/trace/trace';
import type { Setting, Sheet } from '../worker/protocol';
import type { Place } from './formats';

export const START: Position = { stage: 0, line: 0 };

export interface RunState {
  /** What the user has asked for, half-typed values included. */
  place?: Place;
  sheet?: Sheet;
  secondSheet?: Sheet;
  /** The frame on screen, the setting that it is of, and what is predicted of that. */
  frame?: Frame;
  ran?: Setting;
  prediction: string;
  problems: Problem[];
  /** The worker has been busy with one request for long enough to be noticed. */
  waiting: boolean;
  past: Setting[];
  future: Setting[];
}

export const EMPTY: RunState = {
  place: undefined,
  sheet: undefined,
  secondSheet: undefined,
  frame: undefined,
  ran: undefined,
  prediction: '',
  problems: [],
  waiting: false,
  past: [],
  future: [],
};

export const settingOf = ({ entry, preset, values = {}, versus }: Setting): Setting => ({
  entry,
  preset,
  values,
  versus,
});

export const sameSetting = (a: Setting, b: Setting): boolean =>
  JSON.stringify(settingOf(a)) === JSON.stringify(settingOf(b));

/** Whether the frame on screen is of an earlier set-up. */
export const isOutdated = ({ ran, place }: RunState): boolean =>
  Boolean(ran && place && !sameSetting(ran, place));

/** An entry's first field in that role. */
export const fieldOf = (sheet: Sheet | undefined, role: Sheet['fields'][0]['role']) =>
  sheet?.fields.find((field) => field.role === role);
