import { Exhausted, PAUSE, PeriodicSet, template, upTo, type Nat } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** W_a ∪ D, for a finite D. */
export const withExtras = template('with extras', (a: number, extras: PeriodicSet) => ({
  name: (nameOf) => (extras.least === undefined ? nameOf(a) : `${nameOf(a)} ∪ ${extras.name()}`),
  about: `Lists finitely many numbers, and all that program ${a} lists.`,
  reading: 'set',
  *compute(x, machine) {
    return extras.has(x) ? 0 : yield* machine.phi(a, x);
  },
  exact(exactOf) {
    const set = exactOf(a);
    return set instanceof PeriodicSet ? set.union(extras) : undefined;
  },
}));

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
