// What passes between the page and the worker: plain data.
import type { Script } from '../catalog/script';
import type { Glossary } from '../kit/topic';
import type { Entry, Preset } from '../core/run/entry';
import type { Exercise, Marking } from '../core/run/exercise';
import type { Frame, Unit } from '../core/run/frame';
import type { Extent } from '../core/run/limits';
import type { Inspection } from '../core/run/inspect';
import type { Field } from '../core/run/parameters';
import type { Gloss, Problem } from '../core/run/scenario';
import type { Scenario } from '../core/run/spot';
import type { Plan, Trial } from '../core/sweep/grid';
import type { Position } from '../core/trace/trace';
import type { Hand } from './pool';

interface Titled {
  id: string;
  title: string;
}

/** Where an entry stands in the course. */
export interface Bearings {
  lecture: { id: string; number: number };
  needs: Titled[];
  next?: Titled;
}

/** A game by hand so far: what the person has been shown, and the names of the guesses. */
export type Played = { data: number[]; guesses: string[] } | { problem: string };

/** An entry's prose and form, with one preset chosen. */
export interface Sheet extends Pick<
  Entry,
  'title' | 'kind' | 'sources' | 'statement' | 'idea' | 'notes' | 'notable' | 'cost' | 'sequels' | 'bench'
> {
  id: string;
  /** If a person can be the learner: the values that start such a game. */
  game?: Record<string, string>;
  proof: { key: string; text: string }[];
  script?: Script;
  bearings?: Bearings;
  /** `initial` is the chosen preset's value. */
  fields: (Field & { key: string; initial: string })[];
  presets: Omit<Preset, 'values'>[];
  preset: Omit<Preset, 'values'>;
  /** The terms that its prose links to. */
  glossary: Glossary;
}

/** A scenario, and perhaps a second to compare it with. */
export interface Setting extends Scenario {
  versus?: Scenario;
}

export interface Task extends Omit<Exercise, 'check' | 'fresh'> {
  /** The instance with the next seed. */
  next?: Pick<Exercise, 'id' | 'start'>;
}

/** With problems, the run before this one goes on. Without a sheet, the entry or preset does not exist. */
export interface Opened {
  sheet?: Sheet;
  secondSheet?: Sheet;
  /** Set if the run has started. `stages` is its length where the link gives none. */
  ready?: { prediction: string; stages: number };
  problems: Problem[];
}

/** A sweep as it is typed. Each text of `vary` holds a program, or a value on each line. */
export interface SweepForm extends Omit<Trial, 'stages'> {
  seeds?: string;
  stages?: string;
  vary?: Record<string, string[]>;
}

/** It has a plan or a problem. Without a sheet, the entry or preset does not exist. */
export interface SweepReading {
  sheet?: Sheet;
  plan?: Plan;
  problem?: string;
}

export interface Move {
  unit: Unit;
  direction: 1 | -1;
  times: number;
}

export interface LabProtocol {
  open(setting: Setting, extent?: Extent): Promise<Opened>;
  /** What is wrong with a scenario. The run goes on as it is. */
  vet(scenario: Scenario): Promise<Problem[]>;
  /** How its values are read, by key. */
  gloss(scenario: Scenario): Promise<Record<string, Gloss>>;
  /** The frame at a position, or at the nearest one so far. Asking for a later stage makes the run go on to it. */
  seek(position: Position, veil?: boolean): Promise<Frame | undefined>;
  /** With `veil`, a move forward stops at the step to be guessed, and hides it. */
  move(from: Position, move: Move, veil?: boolean): Promise<Frame | undefined>;
  /** The frame that shows a passage of the proof, or a line of its construction, by its id. */
  exhibit(id: string): Promise<Frame | undefined>;
  /** The same for a page of text, if the passage has a figure. It may be of a preset, which `exhibit` then names. */
  figure(id: string): Promise<Frame | undefined>;
  /** The next stop of the walk through the construction, if there is one, and the lines that this run never takes. Without `from`, its first or last stop. */
  walk(from: Position | undefined, direction: 1 | -1): Promise<{ to?: Position; untaken: string[] }>;
  /** The next step of that line, going round from the end. */
  nextStepOf(line: string, from: Position): Promise<Position | undefined>;
  /** The stage at which this run's point is plain to see. */
  point(): Promise<number>;
  /** Stops the run, a comparison and the inspector. Returns how many stages are complete, which is now the goal. */
  stop(): Promise<number>;
  /** Raises the number of stages wanted. */
  runTo(stages: number): Promise<void>;
  /** Multiplies what each stage may use. */
  allow(budget: number): Promise<void>;
  /** Multiplies the judge's budgets. */
  scrutinise(scrutiny: number): Promise<void>;
  /** Undefined if it is stopped, or another is asked for. */
  inspect(index: number, steps: number): Promise<Inspection | undefined>;
  /** The text up to a position, and then `more`, as it would be typed. */
  continued(position: Position, more: string): Promise<string>;
  /** The run goes on as it is. */
  play(scenario: Scenario): Promise<Played>;
  exercise(id: string): Promise<Task>;
  /** It cannot be stopped, so give it a worker of its own. */
  mark(id: string, answer: string): Promise<Marking>;
  readSweep(form: SweepForm): Promise<SweepReading>;
  /** A job of the pool, which gives it a worker of its own. */
  perform: Hand['perform'];
  export(format: 'csv' | 'json', permalink: string): Promise<Blob>;
}
