// What users store: places in a run, tours of them, homework and what is handed in. Released formats must open for ever.
import * as v from 'valibot';
import { USUAL_RUNS, type Homework } from '../catalog/workbench/lib/homework';
import { LONGEST_VALUE, MOST_BUDGET, MOST_SCRUTINY, MOST_STAGES } from '../core/run/limits';
import { PANELS } from './panels';

export const FORMAT_VERSION = 1;

/** The most text that a link or file may unpack to. A tour of 200 stops with a program in each is a tenth of it. */
export const MOST_BYTES = 4_000_000;
export const MOST_STOPS = 1000;
export const MOST_LIGHTS = 50;

/** A link or file that cannot be opened. */
export class Unreadable extends Error {}

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const words = v.pipe(v.string(), v.maxLength(LONGEST_VALUE));

export const INSPECTED_STEPS = [10, 100, 1000, 10_000, 100_000, 1_000_000];

const scenarioFields = {
  entry: words,
  preset: v.optional(words),
  values: v.optional(v.record(v.string(), words)),
};

const placeFields = {
  ...scenarioFields,
  /** A second run, on the same cursor. */
  versus: v.optional(v.object(scenarioFields)),
  /** The exercise being worked on; and for a prediction, the answer so far. */
  exercise: v.optional(words),
  answer: v.optional(words),
  /** The step is hidden, so that it can be predicted. */
  ask: v.optional(v.boolean()),
  at: v.optional(v.object({ stage: whole(MOST_STAGES), line: v.optional(whole(1e9)) })),
  /** A passage of the proof, as in "wrong-set" or, for a paragraph of its reason, "wrong-set.2". Its evidence then sets the cursor. */
  claim: v.optional(words),
  /** The whole proof is shown as one page. */
  read: v.optional(v.boolean()),
  /** How many stages to run, if not as many as the preset does. */
  stages: v.optional(whole(MOST_STAGES)),
  /** What each stage's budget is multiplied by. */
  budget: v.optional(v.pipe(whole(MOST_BUDGET), v.minValue(1))),
  /** What the judge's budgets are multiplied by. */
  scrutiny: v.optional(v.pipe(whole(MOST_SCRUTINY), v.minValue(1))),
  /** The chart that is shown large. */
  chart: v.optional(whole(20)),
  /** What is put away. */
  hide: v.optional(v.array(v.picklist(PANELS))),
  /** The index open in the inspector. */
  inspect: v.optional(whole(Number.MAX_SAFE_INTEGER)),
  /** The steps that the inspector gives it. */
  steps: v.optional(v.picklist(INSPECTED_STEPS)),
};

export const PlaceSchema = v.strictObject(placeFields);

/** A scenario, a cursor and a view. */
export type Place = v.InferOutput<typeof PlaceSchema>;

export const StopSchema = v.object({
  ...placeFields,
  note: v.optional(words, ''),
  /** What stays lit in the charts, while the rest is dimmed. */
  lights: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(MOST_LIGHTS))),
});

export type Stop = v.InferOutput<typeof StopSchema>;

const TextStopSchema = v.object({ heading: v.optional(words), note: v.optional(words, '') });

/** A stop without a run. */
export type TextStop = v.InferOutput<typeof TextStopSchema>;

/** One that has only lost its entry is broken, and must not pass for text. */
const isText = (stored: unknown) =>
  stored instanceof Object &&
  ('note' in stored || 'heading' in stored) &&
  !Object.keys(placeFields).some((key) => key in stored);

/** Stops are checked one by one when they are opened, so that a broken one spoils no other, and is kept. */
export const TourSchema = v.object({
  title: v.optional(words, 'Untitled tour'),
  stops: v.pipe(v.array(v.unknown()), v.maxLength(MOST_STOPS, `a tour may have ${MOST_STOPS} stops`)),
});

export type Tour = v.InferOutput<typeof TourSchema>;

export const MOST_CASES = 100;
export const MOST_RUNS = 10_000;
export const LARGEST_SEED = 2 ** 31 - 1;

export const HomeworkSchema = v.strictObject({
  title: v.optional(words, 'Homework'),
  task: v.optional(words, ''),
  domain: v.optional(v.picklist(['languages', 'functions']), 'languages'),
  class: words,
  aim: words,
  shelf: v.optional(words),
  starter: v.optional(words, ''),
  cases: v.optional(
    v.pipe(
      v.array(v.strictObject({ target: v.optional(words, ''), text: v.optional(words, '') })),
      v.maxLength(MOST_CASES, `a homework may have ${MOST_CASES} extra cases`),
    ),
    () => [],
  ),
  runs: v.optional(v.pipe(whole(MOST_RUNS), v.minValue(1)), USUAL_RUNS),
  model: v.optional(words),
  seed: v.optional(whole(LARGEST_SEED)),
});

/** What a student hands in. `title` is the homework's. */
const SubmissionSchema = v.object({ name: words, title: v.optional(words, ''), source: words });

export type Submission = v.InferOutput<typeof SubmissionSchema>;

export function checked<S extends v.GenericSchema>(schema: S, data: unknown, what: string): v.InferOutput<S> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = `“${v.getDotPath(issue)?.slice(0, 80)}”`;
  const why = !issue.path
    ? 'it is not an object'
    : issue.expected === 'never'
      ? `${where} is not one of its keys${(schema as unknown) === PlaceSchema ? ' (parameters go under “values”)' : ''}`
      : issue.input === undefined
        ? `${where} is missing`
        : `${where}: ${issue.message.slice(0, 200)}`;
  throw new Unreadable(`${what} cannot be read: ${why}.`);
}

export function readStop(stored: unknown): Stop | TextStop | { broken: string } {
  try {
    return checked(isText(stored) ? TextStopSchema : StopSchema, stored, 'It');
  } catch (error) {
    return { broken: (error as Unreadable).message };
  }
}

export function checkVersion(version: unknown, what: string): void {
  if (version !== undefined && Number(version) !== FORMAT_VERSION)
    throw new Unreadable(
      `${what} has format version ${String(version).slice(0, 20)}, and this Limitlab reads version ${FORMAT_VERSION}. A newer Limitlab may open it.`,
    );
}

export const tooLarge = (what: string) =>
  new Unreadable(`${what} holds more than ${MOST_BYTES / 1e6} MB, which is the limit.`);

export function plainText(text: string, what: string): string {
  if (text.includes('\0')) throw new Unreadable(`${what} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, '\n');
}

export type Stored = { place: Place } | { tour: Tour } | { homework: Homework } | { submission: Submission };

export const fileText = (stored: Stored): string =>
  `${JSON.stringify({ limitlab: FORMAT_VERSION, ...('place' in stored ? stored.place : 'tour' in stored ? stored.tour : stored) }, null, 2)}\n`;

/** Reads a file of any of these kinds. */
export function readFile(text: string): Stored {
  if (text.length > MOST_BYTES) throw tooLarge('This file');
  let data;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new Unreadable(
      `This is not a Limitlab file, since it is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`,
    );
  }
  checkVersion(data?.limitlab, 'This file');
  if (data?.construction)
    throw new Unreadable('This file is a trace. To see its run, open the permalink that it holds.');
  delete data?.limitlab;
  if (data?.homework) return { homework: checked(HomeworkSchema, data.homework, 'This homework') };
  if (data?.submission) return { submission: checked(SubmissionSchema, data.submission, 'This submission') };
  return data?.stops
    ? { tour: checked(TourSchema, data, 'This tour') }
    : { place: checked(PlaceSchema, data, 'This scenario') };
}
