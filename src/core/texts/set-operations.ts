import { within } from '../errors';
import { grouped } from '../notation';
import { handle } from './allowance';
import { commonPeriod, PeriodicSet } from './periodic-set';
import type { Scanner } from './scanner';
import { refuseThousands } from './thousands';

export const LONGEST_PERIOD = 10_000;
const MOST_LISTED = 200_000;
const DOTS = /\.{2,}|…/y;
const NATURALS = /(?:ℕ|naturals?|nat|n|ω)(?![\p{L}_])/iuy;

/** Reads a set that is described between braces, if one is next. */
type Described = () => PeriodicSet | undefined;

const pay = (scanner: Scanner, numbers: number) => handle(numbers, scanner.start, scanner.position);

function checkProgression(scanner: Scanner, first: number, step: number): void {
  if (step < 1) scanner.reject('The numbers before the dots must increase.');
  if (step > LONGEST_PERIOD) scanner.reject(`A set may have a period of at most ${grouped(LONGEST_PERIOD)}.`);
  if (first / step > MOST_LISTED)
    scanner.reject(`An infinite set must begin within ${grouped(MOST_LISTED)} periods.`);
}

function progression(scanner: Scanner, first: number, step: number): PeriodicSet {
  checkProgression(scanner, first, step);
  pay(scanner, first / step + step);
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
      checkProgression(scanner, last, step);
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
      if (end === undefined) return progression(scanner, last, step).union(PeriodicSet.finite(members));
      if (end < last || (end - last) % step !== 0)
        scanner.reject(`Steps of ${step} from ${last} do not reach ${end}.`);
      if (members.length + (end - last) / step > MOST_LISTED) break;
      pay(scanner, (end - last) / step);
      for (let x = last + step; x <= end; x += step) members.push(x);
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

type Rule = (a: boolean, b: boolean) => boolean;

/** The most members of a small operand, and what each costs. */
const [MOST_AMENDED, AMENDING] = [1000, 8];

const RULES: [RegExp, Rule][] = [
  [/[∪|+]|u(?:nion)?\b/iy, (a, b) => a || b],
  [/[-−–∖\\]|minus\b|without\b/iy, (a, b) => a && !b],
  [/[∩&]/y, (a, b) => a && b],
];

/** The operations are applied from left to right. */
export function combination(scanner: Scanner, described?: Described, depth = 0): PeriodicSet {
  let set = atom(scanner, described, depth);
  /** Whether each number of a run of small operands is in or out. Applying them one by one would be quadratic. */
  const amended = new Map<number, boolean>();
  const combine = (other: PeriodicSet, rule: Rule) => {
    const period = commonPeriod(set.pattern.length, other.pattern.length);
    if (period > LONGEST_PERIOD)
      scanner.reject(`A set may have a period of at most ${grouped(LONGEST_PERIOD)}.`);
    pay(scanner, period + set.exceptions.length + other.exceptions.length);
    set = set.combine(other, rule);
  };
  const amend = () => {
    const flipped = [...amended].filter(([x, isIn]) => set.has(x) !== isIn).map(([x]) => x);
    if (flipped.length > 0) combine(PeriodicSet.finite(flipped), (a, b) => a !== b);
    amended.clear();
  };
  const takeRule = () => RULES.find(([sign]) => scanner.take(sign))?.[1];
  for (let rule = takeRule(); rule; rule = takeRule()) {
    const other = atom(scanner, described, depth);
    const isLocal = rule(true, false) && other.isFinite && other.exceptions.length <= MOST_AMENDED;
    if (isLocal) {
      pay(scanner, AMENDING * other.exceptions.length);
      for (const x of other.exceptions) amended.set(x, rule(true, true));
    } else {
      amend();
      combine(other, rule);
    }
  }
  amend();
  return set;
}
