import {
  countWhile,
  Exhausted,
  LONGEST_EXACT,
  PAUSE,
  PeriodicSet,
  template,
  upTo,
} from '../../../kit/mathematics';
import type { Exact, FiniteTerm, Machine, NameOf, Nat, Term, Work } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** For each log of data: the set that it was last held against, how far, and the positions of the data outside that. */
const sifted = new WeakMap<readonly number[], { set: PeriodicSet; read: number; positions: number[] }>();

/** The extras that a set lacks, unless they are very many. Guesses that share a log have each datum tested once. */
function strangersTo(set: PeriodicSet, extras: FiniteTerm): number[] | undefined {
  const { log, logged } = extras.opening();
  if (!sifted.get(log)?.set.equals(set)) sifted.set(log, { set, read: 0, positions: [] });
  const sieve = sifted.get(log)!;
  const { positions } = sieve;
  for (; sieve.read < logged; sieve.read++) if (!set.has(log[sieve.read])) positions.push(sieve.read);
  const count = countWhile(positions.length, (i) => positions[i] < logged);
  return count > LONGEST_EXACT ? undefined : positions.slice(0, count).map((position) => log[position]);
}

/** A class and not a template, so that the guesses on a growing text share one log of its data. */
class WithExtras implements Term {
  constructor(
    private readonly a: number,
    private readonly extras: FiniteTerm,
  ) {}

  get key() {
    return `with extras ${this.a} ${this.extras.hash}`;
  }

  get args() {
    const { spelled } = this;
    return spelled && [this.a, spelled];
  }

  get about() {
    return `Lists finitely many numbers, and all that program ${this.a} lists.`;
  }

  get reading() {
    return 'set' as const;
  }

  /** The extras outright, unless they are very many. */
  private get spelled(): PeriodicSet | undefined {
    const { extras } = this;
    return extras.size > LONGEST_EXACT
      ? undefined
      : PeriodicSet.finite(Float64Array.from(extras.members()).sort());
  }

  sameAs(other: Term): boolean {
    return other instanceof WithExtras && this.extras.equals(other.extras);
  }

  numbersListed(): number {
    return this.extras.numbersListed();
  }

  name(nameOf: NameOf): string {
    return this.extras.size === 0
      ? nameOf(this.a)
      : `${nameOf(this.a)} ∪ ${(this.spelled ?? this.extras).name()}`;
  }

  *compute(x: Nat, machine: Machine): Work<Nat | undefined> {
    return this.extras.has(x) ? 0 : yield* machine.phi(this.a, x);
  }

  exact(exactOf: (index: Nat) => Exact | undefined): Exact | undefined {
    const set = exactOf(this.a);
    if (!(set instanceof PeriodicSet)) return undefined;
    const outside = strangersTo(set, this.extras);
    return outside && set.union(PeriodicSet.finite(outside));
  }
}

/** W_a ∪ D, for a finite D that has only ever grown. */
export const withExtras = (a: number, extras: FiniteTerm): Term => new WithExtras(a, extras);

/** {e} ⊕ A: the number 2e, and 2x + 1 for each x in A. */
export const joinOf = (e: number, { pattern, exceptions }: PeriodicSet): PeriodicSet =>
  new PeriodicSet(
    upTo(2 * pattern.length).map((r) => r % 2 === 1 && pattern[(r - 1) / 2]),
    [2 * e, ...exceptions.map((x) => 2 * x + 1)],
  );

const halved = (odd: Nat): Nat => (typeof odd === 'number' ? (odd - 1) / 2 : odd / 2n);

/** {e} ⊕ W_a. */
export const tagged = template('tagged', (e: number, a: number) => ({
  name: (nameOf) => `{${e}} ⊕ ${/[∪−]/.test(nameOf(a)) ? `(${nameOf(a)})` : nameOf(a)}`,
  about: `Lists ${2 * e}, and 2x + 1 for each x that program ${a} lists.`,
  reading: 'set',
  *compute(x, machine) {
    if (BigInt(x) % 2n === 1n) return yield* machine.phi(a, halved(x));
    return x === 2 * e ? 0 : undefined;
  },
  exact(exactOf) {
    const set = exactOf(a);
    return set instanceof PeriodicSet ? joinOf(e, set) : undefined;
  },
}));

/** A text for {e} ⊕ A, made as the members of A turn up. */
export class TaggedText {
  private readonly data: number[];
  private shown = 0;

  constructor(e: number) {
    this.data = [2 * e];
  }

  add(members: readonly Nat[]): void {
    for (const x of members) {
      if (x >= 2 ** 52) throw new Exhausted(`The member ${numeral(x)} would make a datum above 2⁵³.`);
      this.data.push(2 * Number(x) + 1);
    }
  }

  next(): number {
    return this.shown < this.data.length ? this.data[this.shown++] : PAUSE;
  }
}
