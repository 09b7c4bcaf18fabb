import { withAllowance } from './allowance';
import { unTeXed } from './latex';
import type { PeriodicSet } from './periodic-set';
import { respelling } from './rewritten';
import type { Rewritten } from './rewritten';
import { Scanner } from './scanner';
import { builderOf, conditionAlone, exactSetOf, isCondition } from './set-builder';
import type { Builder } from './set-builder';
import { combination, listing } from './set-operations';

/** How the notation of a set can begin. */
export const SET_START =
  /^\s*(\(\s*)*([{∅Ø]|\[\s*\d+\s*,\s*(∞|inf)|(\d*\s*(ℕ|n|nat|naturals?|ω)|evens?|odds?|empty)(?![\p{L}\d_]))/iu;

/** A set with the schedule on which it is enumerated. */
export interface TimedSet {
  set: PeriodicSet;
  pace: number;
  late: [x: number, step: number][];
}

/** Drops the `L =` of `L = {…}`. */
export const withoutName = (plain: Rewritten): Rewritten =>
  plain.replace(/^\s*\p{Lu}[\p{L}\p{N}_]*\s*:?=(?=\s*[{Nℕ∅])/gu, '');

/** What stands between the brace that a text begins with and its partner. */
export function braced(plain: Rewritten): Rewritten | undefined {
  if (!plain.text.startsWith('{')) return undefined;
  let depth = 0;
  for (const { 0: brace, index } of plain.text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return plain.slice(1, index);
  }
  return undefined;
}

/** A condition that is not inside the braces of a set. */
export const isBareCondition = (source: string): boolean =>
  isCondition(source.replace(/\{(?:[^{}]|\{[^{}]*\})*(?:\}|$)/g, '{}'));

const outright = (builder: Builder, at: Rewritten): PeriodicSet =>
  exactSetOf(builder) ??
  at.refuse(
    'Here a set must be finite or eventually periodic, so its description may use only +, -, small multiples, remainders and comparisons.',
  );

/** A set, then perhaps its schedule: `N - {2, 5}, pace 2, 3 at 120`. A bare list of numbers is a finite set. */
export const parseTimedSet = (source: string): TimedSet =>
  respelling(source, (typed) => readTimedSet(withoutName(unTeXed(typed))));

export function readTimedSet(plain: Rewritten): TimedSet {
  if (isBareCondition(plain.text)) return { set: outright(conditionAlone(plain), plain), pace: 1, late: [] };
  return withAllowance(() => plain.read(() => scheduled(plain)));
}

function scheduled(plain: Rewritten): TimedSet {
  const source = plain.text;
  const scanner = new Scanner(source);
  const described = () => {
    const inside = scanner.sees(/\{/y) && braced(plain.slice(scanner.position));
    const builder = inside && builderOf(inside);
    if (!builder) return undefined;
    scanner.position += inside.text.length + 2;
    return outright(builder, inside);
  };
  const bare = !SET_START.test(source) && scanner.sees(/[["]?\s*\d/y);
  const bracket = bare && scanner.take(/\[/y);
  const timed: TimedSet = {
    set: bare ? listing(scanner) : combination(scanner, described),
    pace: 1,
    late: [],
  };
  if (bracket && !scanner.take(/\]/y)) scanner.expected('a number or ]');
  while (scanner.take(/[,;]*/y) && !scanner.done) {
    if (scanner.take(/pace\b/iy)) {
      timed.pace = scanner.number(1e6) || scanner.reject('Give the pace as a number from 1 on.');
      continue;
    }
    const late =
      scanner.take(/(\d{1,15})\s+at\s+(\d{1,15})\b/iy) ?? scanner.expected('∪, -, “pace 2” or “3 at 120”');
    if (!timed.set.has(Number(late[1]))) scanner.reject(`${late[1]} is not in the set.`);
    timed.late.push([Number(late[1]), Number(late[2])]);
  }
  return timed;
}
