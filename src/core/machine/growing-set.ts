import { grouped, numeral, setName } from '../notation';
import type { Nat } from '../numbers';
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

/** A set that only grows. All its past states share one insertion log, so naming one costs O(1). */
export class GrowingSet {
  /** In order of insertion. */
  readonly members: number[] = [];
  readonly positions = new Map<number, number>();
  least = Infinity;
  greatest = -1;
  /** How much of the log has been counted against a run's memory. */
  counted = 0;
  private hash = 0;
  private frozen: FiniteTerm | undefined;

  constructor(members: Iterable<number> = []) {
    for (const x of members) this.add(x);
  }

  get size(): number {
    return this.members.length;
  }

  has(x: Nat): boolean {
    return this.positions.has(x as number);
  }

  /** Returns whether x is new. */
  add(x: number): boolean {
    if (this.positions.has(x)) return false;
    this.positions.set(x, this.members.length);
    this.members.push(x);
    this.least = Math.min(this.least, x);
    this.greatest = Math.max(this.greatest, x);
    this.hash = (this.hash + scramble(x)) & 0x3fffffff;
    this.frozen = undefined;
    return true;
  }

  /** The canonical program for the set as it stands. Equal sets get one index, in whatever order they grew. */
  term(): FiniteTerm {
    return (this.frozen ??= new FiniteTerm(this, this.hash, this.size, this.least, this.greatest));
  }
}

export class FiniteTerm implements Term {
  /** A term of another log already found equal, so that the comparison is made once. */
  private twin: Term | undefined;

  constructor(
    private readonly log: GrowingSet,
    readonly key: number,
    readonly size: number,
    private readonly least: number,
    private readonly greatest: number,
  ) {}

  get about() {
    return 'The canonical index of a finite set. It lists one member a step.';
  }

  get reading() {
    return 'set' as const;
  }

  has(x: Nat): boolean {
    return (this.log.positions.get(x as number) ?? Infinity) < this.size;
  }

  members(): number[] {
    return this.log.members.slice(0, this.size);
  }

  numbersListed(): number {
    const fresh = Math.max(0, this.size - this.log.counted);
    this.log.counted += fresh;
    return fresh;
  }

  sameAs(other: Term): boolean {
    if (other === this || other === this.twin) return true;
    if (!(other instanceof FiniteTerm) || other.size !== this.size) return false;
    if (this.members().every((x) => other.has(x))) this.twin = other;
    return this.twin === other;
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
      logged: this.size,
      whole: () => PeriodicSet.finite(this.members()),
    };
  }
}

export const finite = (members: Iterable<number>): FiniteTerm => new GrowingSet(members).term();
