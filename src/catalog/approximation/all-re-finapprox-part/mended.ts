import { GrowingSet, LONGEST_EXACT, PeriodicSet, RankCounter, upTo } from '../../../kit/mathematics';
import type { Exact, FiniteTerm, Ledger, Machine, Nat, Opening, Term, Work } from '../../../kit/mathematics';
import { indexName } from '../../../kit/words';

/** The data of one text, from which any "data below m" is named in logarithmic time. */
export class RankedData extends GrowingSet {
  private readonly ranks = new RankCounter();

  override add(x: number): boolean {
    const isNew = super.add(x);
    if (isNew) this.ranks.add(x);
    return isNew;
  }

  /** The set that equals the data below m, and W_j from m on. */
  mend(j: number, m: number): Term {
    return new Mended(j, m, this, this.term(), this.ranks.below(m));
  }
}

class Mended implements Term {
  readonly key: string;
  readonly reading = 'set';

  constructor(
    private readonly j: number,
    private readonly m: number,
    private readonly text: RankedData,
    private readonly data: FiniteTerm,
    size: number,
  ) {
    this.key = `mended ${j} ${m} ${size}`;
  }

  get about() {
    return `Below ${this.m} it holds just the data seen. From there on it runs program ${this.j}.`;
  }

  /** Along one text the data below m only grow, so equally many are the same ones. */
  sameAs(other: Term): boolean {
    if (!(other instanceof Mended)) return false;
    return other.text === this.text || this.below().every((x) => other.data.has(x));
  }

  name(): string {
    return `${indexName(this.j)} ${this.m > 0 ? `patched below ${this.m}` : 'with no patch'}`;
  }

  *compute(x: Nat, machine: Machine): Work<Nat | undefined> {
    if (x >= this.m) return yield* machine.phi(this.j, x);
    return this.data.has(x) ? 0 : undefined;
  }

  *enumerate(ledger: Ledger, machine: Machine): Work {
    for (let x = 0; x < this.m; x++, yield) if (this.data.has(x)) ledger.write(x);
    yield* machine.copy(this.j, ledger, (x) => (x >= this.m ? x : undefined));
  }

  exact(exactOf: (index: Nat) => Exact | undefined): PeriodicSet | undefined {
    return this.m > LONGEST_EXACT ? undefined : this.whole(exactOf(this.j));
  }

  opening(): Opening {
    const at = (x: number) => (this.data.has(x) ? 0 : undefined);
    return { end: this.m, at, rest: this.j, log: [], logged: 0, whole: (rest) => this.whole(rest) };
  }

  private whole(rest: Exact | undefined): PeriodicSet | undefined {
    if (!(rest instanceof PeriodicSet)) return undefined;
    const changed = upTo(this.m).filter((x) => this.data.has(x) !== rest.has(x));
    return rest.combine(PeriodicSet.finite(changed), (a, b) => a !== b);
  }

  private below(): number[] {
    return upTo(this.m).filter((x) => this.data.has(x));
  }
}
