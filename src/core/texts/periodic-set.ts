import { listed, setName } from '../notation';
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

/** An eventually periodic set of naturals, exactly: a pattern of residues, and finitely many exceptions to it. */
export class PeriodicSet {
  static readonly EMPTY = new PeriodicSet([false]);
  static readonly ALL = new PeriodicSet([true]);

  readonly pattern: readonly boolean[];
  /** Ascending. */
  readonly exceptions: readonly number[];
  private readonly excepted: ReadonlySet<Nat>;

  constructor(pattern: readonly boolean[], exceptions: Iterable<number> = []) {
    this.pattern = shortestCycle(pattern);
    this.exceptions = [...new Set(exceptions)].sort((a, b) => a - b);
    this.excepted = new Set(this.exceptions);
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
    return `${this.pattern.map(Number).join('')}±${this.exceptions}`;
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
    if (this.isFinite) return exceptions[countWhile(exceptions.length, (i) => exceptions[i] < x)];
    while (!this.has(x)) x++;
    return x;
  }

  has(x: Nat): boolean {
    return this.usual(x) !== this.excepted.has(x);
  }

  equals(other: PeriodicSet): boolean {
    return this === other || (this.exceptions.length === other.exceptions.length && this.key === other.key);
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
    const odd = [...this.exceptions, ...other.exceptions].filter(
      (x) => rule(this.has(x), other.has(x)) !== usual(x),
    );
    return new PeriodicSet(upTo(commonPeriod(this.pattern.length, other.pattern.length)).map(usual), odd);
  }

  *ascending(): Generator<number, undefined> {
    const residues = upTo(this.pattern.length).filter((r) => this.pattern[r]);
    const extras = this.exceptions.filter((x) => !this.usual(x));
    let next = 0;
    for (let base = 0; residues.length > 0; base += this.pattern.length)
      for (const residue of residues) {
        while (extras[next] < base + residue) yield extras[next++];
        if (!this.excepted.has(base + residue)) yield base + residue;
      }
    yield* extras.slice(next);
  }

  name(): string {
    const extras = this.exceptions.filter((x) => !this.usual(x));
    const holes = this.exceptions.filter((x) => this.usual(x));
    if (this.isFinite) return setName(extras);
    if (this.isCofinite && holes.length > 2 && holes.at(-1) === holes.length - 1)
      return `[${holes.length}, ∞)`;
    const period = this.pattern.length;
    const residues = upTo(period).filter((r) => this.pattern[r]);
    const classes = listed(
      residues.length,
      (i) => `${period}ℕ${residues[i] ? ` + ${residues[i]}` : ''}`,
      4,
      ' ∪ ',
    );
    const base = period === 1 ? 'ℕ' : period === 2 ? ['evens', 'odds'][residues[0]] : classes;
    return (
      base +
      (holes.length > 0 ? ` − ${setName(holes)}` : '') +
      (extras.length > 0 ? ` ∪ ${setName(extras)}` : '')
    );
  }

  private usual(x: Nat): boolean {
    const period = this.pattern.length;
    return this.pattern[typeof x === 'number' ? x % period : Number(x % BigInt(period))];
  }
}
