// Callers in plain JavaScript have no compiler to check their arguments.
import * as v from 'valibot';
import { grouped } from '../core/notation';
import { MOST_SCRUTINY, MOST_STAGES } from '../core/run/limits';
import { MOST_WORKERS } from '../worker/pool';
import { UsageError } from './errors';

/** The message of each schema completes "… must be". */
export function accepted<S extends v.GenericSchema>(
  schema: S,
  data: unknown,
  what: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path ? `${what}: “${path}”` : what;
  if (issue.expected === 'never') throw new UsageError(`${subject} is unknown. ${issue.message}`);
  if (issue.input === undefined) throw new UsageError(`${subject} is missing.`);
  const given = Array.isArray(issue.input) ? 'a list' : v._stringify(issue.input).slice(0, 80);
  throw new UsageError(`${subject} must be ${issue.message}, not ${given}.`);
}

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !(Symbol.iterator in data) && !(data instanceof Promise);

/** Valibot's own object schemas also take a list, a map or a promise. */
export const record = v.custom<Record<string, unknown>>(isRecord, 'an object');

export const words = v.string('a string');

export function whole(least: number, most: number) {
  const wanted = `a whole number from ${least} to ${grouped(most)}`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(least, wanted), v.maxValue(most, wanted));
}

export const only = <Fields extends v.ObjectEntries>(fields: Fields) =>
  v.pipe(record, v.strictObject(fields, `Use ${Object.keys(fields).join(', ')}.`));

export const TypedSchema = v.pipe(
  v.union([v.string(), v.number(), v.bigint()], 'a string or a number'),
  v.transform(String),
);

export const ValuesSchema = v.optional(v.pipe(record, v.record(words, TypedSchema)));

const common = {
  preset: v.optional(words),
  values: ValuesSchema,
  stages: v.optional(whole(0, MOST_STAGES)),
  scrutiny: v.optional(whole(1, MOST_SCRUTINY)),
  versus: v.optional(v.unknown()),
};

export const OptionsSchema = only(common);

export const RunSchema = only({ ...common, summary: v.optional(v.boolean('true or false')) });

const stage = whole(0, MOST_STAGES - 1);

export const ChartSchema = only({
  ...common,
  chart: v.optional(v.union([v.number(), v.string()], 'a number or a title')),
  at: v.optional(
    v.lazy((at) =>
      isRecord(at)
        ? only({ stage, line: v.optional(whole(0, 1e9)) })
        : v.pipe(
            stage,
            v.transform((n) => ({ stage: n })),
          ),
    ),
  ),
});

const GivenSchema = v.lazy((given) => (isRecord(given) ? only({ name: words, text: words }) : TypedSchema));
const method = v.function('a function');
const { versus: _versus, ...swept } = common;

export const SweepSchema = only({
  ...swept,
  seeds: v.optional(TypedSchema),
  vary: v.optional(v.pipe(record, v.record(words, v.array(GivenSchema, 'a list')))),
  jobs: v.optional(whole(1, MOST_WORKERS)),
  signal: v.optional(v.instance(AbortSignal, 'an AbortSignal')),
  onProgress: v.optional(method),
  onNote: v.optional(method),
});

export const EvaluateSchema = only({
  input: v.pipe(
    TypedSchema,
    v.digits('a natural number'),
    v.transform((digits) => BigInt(digits)),
  ),
  steps: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 1e9),
  name: v.optional(words, 'The program'),
  print: v.optional(v.function('a function')),
});
