import { PeriodicSet, type Work } from '../../../kit/mathematics';
import { InputError, parseTimedSet } from '../../../kit/parsing';
import type { Duel } from './duel';

/** A set in notation, and not a program, since an adversary must decide what is in it. */
export function infiniteSet(source: string): PeriodicSet {
  const { set } = parseTimedSet(source);
  if (set.isFinite) throw new InputError('A witness set must be infinite.', 0, source.length);
  return set;
}

/** Lists a cofinite set in ascending order, keeping a few members back for a round at a time. */
export class Withholding {
  /** All members below this have been shown or are withheld. */
  private frontier = 0;
  private withheld: number[] = [];

  constructor(
    private readonly duel: Duel,
    private readonly whole = PeriodicSet.ALL,
  ) {}

  /** Begins a round by keeping back the least `count` unshown members that lie in an infinite set. */
  *withhold(count: number, among = PeriodicSet.ALL): Work<number[]> {
    const { whole } = this;
    const withheld: number[] = (this.withheld = []);
    for (let x = this.frontier; withheld.length < count; x++, yield)
      if (whole.has(x) && among.has(x)) withheld.push(x);
    this.duel.begin(withheld, () => whole.minus(PeriodicSet.finite(withheld)));
    return withheld;
  }

  /** The least member that is neither shown nor withheld. */
  next(): number {
    while (!this.whole.has(this.frontier) || this.withheld.includes(this.frontier)) this.frontier++;
    return this.frontier++;
  }

  /** The withheld numbers, and all unshown members below them. */
  *release(): Generator<number> {
    for (const w of this.withheld) {
      for (; this.frontier < w; this.frontier++) if (this.whole.has(this.frontier)) yield this.frontier;
      this.frontier = Math.max(this.frontier, w + 1);
      yield w;
    }
  }
}
