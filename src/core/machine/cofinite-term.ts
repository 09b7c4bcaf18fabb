import { countWhile } from '../numbers';
import type { Nat } from '../numbers';
import { cofiniteName, PeriodicSet } from '../texts/periodic-set';
import type { ChangingSet } from './changing-set';
import type { Work } from './computation';
import { SetState } from './growing-set';
import type { Ledger } from './ledger';
import { isExactly, MOST_SPELLED_HOLES, naturals, periodicSet } from './templates';
import type { Machine, Opening, Term } from './term';

const NO_LOG: readonly number[] = [];

/** The judge asks about one conjecture many times in a row, and a long run cannot keep them all spelled out. */
const spelled = new WeakMap<object, { term: CofiniteTerm; set: PeriodicSet }>();

/** The program of `cofinite`, with the same index, for holes that a log holds. */
export class CofiniteTerm extends SetState implements Term {
  declare protected readonly log: ChangingSet;

  get key(): string | number {
    return this.isSmall ? periodicSet(this.exact()).key : ~this.hash;
  }

  get args() {
    return this.isSmall ? [this.exact()] : undefined;
  }

  get about() {
    return naturals().about;
  }

  get reading() {
    return 'set' as const;
  }

  sameAs(other: Term): boolean {
    if (this.isSmall) return true;
    return other instanceof CofiniteTerm ? this.hasMembersOf(other) : isExactly(other, this.exact());
  }

  /** Only the holes at both ends are looked for. */
  name(): string {
    if (this.isSmall) return this.exact().name();
    const all = this.log.ascending();
    const top = countWhile(all.length, (i) => all[i] < this.greatest);
    const counting = (from: number, step: number, skipped: number) => {
      for (let i = from; ; i += step) if (this.has(all[i]) && skipped-- === 0) return all[i];
    };
    return cofiniteName(this.size, (i) =>
      2 * i < this.size ? counting(0, 1, i) : counting(top, -1, this.size - 1 - i),
    );
  }

  *compute(x: Nat): Work<Nat | undefined> {
    if (this.has(x)) return undefined;
    yield 0;
    return 0;
  }

  enumerate(ledger: Ledger, machine: Machine, self: number): Work {
    return periodicSet(this.exact()).enumerate!(ledger, machine, self);
  }

  exact(): PeriodicSet {
    if (spelled.get(this.log)?.term !== this)
      spelled.set(this.log, { term: this, set: new PeriodicSet([true], this.members()) });
    return spelled.get(this.log)!.set;
  }

  get opening(): Term['opening'] {
    if (this.isSmall) return undefined;
    return (): Opening => ({
      end: this.greatest + 1,
      at: (x) => (this.has(x) ? undefined : 0),
      rest: PeriodicSet.ALL,
      log: NO_LOG,
      logged: 0,
      holes: this.size,
      whole: () => this.exact(),
    });
  }

  private get isSmall(): boolean {
    return this.size <= MOST_SPELLED_HOLES;
  }
}
