import { within } from '../errors';
import { grouped } from '../notation';
import { upTo } from '../numbers';
import { commonPeriod, PeriodicSet } from './periodic-set';
import type { Scanner } from './scanner';
import { refuseThousands } from './thousands';

export const LONGEST_PERIOD = 10_000;
const MOST_LISTED = 200_000;
const DOTS = /\.{2,}|…/y;
const NATURALS = /(?:ℕ|naturals?|nat|n|ω)(?![\p{L}_])/iuy;

/** Reads a set that is described between braces, if one is next. */
type Described = () => PeriodicSet | undefined;

function progression(scanner: Scanner, first: number, step: number): PeriodicSet {
  if (step < 1) scanner.reject('The numbers before the dots must increase.');
  if (step > LONGEST_PERIOD) scanner.reject(`A set may have a period of at most ${grouped(LONGEST_PERIOD)}.`);
  if (first / step > MOST_LISTED)
    scanner.reject(`An infinite set must begin within ${grouped(MOST_LISTED)} periods.`);
  return PeriodicSet.progression(first, step);
}

/** Numbers, perhaps with dots: `1, 3, 4`, `0, 2, 4, …`, `1, …, 9`. The last two before the dots give the step. */
export function listing(scanner: Scanner): PeriodicSet {
  const [list] = scanner.peek(/[\d\s,;.…"“”'’_]*/y)!;
  within(scanner.position, () => refuseThousands(list));
  const members: number[] = [];
  const separators = () => scanner.take(/[,;\s"“”]+/y);
  for (separators(); ; separators()) {
    if (members.length > 0 && scanner.take(DOTS)) {
      const last = members.at(-1)!;
      const step = members.length > 1 ? last - members.at(-2)! : 1;
      const tail = progression(scanner, last, step);
      // Three equal gaps are asked for, since 2, 3, 5, 7 ends in two.
      if (members.slice(-4).some((x, i, some) => i > 0 && x - some[i - 1] !== step))
        scanner.reject(
          'Dots continue equal steps, and these numbers are not equally spaced. Join the odd ones with ∪, or give a condition.',
        );
      if (step > 1 && /\d\.\.\d/.test(scanner.source.slice(scanner.start - 1, scanner.position + 1)))
        scanner.reject(
          `Do these dots take steps of 1 or of ${step}? Write the range in braces of its own, or put commas around “...”.`,
        );
      separators();
      const end = scanner.number();
      if (end === undefined) return tail.union(PeriodicSet.finite(members));
      if (!tail.has(end)) scanner.reject(`Steps of ${step} from ${last} do not reach ${end}.`);
      if (members.length + (end - last) / step > MOST_LISTED) break;
      for (const k of upTo((end - last) / step)) members.push(last + (k + 1) * step);
      continue;
    }
    const x = scanner.number();
    if (x === undefined) return PeriodicSet.finite(members);
    if (members.push(x) > MOST_LISTED) break;
  }
  return scanner.reject(`A set may list ${grouped(MOST_LISTED)} members.`);
}

function atom(scanner: Scanner, described: Described | undefined, depth: number): PeriodicSet {
  const closed = (set: PeriodicSet, bracket: RegExp, what: string) =>
    scanner.take(bracket) ? set : scanner.expected(what);
  if (depth > 50) scanner.reject('Too many brackets.');
  const built = described?.();
  if (built) return built;
  if (scanner.take(/\{/y)) return closed(listing(scanner), /\}/y, 'a number or }');
  if (scanner.take(/\(/y)) return closed(combination(scanner, described, depth + 1), /\)/y, ')');
  const ray = scanner.take(/\[\s*(\d+)\s*,\s*(?:∞|inf)\s*\)/iy);
  if (ray) return progression(scanner, Number(ray[1]), 1);
  if (scanner.take(/[∅Ø]|empty\b/iy)) return PeriodicSet.EMPTY;
  const parity = scanner.take(/(even|odd)s?\b/iy);
  if (parity) return PeriodicSet.progression(/odd/i.test(parity[1]) ? 1 : 0, 2);
  const factor = scanner.take(/\d+(?=\s*[ℕn])/iy);
  if (!scanner.take(NATURALS)) scanner.expected('a set, such as {1, 2}, N - {3}, evens or 3N + 1');
  const shift = scanner.take(/\+\s*(\d+)(?![\dℕn])/iy);
  return progression(scanner, Number(shift?.[1] ?? 0), Number(factor?.[0] ?? 1));
}

const RULES: [RegExp, (a: boolean, b: boolean) => boolean][] = [
  [/[∪|+]|u(?:nion)?\b/iy, (a, b) => a || b],
  [/[-−–∖\\]|minus\b|without\b/iy, (a, b) => a && !b],
  [/[∩&]/y, (a, b) => a && b],
];

/** The operations are applied from left to right. */
export function combination(scanner: Scanner, described?: Described, depth = 0): PeriodicSet {
  let set = atom(scanner, described, depth);
  const takeRule = () => RULES.find(([sign]) => scanner.take(sign));
  for (let rule = takeRule(); rule; rule = takeRule()) {
    const other = atom(scanner, described, depth);
    if (commonPeriod(set.pattern.length, other.pattern.length) > LONGEST_PERIOD)
      scanner.reject(`A set may have a period of at most ${grouped(LONGEST_PERIOD)}.`);
    set = set.combine(other, rule[1]);
  }
  return set;
}
