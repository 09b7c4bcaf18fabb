import { InputError } from '../errors';
import type { Seeded } from '../texts/random';
import { plain } from '../trace/rich-text';
import type { Position } from '../trace/trace';
import { Refusal } from './scenario';
import type { Spot } from './spot';
import type { Session } from './session';

/** Why an answer is wrong, in rich text, and where that can be seen. */
export interface Counterexample {
  text: string;
  spot?: Spot;
}

/**
 * Runs a variation of the student's scenario, to its preset's length or to `stages`. It counts as one of "these runs".
 * With `entry`, the answer and the values go to that entry instead.
 */
export type TryScenario = (change?: {
  entry?: string;
  values?: Record<string, string>;
  stages?: number;
}) => Promise<TriedScenario>;

export interface TriedScenario {
  session: Session;
  /** This run, at a stage, as a counterexample's link. */
  at(stage: number): Spot;
}

/** A task that is checked by running. Prose is rich text unless it says otherwise. */
export interface Exercise {
  /** Permanent, since links and progress hold it. */
  id: string;
  /** Plain text. */
  title: string;
  task: string;
  hint: string;
  /** Where the student starts. */
  start: Spot & { at: Position };
  /**
   * The parameter that the student changes. Or, for a prediction, an example of how an answer is typed;
   * then the step at `start` is hidden.
   */
  answer: { key: string } | { placeholder: string };
  /** An answer that passes, as typed, and why it does. */
  model: { answer: string; why: string };
  /** Returns nothing if the answer passes. It may throw `InputError` for an answer that it cannot read. */
  check(tryScenario: TryScenario, answer: string): Promise<Counterexample | undefined>;
  /** The same question with other numbers. */
  fresh?(random: Seeded): Instance;
}

/** What differs between the instances of an exercise. */
export type Instance = Pick<Exercise, 'task' | 'start' | 'model' | 'check'>;

export interface Marking extends Counterexample {
  passed: boolean;
}

/** `run` takes a scenario to its goal. Only the answer is the student's: all else is as the exercise sets it. */
export async function mark(
  exercise: Exercise,
  answer: string,
  run: (spot: Spot, stages?: number) => Promise<Session>,
): Promise<Marking> {
  const { start } = exercise;
  const own = 'key' in exercise.answer ? { [exercise.answer.key]: answer } : {};
  let [runs, broken] = [0, undefined as Counterexample | undefined];
  const tryScenario: TryScenario = async ({ entry, values, stages } = {}) => {
    const base = entry ? { entry } : { entry: start.entry, preset: start.preset };
    const scenario = { ...base, values: { ...(!entry && start.values), ...values, ...own } };
    const session = await run(scenario, stages);
    const at = (stage: number) => ({ ...scenario, at: { stage } });
    runs++;
    if (session.state !== 'failed' && session.state !== 'searching') return { session, at };
    broken = { text: session.message, spot: at(session.run.stage) };
    throw new Error(session.note);
  };
  try {
    const counterexample = await exercise.check(tryScenario, answer);
    if (counterexample) return { passed: false, ...counterexample };
    return {
      passed: true,
      text:
        'key' in exercise.answer
          ? `It passed ${runs === 1 ? 'this run' : `these ${runs} runs`}.`
          : 'That is what happens in this run.',
    };
  } catch (error) {
    if (broken) return { passed: false, ...broken };
    if (error instanceof InputError || error instanceof Refusal)
      return { passed: false, text: plain(`The answer cannot be read. ${error.message}`) };
    throw error;
  }
}
