import * as v from 'valibot';
import { LONGEST_VALUE } from '../core/run/limits';
import { PlaceSchema } from './formats';

export const MOST_BOXES = 200;

const typed = v.pipe(v.string(), v.maxLength(LONGEST_VALUE));

/** The set-up of a sweep, as its address holds it. All that can be half typed is a string. */
export const SweepSetupSchema = v.strictObject({
  ...v.pick(PlaceSchema, ['entry', 'preset', 'values', 'budget', 'scrutiny']).entries,
  seeds: v.optional(typed),
  stages: v.optional(typed),
  /** For each varied key, texts that each hold a program, or a value on each line. */
  vary: v.optional(v.record(v.string(), v.pipe(v.array(typed), v.maxLength(MOST_BOXES)))),
});

export type SweepSetup = v.InferOutput<typeof SweepSetupSchema>;
