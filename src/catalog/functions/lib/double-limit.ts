// Lemma 37: an index that takes two limits to find is made to recur.
import { pad, PadFilter, upTo, type Machine, type Nat, type Work } from '../../../kit/mathematics';

/** a(i, j), whose limit in j and then in i is an index. */
export type DoubleApproximation = (i: number, j: number) => Work<Nat>;

/** `index` is pad(value, row), which is now due for that many times. */
export interface LimitClaim {
  value: Nat;
  row: number;
  times: number;
  index: number;
}

/** A growing square of the approximation, and the claims "all rows from this one on tend to this value". */
export class ApproximationSquare {
  /** For each row, how often it has shown each value, and how often that claim has been emitted. */
  private readonly rows: Map<Nat, { shown: number; emitted: number }>[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly approximation: DoubleApproximation,
  ) {}

  /** Adds a row and a column, and returns their cells. */
  *widen(): Work<{ i: number; j: number; value: Nat }[]> {
    const t = this.rows.length;
    this.rows.push(new Map());
    const cells = [];
    for (const [i, j] of [...upTo(t).map((k) => [k, t]), ...upTo(t + 1).map((k) => [t, k])]) {
      const value = yield* this.approximation(i, j);
      const times = this.rows[i].get(value) ?? { shown: 0, emitted: 0 };
      times.shown++;
      this.rows[i].set(value, times);
      cells.push({ i, j, value });
    }
    return cells;
  }

  /** pad(v, i) is due for the n-th time once rows i … i + n have each shown v at least n times. */
  *due(): Work<LimitClaim[]> {
    const claims: LimitClaim[] = [];
    for (const [row, values] of this.rows.entries()) {
      for (const [value, times] of values) {
        if (!this.witnessed(value, row, times.emitted + 1)) continue;
        times.emitted++;
        claims.push({ value, row, times: times.emitted, index: this.machine.claim(pad(value, row)) });
      }
      yield this.rows.length;
    }
    return claims;
  }

  private witnessed(value: Nat, row: number, n: number): boolean {
    for (let i = row + n; i >= row; i--) if ((this.rows[i]?.get(value)?.shown ?? 0) < n) return false;
    return true;
  }
}

/** h(0), h(1), …: one call gives one value. Just one index recurs, and it names what the double limit names. */
export function recurringIndex(machine: Machine, approximation: DoubleApproximation): () => Work<number> {
  const square = new ApproximationSquare(machine, approximation);
  const filter = new PadFilter(machine);
  let waiting: LimitClaim[] = [];
  return function* () {
    while (waiting.length === 0) {
      yield* square.widen();
      waiting = yield* square.due();
    }
    return filter.pass(waiting.shift()!.index).index;
  };
}
