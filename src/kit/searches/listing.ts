import { Agreement } from '../../core/learning/agreement';
import type { Work } from '../../core/machine/computation';
import type { Enumerated } from '../../core/machine/ledger';
import type { Machine } from '../../core/machine/term';
import type { Nat } from '../../core/numbers';

/** The steps that a stage gives each enumerator, unless a scenario says otherwise. */
export const STEPS = 10;

/** Follows W_e as it grows. */
export class Listing {
  private listed: Enumerated | undefined;

  constructor(
    private readonly machine: Machine,
    readonly index: number,
  ) {}

  has(x: Nat): boolean {
    return this.listed?.has(x) ?? false;
  }

  /** What W_{e,steps} holds beyond the last call. */
  *fresh(steps: number): Work<Nat[]> {
    const known = this.listed?.size ?? 0;
    this.listed = yield* this.machine.W(this.index, steps);
    yield this.listed.size - known;
    return this.listed.members(known);
  }
}

/** Two enumerations side by side. */
export class SetComparison {
  readonly left: Listing;
  readonly right: Listing;
  private readonly agreement = new Agreement();

  constructor(machine: Machine, i: number, j: number) {
    this.left = new Listing(machine, i);
    this.right = new Listing(machine, j);
  }

  /** The least number listed on just one side within `steps`, or `cap` if there is none below that. */
  *firstDifference(steps: number, cap: number): Work<number> {
    for (const side of [this.left, this.right])
      for (const x of yield* side.fresh(steps)) this.agreement.note(x);
    return this.agreement.length(cap);
  }
}
