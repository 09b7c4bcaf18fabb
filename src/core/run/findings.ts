import type { Course } from '../judge/course';
import type { Look } from '../trace/look';
import type { Spot } from './spot';

/** All that the product ever says of a limit. */
export const STATUS_WORDS = {
  predicted: 'predicted',
  holds: 'holds so far',
  unsettled: 'not so far',
  refuted: 'refuted',
  exact: 'exact',
  searching: 'still searching',
  provisional: 'provisional',
  declared: 'declared',
  unknown: 'cannot tell',
  early: 'too early to tell',
  exempt: 'does not bind',
} as const;

export type Status = keyof typeof STATUS_WORDS;

export interface Finding {
  title: string;
  status: Status;
  /** Rich text. */
  text: string;
  /** The step that shows it. */
  witness?: number;
  /** Another run that shows it. */
  link?: Spot;
  /** A larger budget for the judge may settle it. */
  harder?: boolean;
  /** A later stage that may settle it. */
  until?: number;
  /** Why it is nothing against the prediction. The text ends with this. */
  because?: string;
  /** A chart shows it, so the list under the charts leaves it out. */
  charted?: boolean;
  /** For a duel's case: where its progress is heading. */
  course?: Course['is'];
}

/** A finding before it is given its title. */
export type Result = Omit<Finding, 'title'>;

export const holds = (text: string): Result => ({ status: 'holds', text });
export const unsettled = (text: string): Result => ({ status: 'unsettled', text });

/** Makes a finding when a step is looked at. */
export type Monitor = (look: Look) => Finding | undefined;
