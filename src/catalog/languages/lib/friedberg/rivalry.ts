import { Agreement, type Nat } from '../../../../kit/mathematics';
import type { EvenCopy } from './rows';

/** The agreement of two copies. It compares them only up to their first difference, so most pairs keep next to nothing. */
export class Rivalry {
  private readonly agreement = new Agreement();
  /** The numbers below this have been compared. */
  private compared = 0;

  constructor(
    private readonly mine: EvenCopy,
    private readonly theirs: EvenCopy,
  ) {}

  get record(): number {
    return this.agreement.record;
  }

  /** Call when either copy gains x. */
  note(x: Nat): void {
    if (x < this.compared) this.agreement.note(x);
  }

  /** Whether they agree further than ever, among the numbers below s. */
  improves(s: number): boolean {
    const { agreement, mine, theirs } = this;
    for (; this.compared < s && agreement.length(s) === s; this.compared++)
      if (mine.has(this.compared) !== theirs.has(this.compared)) agreement.note(this.compared);
    return agreement.improves(s);
  }
}
