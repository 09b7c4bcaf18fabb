import { sum } from 'd3-array';
import { grouped, plural, shortened } from '../notation';
import { keyOf } from '../run/entry';
import type { Entry } from '../run/entry';
import { keyIn, presetOf, presetValues, Refusal, refusal, resolve } from '../run/scenario';
import { checkSize, isSeeded, parseSeeds } from './grid';
import type { Combination, Plan, Trial, Variant } from './grid';
import { aroundSeed } from './seeding';
import { variantsOf } from './variants';
import type { Given } from './variants';

/** Each row's link holds the values of its run. */
const MOST_CHARACTERS = 200_000_000;

export interface Design {
  trial: Trial;
  /** As in `1..100`. Without it, the seeds stay as they are typed. */
  seeds?: string;
  vary: [key: string, given: Given[]][];
}

type Choice = [key: string, variant: Variant][];

function axesOf(entry: Entry, { vary, seeds }: Design): [string, Variant[]][] {
  const merged = new Map<string, Given[]>();
  for (const [typed, given] of vary) {
    const key = keyIn(entry, typed);
    if (key === 'seed' && seeds !== undefined) throw refusal('Give the seeds, or vary “seed”, but not both.');
    if (given.length === 0) throw refusal(`“${key}” is varied, and has no values.`);
    merged.set(key, [...(merged.get(key) ?? []), ...given]);
  }
  return [...merged].map(([key, given]) => [key, variantsOf(entry, key, given)]);
}

/** The entry, with each value read only once however many combinations have it. */
function remembering(entry: Entry): Entry {
  const parameters = Object.entries(entry.parameters).map(([key, parameter]) => {
    const known = new Map<string, unknown>();
    const parse = (source: string) => {
      if (!known.has(source)) known.set(source, parameter.parse(source, entry.reading));
      return known.get(source);
    };
    return [key, { ...parameter, parse }];
  });
  return { ...entry, parameters: Object.fromEntries(parameters) };
}

function combine(entry: Entry, design: Design, initial: Record<string, string>, choice: Choice) {
  const values = Object.fromEntries(choice.map(([key, { value }]) => [key, value]));
  const trial = { ...design.trial, values: { ...design.trial.values, ...values } };
  const typed = { ...initial, ...trial.values };
  let parsed: Record<string, unknown>;
  try {
    parsed = resolve(entry, trial).values;
  } catch (error) {
    if (!(error instanceof Refusal) || !entry.clash || choice.length === 0) throw error;
    throw refusal(
      `${error.message} (With ${choice.map(([, { label }]) => shortened(label, 40)).join('; ')}.)`,
    );
  }
  const inUse = (key: string) => {
    const { when, role } = entry.parameters[key];
    const text = parsed[keyOf(entry, 'text') ?? ''] as object | undefined;
    if (role === 'target' && text && !('seed' in text)) return false;
    return !when || when.is.includes(parsed[when.key] as string);
  };
  const seeded = Object.entries(design.seeds === undefined ? {} : entry.parameters).flatMap(
    ([key, parameter]) => {
      const parts = inUse(key) && aroundSeed(key, parameter, typed[key], parsed[key]);
      return parts ? [[key, parts]] : [];
    },
  );
  const combination: Combination = {
    values,
    labels: Object.fromEntries(choice.map(([key, { label }]) => [key, label])),
    learner: choice
      .flatMap(([key, { label }]) => (entry.parameters[key].role === 'learner' ? label : []))
      .join(' and '),
    trial,
    aroundSeed: Object.fromEntries(seeded),
  };
  return { combination, used: choice.map(([key]) => key).filter(inUse) };
}

function unseededNote(entry: Entry, combinations: Combination[]): string[] {
  const fixed = combinations.filter((each) => !isSeeded(each)).length;
  if (fixed === 0) return [];
  const where =
    fixed < combinations.length
      ? ` in ${grouped(fixed)} of ${plural(combinations.length, 'combination')}`
      : '';
  const { options = [] } = entry.parameters[keyOf(entry, 'text') ?? ''] ?? {};
  const random = options.find(({ name }) => /^(?:shuffled|seed)/.test(name));
  return [
    `Nothing is left to chance${where}, so every seed gives the same run.${random ? ` For a random text, try “${random.name}”.` : ''}`,
  ];
}

function idleNote({ parameters }: Entry, key: string): string {
  const { when } = parameters[key];
  return `Varying “${key}” has no effect here: it is used ${when ? `when “${when.key}” is “${when.is[0]}”, and ` : ''}${
    parameters[key].role === 'target' ? 'when the text is generated, and ' : ''
  }not in this set-up.`;
}

/** Reads every value before anything is run. Throws a `Refusal`. */
export function planOf(given: Entry, design: Design): Plan {
  const entry = remembering(given);
  const initial = presetValues(entry, presetOf(entry, design.trial.preset));
  const seeds = design.seeds === undefined ? [null] : parseSeeds(design.seeds);
  const axes = axesOf(entry, design);
  checkSize(axes.reduce((runs, [, variants]) => runs * variants.length, seeds.length));
  const choices = axes.reduce<Choice[]>(
    (before, [key, variants]) =>
      before.flatMap((choice) => variants.map((each): Choice => [...choice, [key, each]])),
    [[]],
  );
  const combined = choices.map((choice) => combine(entry, design, initial, choice));
  const combinations = combined.map(({ combination }) => combination);
  const characters = sum(combinations, ({ trial }) =>
    sum(Object.values(trial.values!), (value) => value.length),
  );
  if (characters * seeds.length > MOST_CHARACTERS)
    throw refusal(`The values of a sweep’s runs may have ${grouped(MOST_CHARACTERS)} characters in all.`);
  const used = new Set(combined.flatMap((each) => each.used));
  const notes = [
    ...(seeds.length > 1 ? unseededNote(entry, combinations) : []),
    ...axes.flatMap(([key]) => (used.has(key) ? [] : idleNote(entry, key))),
  ];
  return { seeds, combinations, initial, notes };
}
