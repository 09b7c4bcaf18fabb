// What callers see. Nothing here may lead to the types of a bundled library, since callers do not have those.
import type { Printed } from '../core/channels/console';
import type { Difference } from '../core/run/comparison';
import type { Entry, Kind } from '../core/run/entry';
import type { State } from '../core/run/session';
import type { Row } from '../core/sweep/rows';
import type { Position } from '../core/trace/trace';
import type { StopSignal } from '../worker/pool';

/** As it is typed in the app. A number stands for its digits. */
export type Typed = string | number | bigint;

/** An entry with its set-up. The content of a scenario file is one. */
export interface Setup {
  entry: string | Entry;
  preset?: string;
  values?: Record<string, Typed>;
}

/** An entry's id, a permalink, an entry of your own, or a set-up. A string never loads code. */
export type Source = string | Entry | Setup;

export interface Options {
  preset?: string;
  /** The parameters to change. */
  values?: Record<string, Typed>;
  stages?: number;
  /** What the judge's budgets are multiplied by. */
  scrutiny?: number;
  /** A second run, to compare with. */
  versus?: Source;
}

export interface RunOptions extends Options {
  /** Leave out the per-stage lists, and all but the 100 most frequent hypotheses. */
  summary?: boolean;
}

export interface ChartOptions extends Options {
  /** Its number, from 1, or its title. By default the link's, or else the main chart. */
  chart?: number | string;
  /** A stage, or a step within one. By default the link's cursor, or else the end. */
  at?: number | Position;
}

export interface SweepOptions extends Omit<Options, 'versus'> {
  /** As in `'1..100'`. They replace the seed of the generated text. */
  seeds?: Typed;
  /** The values that each key takes in turn. `{ name, text }` is read as a file: one program, or a value on each line. */
  vary?: Record<string, (Typed | { name: string; text: string })[]>;
  /** How many threads to use; one for each core by default. */
  jobs?: number;
  /** An `AbortSignal`. It stops the sweep, which then gives the rows that have finished. */
  signal?: StopSignal;
  onProgress?: (finished: number, total: number) => void;
  /** Told at the start if the seeds or a varied key make no difference. */
  onNote?: (note: string) => void;
}

export interface SweepRow extends Row {
  /** Null for an entry of your own. */
  permalink: string | null;
}

export interface EvaluateOptions {
  input: number | bigint | string;
  /** The budget; 10⁹ by default. */
  steps?: number;
  /** What messages call the program. */
  name?: string;
  /** Is given the text of each `print`, with its line end. */
  print?: (text: string) => void;
}

export interface Verdict {
  title: string;
  status: string;
  text: string;
  /** The stage that shows it. */
  witness?: number;
  /** Another run that shows it. */
  permalink?: string;
  /** More scrutiny may settle it. */
  harder?: boolean;
  /** A stage that may settle it. */
  until?: number;
}

export interface Hypothesis {
  name: string;
  count: number;
  /** The first 64 places. 0 for a set and null for a function mean "not seen". */
  window: (number | string | null)[];
}

export interface Conjecture {
  stage: number;
  /** Null for a pause. */
  datum: number | string | null;
  index: number;
  idle?: boolean;
}

interface Outcome {
  preset: string;
  stages: number;
  state: State;
  message: string;
  prediction: string;
  findings: Verdict[];
  /** How often the learner's index has changed so far. 0 where no learner takes part. */
  mindChanges: number;
  /** The stage of the last such change, or 0 if there was none. */
  lastChange: number;
  hypotheses: Record<string, Hypothesis>;
}

export interface Summary extends Outcome {
  /** The entry's id. For an entry of your own, its title in the form of an id. */
  construction: string;
  /** Null if an entry of your own takes part, since no link can load that. */
  permalink: string | null;
  versus?: Outcome & { conjectures?: Conjecture[] };
  differences?: Difference[];
}

export interface Report extends Summary {
  conjectures: Conjecture[];
  text?: (number | null)[];
  /** What the user's learner or adversary printed, a line each. */
  console: Printed[];
  [channel: string]: unknown;
}

export interface Listing {
  id: string;
  title: string;
  kind: Kind;
  sources: string[];
  presets: string[];
}

export interface Evaluation {
  halted: boolean;
  /** In decimal. */
  value: string | null;
  steps: number;
  /** Why it has not halted. */
  reason?: string;
}

export interface Grade {
  passed: boolean;
  message: string;
  /** A run that shows why. */
  permalink?: string;
}

export interface Reason {
  /** Paragraphs, with empty lines between. */
  why: string;
  /** The ids of claims and lemmas. */
  uses: string[];
  /** Where it is proved, if not here. */
  cited?: string;
}

/** Formulas keep their TeX, between dollar signs. `evidence` says whether a run can show the passage. */
export interface ProofText {
  id: string;
  title: string;
  sources: string[];
  statement: string;
  setting: { id: string; text: string; evidence: boolean }[];
  idea: string;
  construction: { id: string; text: string }[];
  claims: ({ id: string; text: string; evidence: boolean } & Reason)[];
  conclusion: string;
  lemmas: ({ id: string; title: string; text: string } & Reason)[];
  notes: { kind: string; text: string }[];
}

/** A file that was handed in: Python, or what the student's page saves. */
export interface HandedIn {
  file: string;
  content: string | Uint8Array;
}

/** A row of `limitlab mark --json`. */
export interface Mark {
  file: string;
  /** The student's, if the file was saved by the student's page. */
  name?: string;
  /** It passed these runs, which is no proof. */
  passed: boolean;
  reason: string;
  /** The run that shows it. Null if the file held no program to run. */
  permalink: string | null;
}
