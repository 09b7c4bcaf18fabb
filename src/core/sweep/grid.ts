// The runs of a sweep, as plain data.
import { grouped, shortened } from '../notation';
import { refusal } from '../run/scenario';
import type { Scenario } from '../run/spot';

export const MOST_RUNS = 100_000;
export const MOST_SEED = 2 ** 31 - 1;

/** All that decides one run, and how far it goes. */
export interface Trial extends Scenario {
  stages?: number;
  budget?: number;
  scrutiny?: number;
}

export interface Variant {
  /** As typed. */
  value: string;
  /** What tables and charts call it. */
  label: string;
}

/** One choice of a variant for each varied key. */
export interface Combination {
  values: Record<string, string>;
  labels: Record<string, string>;
  /** The labels of its varied learners. */
  learner: string;
  trial: Trial;
  /** The values that hold a seed, each cut where the seed goes. With none, every seed gives the same run. */
  aroundSeed: Record<string, string[]>;
}

export interface Plan {
  /** Just `null`, if the seeds are left as they are. */
  seeds: (number | null)[];
  combinations: Combination[];
  /** The preset's values, which a link leaves out. */
  initial: Record<string, string>;
  /** What the reader should know before trusting the results. */
  notes: string[];
}

export const sizeOf = ({ seeds, combinations }: Plan): number => seeds.length * combinations.length;

export const isSeeded = ({ aroundSeed }: Combination): boolean => Object.keys(aroundSeed).length > 0;

/** Seed by seed, so that a sweep that is stopped has treated the learners alike. */
export function runAt({ seeds, combinations, initial }: Plan, index: number) {
  const seed = seeds[Math.floor(index / combinations.length)];
  const combination = combinations[index % combinations.length];
  const typed = { ...combination.trial.values };
  for (const [key, parts] of Object.entries(combination.aroundSeed)) typed[key] = parts.join(String(seed));
  const values = Object.fromEntries(Object.entries(typed).filter(([key, value]) => value !== initial[key]));
  return { seed, combination, trial: { ...combination.trial, values } };
}

export function checkSize(runs: number): void {
  if (runs > MOST_RUNS)
    throw refusal(`This sweep has ${grouped(runs)} runs, and a sweep may have ${grouped(MOST_RUNS)}.`);
}

/** `1..100`, with both ends, or one seed. */
export function parseSeeds(typed: string): number[] {
  const [, first, last = first] = /^\s*(\d+)\s*(?:(?:\.{2,3}|[-–…]|to)\s*(\d+)\s*)?$/i.exec(typed) ?? [];
  const fault = (why: string) => refusal(`The seeds “${shortened(typed, 40)}” cannot be read: ${why}.`);
  if (!first) throw fault('give the first and the last, as in 1..100');
  const [from, to] = [Number(first), Number(last)];
  if (from > to) throw fault('the smaller comes first');
  if (to > MOST_SEED) throw fault(`a seed may be at most ${grouped(MOST_SEED)}`);
  checkSize(to - from + 1);
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}
