// The programs of `cofinite`, with the same indices, but light enough for a learner to make one at every stage.
import type { Keyed } from '../language/keyed';
import { countWhile } from '../numbers';
import type { Nat } from '../numbers';
import { cofiniteName, PeriodicSet } from '../texts/periodic-set';
import type { ChangingSet } from './changing-set';
import type { Work } from './computation';
import { SetState } from './growing-set';
import type { Ledger } from './ledger';
import { isExactly, MOST_SPELLED_HOLES, naturals, periodicSet } from './templates';
import type { Machine, Opening, Term } from './term';

abstract class Cofinite implements Term {
  abstract readonly key: string | number;
  abstract name(): string;
  abstract exact(): PeriodicSet;
  protected abstract has(x: Nat): boolean;

  get about() {
    return naturals().about;
  }

  get reading() {
    return 'set' as const;
  }

  *compute(x: Nat): Work<Nat | undefined> {
    if (!this.has(x)) return undefined;
    yield 0;
    return 0;
  }

  enumerate(ledger: Ledger, machine: Machine, self: number): Work {
    return periodicSet(this.exact()).enumerate!(ledger, machine, self);
  }
}

class FewHoles extends Cofinite {
  readonly key: string;

  constructor(private readonly set: PeriodicSet) {
    super();
    this.key = `set[${set.key}]`;
  }

  get args() {
    return [this.set];
  }

  name(): string {
    return this.set.name();
  }

  exact(): PeriodicSet {
    return this.set;
  }

  protected has(x: Nat): boolean {
    return this.set.has(x);
  }
}

const NO_LOG: readonly number[] = [];

class ManyHoles extends Cofinite {
  private readonly holes: SetState;

  constructor(private readonly log: ChangingSet) {
    super();
    this.holes = new SetState(log);
  }

  get key(): number {
    return ~this.holes.hash;
  }

  numbersListed(): number {
    return this.holes.numbersListed();
  }

  sameAs(other: Term): boolean {
    return other instanceof ManyHoles ? this.holes.equals(other.holes) : isExactly(other, this.exact());
  }

  /** Only the holes at both ends are looked for. */
  name(): string {
    const { holes } = this;
    const all = this.log.ascending();
    const top = countWhile(all.length, (i) => all[i] < holes.greatest);
    const counting = (from: number, step: number, skipped: number) => {
      for (let i = from; ; i += step) if (holes.has(all[i]) && skipped-- === 0) return all[i];
    };
    return cofiniteName(holes.size, (i) =>
      2 * i < holes.size ? counting(0, 1, i) : counting(top, -1, holes.size - 1 - i),
    );
  }

  exact(): PeriodicSet {
    return new PeriodicSet([true], this.holes.members());
  }

  opening(): Opening {
    return {
      end: this.holes.greatest + 1,
      at: (x) => (this.has(x) ? 0 : undefined),
      rest: PeriodicSet.ALL,
      log: NO_LOG,
      logged: 0,
      holes: this.holes.size,
      whole: () => this.exact(),
    };
  }

  protected has(x: Nat): boolean {
    return !this.holes.has(x);
  }
}

/** ℕ without the numbers that are now in the log, and in `holes`. */
export const withHoles = (log: ChangingSet, holes: Keyed): Term =>
  log.size > MOST_SPELLED_HOLES
    ? new ManyHoles(log)
    : new FewHoles(new PeriodicSet([true], holes.keys() as number[]));
