import { InputError, placeOf } from '../errors';
import { grouped, slug } from '../notation';
import type { Entry, Preset } from './entry';
import { LONGEST_VALUE } from './limits';
import type { Scenario } from './spot';

/** A value that cannot be read. Without a `key`, the scenario as a whole is at fault. */
export interface Problem {
  key?: string;
  /** It is in the second run of a comparison. */
  second?: boolean;
  message: string;
  from: number;
  to: number;
  /** The message with its field, line and column. */
  full: string;
}

export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems[0].full);
  }
}

export const refusal = (message: string) => new Refusal([{ message, from: 0, to: 0, full: message }]);

export function presetOf(entry: Entry, name?: string): Preset {
  const preset =
    name === undefined ? entry.presets[0] : entry.presets.find((each) => slug(each.name) === slug(name));
  if (preset) return preset;
  throw refusal(
    `There is no preset “${name}”. This entry has: ${entry.presets.map((each) => each.name).join('; ')}.`,
  );
}

export const presetValues = (entry: Entry, preset: Preset) =>
  ({ ...entry.presets[0].values, ...preset.values }) as Record<string, string>;

const unknownKey = ({ parameters }: Entry, key: string) =>
  refusal(`There is no parameter “${key}”. This entry has: ${Object.keys(parameters).join(', ') || 'none'}.`);

/** The parameter that is meant, whatever the letter case. */
export function keyIn(entry: Entry, typed: string): string {
  if (Object.hasOwn(entry.parameters, typed)) return typed;
  const key = Object.keys(entry.parameters).find((each) => each.toLowerCase() === typed.toLowerCase());
  if (key === undefined) throw unknownKey(entry, typed);
  return key;
}

/** How a value was read, and the text that it was read from. */
export interface Gloss {
  source: string;
  text: string;
}

/** For each value that can be read, and whose parameter can say how. */
export function glossesOf(entry: Entry, scenario: Omit<Scenario, 'entry'>): Record<string, Gloss> {
  const typed = { ...presetValues(entry, presetOf(entry, scenario.preset)), ...scenario.values };
  const glosses: Record<string, Gloss> = {};
  for (const [key, parameter] of Object.entries(entry.parameters)) {
    const source = typed[key];
    if (!parameter.gloss || source.length > LONGEST_VALUE) continue;
    try {
      glosses[key] = { source, text: parameter.gloss(parameter.parse(source, entry.reading)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return glosses;
}

/** Reads every value of a scenario. Throws a `Refusal` with all the problems found. */
export function resolve(entry: Entry, scenario: Omit<Scenario, 'entry'>) {
  const preset = presetOf(entry, scenario.preset);
  const typed = { ...presetValues(entry, preset), ...scenario.values };
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  let { stages } = preset;
  for (const [key, source] of Object.entries(typed)) {
    if (!Object.hasOwn(entry.parameters, key)) throw unknownKey(entry, key);
    const parameter = entry.parameters[key];
    try {
      if (source.length > LONGEST_VALUE)
        throw new InputError(`A value may have ${grouped(LONGEST_VALUE)} characters.`);
      values[key] = parameter.parse(source, entry.reading);
      // One stage more than the data, so that the run finds their end.
      stages = Math.max(stages, (parameter.length?.(values[key]) ?? -1) + 1);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { message, from, to } = error;
      const { line, column } = placeOf(source, from);
      problems.push({ key, message, from, to, full: `${key}, line ${line}, column ${column}: ${message}` });
    }
  }
  if (problems.length > 0) throw new Refusal(problems);
  const clash = entry.clash?.(values);
  if (clash)
    throw new Refusal([
      { ...clash, from: 0, to: typed[clash.key].length, full: `${clash.key}: ${clash.message}` },
    ]);
  return { preset, values, stages };
}
