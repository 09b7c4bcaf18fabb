import { grouped, numeral, setName } from '../notation';
import type { Nat } from '../numbers';
import { Positions } from '../positions';
import { PeriodicSet } from '../texts/periodic-set';
import type { Work } from './computation';
import type { Ledger } from './ledger';
import { LONGEST_EXACT } from './term';
import type { Exact, Opening, Term } from './term';

function scramble(x: number): number {
  let h = Math.imul((x | 0) ^ Math.imul(x / 2 ** 32, 0x9e3779b1) ^ 0x5bd1e995, 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** A set's hash when x comes, or with −1 goes. It does not depend on the order. */
export const rehashed = (hash: number, x: number, sign = 1): number =>
  (hash + sign * scramble(x)) & 0x3fffffff;

export const hashOf = (members: readonly number[]): number =>
  members.reduce((hash, x) => rehashed(hash, x), 0);

/** A set with its past. Each change is a number's first arrival, or else a turn: it leaves, or comes back. */
export interface SetLog {
  /** In order of first arrival. */
  readonly members: readonly number[];
  readonly turns: readonly number[];
  readonly size: number;
  readonly least: number;
  readonly greatest: number;
  readonly hash: number;
  /** How many of the first arrivals are all in the set. */
  readonly intact: number;
  /** How much of the log has been counted against a run's memory. */
  counted: number;
  /** Whether x was in the set after so many arrivals and turns. */
  had(x: Nat, arrivals: number, turns: number): boolean;
}

const NO_TURNS: readonly number[] = [];

/** A set that only grows. All its past states share one insertion log, so naming one costs O(1). */
export class GrowingSet implements SetLog {
  /** In order of insertion. */
  readonly members: number[] = [];
  readonly positions = new Positions<Nat>();
  least = Infinity;
  greatest = -1;
  hash = 0;
  counted = 0;
  private frozen: FiniteTerm | undefined;

  constructor(members: Iterable<number> = []) {
    for (const x of members) this.add(x);
  }

  get size(): number {
    return this.members.length;
  }

  get intact(): number {
    return this.size;
  }

  get turns(): readonly number[] {
    return NO_TURNS;
  }

  has(x: Nat): boolean {
    return this.positions.get(x) !== undefined;
  }

  had(x: Nat, arrivals: number): boolean {
    return (this.positions.get(x) ?? Infinity) < arrivals;
  }

  /** Returns whether x is new. */
  add(x: number): boolean {
    if (this.has(x)) return false;
    this.positions.add(x, this.members.length);
    this.members.push(x);
    this.least = Math.min(this.least, x);
    this.greatest = Math.max(this.greatest, x);
    this.hash = rehashed(this.hash, x);
    this.frozen = undefined;
    return true;
  }

  /** The canonical program for the set as it stands. Equal sets get one index, in whatever order they grew. */
  term(): FiniteTerm {
    return (this.frozen ??= new FiniteTerm(this));
  }
}

/** A logged set as it stood at one moment. */
export class SetState {
  readonly size: number;
  readonly hash: number;
  readonly greatest: number;
  private readonly arrivals: number;
  private readonly turns: number;
  /** The latest state found equal. The next to be compared is likely to be near it in the log. */
  private twin: SetState | undefined;

  constructor(protected readonly log: SetLog) {
    this.size = log.size;
    this.hash = log.hash;
    this.greatest = log.greatest;
    this.arrivals = log.members.length;
    this.turns = log.turns.length;
  }

  has(x: Nat): boolean {
    return this.log.had(x, this.arrivals, this.turns);
  }

  /** In order of first arrival. */
  members(): number[] {
    const arrived = this.log.members.slice(0, this.arrivals);
    return this.turns === 0 ? arrived : arrived.filter((x) => this.has(x));
  }

  numbersListed(): number {
    const fresh = Math.max(0, this.arrivals + this.turns - this.log.counted);
    this.log.counted += fresh;
    return fresh;
  }

  equals(other: SetState): boolean {
    if (other === this || other === this.twin || this === other.twin) return true;
    if (other.size !== this.size || other.hash !== this.hash) return false;
    const near = other.twin?.log === this.log ? other.twin : other;
    if (this.findDoubtful(near, (x) => this.has(x) !== near.has(x)) !== undefined) return false;
    [this.twin, other.twin] = [other, this];
    return true;
  }

  /** Tries, among others, each member that the other lacks. So a state of the same size is equal if it agrees on all that are tried. */
  findDoubtful(other: SetState, test: (x: number) => boolean): number | undefined {
    const { log } = this;
    if (other.log !== log || Math.abs(this.turns - other.turns) > this.size) return this.members().find(test);
    return (
      findBetween(log.members, this.arrivals, other.arrivals, test) ??
      findBetween(log.turns, this.turns, other.turns, test)
    );
  }
}

function findBetween(list: readonly number[], a: number, b: number, test: (x: number) => boolean) {
  for (let i = Math.min(a, b); i < Math.max(a, b); i++) if (test(list[i])) return list[i];
  return undefined;
}

export class FiniteTerm extends SetState implements Term {
  private readonly least: number;
  private readonly intact: number;

  constructor(log: SetLog) {
    super(log);
    this.least = log.least;
    this.intact = log.intact;
  }

  get key(): number {
    return this.hash;
  }

  get about() {
    return 'The canonical index of a finite set. It lists one member a step.';
  }

  get reading() {
    return 'set' as const;
  }

  sameAs(other: Term): boolean {
    return other instanceof FiniteTerm && this.equals(other);
  }

  name(): string {
    const { size, least, greatest } = this;
    if (size > 4 && greatest - least + 1 === size) return `{${least}, ${least + 1}, …, ${numeral(greatest)}}`;
    return size <= 7 ? setName(this.members()) : `${grouped(size)} numbers up to ${numeral(greatest)}`;
  }

  *compute(x: Nat): Work<Nat | undefined> {
    return this.has(x) ? 0 : undefined;
  }

  /** Ascending, so that the enumeration is that of the set and not of its history. */
  *enumerate(ledger: Ledger): Work {
    for (const x of Float64Array.from(this.members()).sort()) {
      ledger.write(x);
      yield;
    }
  }

  exact(): Exact | undefined {
    return this.size <= LONGEST_EXACT ? this.opening().whole(PeriodicSet.EMPTY) : undefined;
  }

  opening(): Opening {
    return {
      end: this.greatest + 1,
      at: (x) => (this.has(x) ? 0 : undefined),
      rest: PeriodicSet.EMPTY,
      log: this.log.members,
      logged: this.intact,
      whole: () => PeriodicSet.finite(this.members()),
    };
  }
}

export const finite = (members: Iterable<number>): FiniteTerm => new GrowingSet(members).term();
