import type { Conjectures } from '../channels/conjectures';
import { NO_GUESS } from '../machine/templates';
import type { Term } from '../machine/term';
import { grouped } from '../notation';
import type { Monitor, Result } from '../run/findings';
import type { Look } from '../trace/look';
import { hyp } from '../trace/rich-text';
import type { Assessment } from './assessment';
import type { Budget } from './budget';
import type { Dossier } from './dossier';
import type { Standard, Truth } from './truth';

/** A set on which a learner is claimed to be right, as far as it is known at one step. */
export interface Witness {
  /** Plain text: "the records". */
  name: string;
  has(x: number, look: Look): boolean;
  /** For a sparse witness: an ascending list that holds all its members below `end`, if one is at hand. */
  among?(end: number, look: Look): readonly number[] | undefined;
}

/** Something that a run knows it is waiting for. */
export interface Wait {
  /** A sentence, in rich text. */
  text: string;
  /** A stage by which it should have come. */
  until?: number;
}

/** `seen`: it has every member that is known, and the target may have others. `silent`: it has not accepted some member. */
export type Covering = 'sure' | 'no' | 'seen' | 'silent';

/** What an entry knows of one learner, beyond its outputs and its target. */
export interface Background {
  /** Names the learner, where a run has several. */
  of?: string;
  /** In place of the criterion's name. */
  title?: string;
  /** Whether the target is in the learner's class. Conservativeness and class consistency are refuted only if it is. */
  inClass?: boolean | ((look: Look) => boolean | undefined);
  /** What the theorem assumes. Where one of these fails, the verdict says that nothing was promised. */
  assumes?: Monitor[];
  /** What the run is still waiting for. Until then, a learner that has not succeeded is not held to have failed. */
  waits?(look: Look): Wait | undefined;
  /** For hypotheses that are right in a sense of their own, such as measures. */
  assess?(look: Look, e: number): Assessment;
  /** For conservativeness, beside `assess`: whether such a hypothesis contains the target. */
  covers?(look: Look, e: number): Covering;
  /** A quick program for what an output is known to compute, where the output itself is slow. */
  standIn?(row: number): Term;
  /** For the approximate criteria. Without it, one is looked for. */
  witness?: Witness;
}

/** All that one criterion is decided on, at one look. */
export interface Evidence {
  look: Look;
  outputs: Conjectures;
  standard: Standard;
  truth: Truth;
  background: Background;
  budget: Budget;
  /** The dossiers that have been picked up so far, by row. `dossierAt` reads it. */
  file: Dossier[];
  /** How many outputs there are. */
  length: number;
  /** The first row of their second half. */
  late: number;
  /** "since stage 40", for that row. */
  since: string;
}

/** For what several criteria need: it is worked out once for each piece of evidence. */
export function shared<T>(work: (evidence: Evidence) => T): (evidence: Evidence) => T {
  const results = new WeakMap<Evidence, T>();
  return (evidence) => results.get(evidence) ?? results.set(evidence, work(evidence)).get(evidence)!;
}

/** The index that is evaluated for an output. */
export const judgedAt = (
  { look, outputs, background }: Pick<Evidence, 'look' | 'outputs' | 'background'>,
  row: number,
): number => (background.standIn ? look.observer.indexOf(background.standIn(row)) : outputs.indexAt(row));

/** Whether that output is “?”, or a padded copy of it. */
export const abstainsAt = ({ look: { observer }, outputs }: Evidence, row: number): boolean =>
  observer.machine.peek(observer.unpadded(outputs.indexAt(row))) === NO_GUESS;

export function dossierAt(evidence: Evidence, row: number): Dossier {
  const { look, truth, file } = evidence;
  if (file[row] && !look.judge.isOverfull(truth)) return file[row];
  return (file[row] = look.judge.dossier(look.observer, truth, judgedAt(evidence, row)));
}

/** "At stage 7, 14 = pad(3, 2)" */
export const outputAt = ({ outputs }: Evidence, row: number): string =>
  `At stage ${grouped(outputs.stageAt(row))}, ${hyp(outputs.indexAt(row))}`;

export const cannotTell = (text: string, more?: Pick<Result, 'harder' | 'until'>): Result => ({
  status: 'unknown',
  text,
  ...more,
});

export const refutedAt = ({ outputs }: Evidence, row: number, text: string): Result => ({
  status: 'refuted',
  text,
  witness: outputs.outputs.steps.at(row),
});

export const isInClass = ({ background: { inClass }, look }: Evidence): boolean | undefined =>
  typeof inClass === 'function' ? inClass(look) : inClass;

/** A violation of a criterion that speaks only of the class. */
export function withinClass(evidence: Evidence, result: Result): Result {
  const inClass = isInClass(evidence);
  if (result.status !== 'refuted' || inClass) return result;
  return inClass === false
    ? { ...result, status: 'exempt' }
    : {
        ...result,
        status: 'unsettled',
        text: `${result.text} That refutes it if the target is in the class.`,
      };
}
