import { listed, numeral, setName } from '../notation';
import { countWhile, upTo } from '../numbers';
import type { Nat } from '../numbers';

export function commonPeriod(a: number, b: number): number {
  let [x, y] = [a, b];
  while (y > 0) [x, y] = [y, x % y];
  return (a / x) * b;
}

/** The shortest block whose repetition gives the same sequence as this one's. */
export function shortestCycle<T>(cycle: readonly T[]): T[] {
  const repeats = (p: number) => cycle.length % p === 0 && cycle.every((item, i) => item === cycle[i % p]);
  let period = 1;
  while (!repeats(period)) period++;
  return cycle.slice(0, period);
}

const CONSTANT = [[false], [true]];

function ascendingOnce(numbers: number[]): number[] {
  if (numbers.every((x, i) => i === 0 || numbers[i - 1] < x)) return numbers;
  return numbers.sort((a, b) => a - b).filter((x, i) => i === 0 || x !== numbers[i - 1]);
}

const MOST_SPELLED = 1000;

/** Each stretch of equal steps as its first number, the step and the length. */
function inRuns(numbers: readonly number[]): string {
  const runs: string[] = [];
  for (let i = 0, end = 1; i < numbers.length; i = end++) {
    const step = numbers[end] - numbers[i];
    while (numbers[end] - numbers[end - 1] === step) end++;
    runs.push(end - i > 3 ? `${numbers[i]}+${step}×${end - i}` : numbers.slice(i, end).join());
  }
  return runs.join();
}

/** ℕ without `count` holes, of which only those shown are read. */
export function cofiniteName(count: number, hole: (i: number) => number): string {
  if (count > 2 && hole(count - 1) === count - 1) return `[${count}, ∞)`;
  return count === 0 ? 'ℕ' : `ℕ − {${listed(count, (i) => numeral(hole(i)))}}`;
}

/** An eventually periodic set of naturals, exactly: a pattern of residues, and finitely many exceptions to it. */
export class PeriodicSet {
  static readonly EMPTY = new PeriodicSet([false]);
  static readonly ALL = new PeriodicSet([true]);

  readonly pattern: readonly boolean[];
  /** Ascending. */
  readonly exceptions: readonly number[];

  constructor(pattern: readonly boolean[], exceptions: Iterable<number> = []) {
    this.pattern = pattern.length === 1 ? CONSTANT[Number(pattern[0])] : shortestCycle(pattern);
    this.exceptions = ascendingOnce([...exceptions]);
  }

  static finite(members: Iterable<number>): PeriodicSet {
    return new PeriodicSet([false], members);
  }

  /** {first, first + step, …} */
  static progression(first: number, step = 1): PeriodicSet {
    const earlier = upTo(Math.floor(first / step)).map((k) => (first % step) + k * step);
    return new PeriodicSet(
      upTo(step).map((r) => r === first % step),
      earlier,
    );
  }

  get key(): string {
    const { pattern, exceptions } = this;
    return `${pattern.length === 1 ? Number(pattern[0]) : pattern.map(Number).join('')}±${exceptions.length > MOST_SPELLED ? inRuns(exceptions) : exceptions}`;
  }

  get isFinite(): boolean {
    return !this.pattern.includes(true);
  }

  get isCofinite(): boolean {
    return !this.pattern.includes(false);
  }

  /** The least member. */
  get least(): number | undefined {
    return this.ascending().next().value;
  }

  /** The least member from x on. */
  leastFrom(x: number): number | undefined {
    const { exceptions } = this;
    if (this.isFinite) return exceptions.at(countWhile(exceptions.length, (i) => exceptions[i] < x));
    while (!this.has(x)) x++;
    return x;
  }

  has(x: Nat): boolean {
    return this.usual(x) !== this.isExcepted(x);
  }

  equals(other: PeriodicSet): boolean {
    const same = (a: readonly unknown[], b: readonly unknown[]) =>
      a.length === b.length && a.every((item, i) => item === b[i]);
    return this === other || (same(this.exceptions, other.exceptions) && same(this.pattern, other.pattern));
  }

  includes(other: PeriodicSet): boolean {
    return other.minus(this).least === undefined;
  }

  complement(): PeriodicSet {
    return new PeriodicSet(
      this.pattern.map((bit) => !bit),
      this.exceptions,
    );
  }

  union(other: PeriodicSet): PeriodicSet {
    return this.combine(other, (a, b) => a || b);
  }

  minus(other: PeriodicSet): PeriodicSet {
    return this.combine(other, (a, b) => a && !b);
  }

  combine(other: PeriodicSet, rule: (inThis: boolean, inOther: boolean) => boolean): PeriodicSet {
    const usual = (x: number) => rule(this.usual(x), other.usual(x));
    const [mine, theirs] = [this.exceptions, other.exceptions];
    const odd: number[] = [];
    for (let i = 0, j = 0; i < mine.length || j < theirs.length;) {
      const isMine = j === theirs.length || (i < mine.length && mine[i] <= theirs[j]);
      const isTheirs = i === mine.length || (j < theirs.length && theirs[j] <= mine[i]);
      const x = isMine ? mine[i++] : theirs[j];
      if (isTheirs) j++;
      if (rule(this.usual(x) !== isMine, other.usual(x) !== isTheirs) !== usual(x)) odd.push(x);
    }
    return new PeriodicSet(upTo(commonPeriod(this.pattern.length, other.pattern.length)).map(usual), odd);
  }

  *ascending(): Generator<number, undefined> {
    const residues = upTo(this.pattern.length).filter((r) => this.pattern[r]);
    const extras = this.exceptions.filter((x) => !this.usual(x));
    let next = 0;
    for (let base = 0; residues.length > 0; base += this.pattern.length)
      for (const residue of residues) {
        while (extras[next] < base + residue) yield extras[next++];
        if (!this.isExcepted(base + residue)) yield base + residue;
      }
    yield* extras.slice(next);
  }

  name(): string {
    if (this.isCofinite) return cofiniteName(this.exceptions.length, (i) => this.exceptions[i]);
    const extras = this.exceptions.filter((x) => !this.usual(x));
    const holes = this.exceptions.filter((x) => this.usual(x));
    if (this.isFinite) return setName(extras);
    const period = this.pattern.length;
    const residues = upTo(period).filter((r) => this.pattern[r]);
    const classes = listed(
      residues.length,
      (i) => `${period}ℕ${residues[i] ? ` + ${residues[i]}` : ''}`,
      4,
      ' ∪ ',
    );
    const base = period === 2 ? ['evens', 'odds'][residues[0]] : classes;
    return (
      base +
      (holes.length > 0 ? ` − ${setName(holes)}` : '') +
      (extras.length > 0 ? ` ∪ ${setName(extras)}` : '')
    );
  }

  private isExcepted(x: Nat): boolean {
    const { exceptions } = this;
    if (exceptions.length === 0 || x > exceptions[exceptions.length - 1]) return false;
    return exceptions[countWhile(exceptions.length, (i) => exceptions[i] < x)] === x;
  }

  private usual(x: Nat): boolean {
    const period = this.pattern.length;
    return this.pattern[typeof x === 'number' ? x % period : Number(x % BigInt(period))];
  }
}
