// The rows F_i of the numbering: as the construction holds them, and as programs of φ.
import { DistinctList, pairNat, unpairNat } from '../../../../kit/mathematics';
import type { Ledger, Machine, NameOf, Nat, Term, Work } from '../../../../kit/mathematics';
import { setName, subscript } from '../../../../kit/words';

/** What is numbered: the r.e. sets, or the graphs {⟨x, φ_e(x)⟩} of the partial recursive functions. */
export type Numbered = 'sets' | 'graphs';

export const rowName = (numbered: Numbered, i: number): string =>
  (numbered === 'sets' ? 'F' : 'ψ') + subscript(i);

/** A_e so far: W_e, copied two members at a time. It only grows, so a size stands for one of its past states. */
export class EvenCopy extends DistinctList {
  readonly members: readonly Nat[] = this.items;

  constructor(readonly e: number) {
    super();
  }
}

const MOST_SCANNED = 32;

export class FriedbergRow {
  /** Set once, when the row stops changing: it is then the first `copied` members of its source, and `own`. */
  private copied = -1;
  /** A released follower has just one, and nearly all rows are such. */
  private gained: Nat | readonly Nat[] | ReadonlySet<Nat> = 0;
  /** How many followers its program had before it. */
  readonly number: number;

  /** `i` is its index in the numbering, and `index` the index in φ of the same set. */
  constructor(
    readonly i: number,
    readonly index: number,
    readonly born: number,
    readonly source?: EvenCopy,
    readonly previous?: FriedbergRow,
  ) {
    this.number = previous ? previous.number + 1 : 0;
  }

  get frozen(): boolean {
    return this.copied >= 0;
  }

  /** Of a frozen row. */
  get size(): number {
    return this.copied + this.own.length;
  }

  /** The members of a frozen row that it has not copied. */
  get own(): readonly Nat[] {
    return typeof this.gained === 'object' ? [...this.gained] : [this.gained];
  }

  freeze(copied: number, own: readonly Nat[]): void {
    this.copied = copied;
    this.gained = own.length === 1 ? own[0] : own.length > MOST_SCANNED ? new Set(own) : own;
  }

  /** Membership: of a follower when it had copied that many, or else of the frozen row. */
  has(x: Nat, copied?: number): boolean {
    const rank = this.source?.positionOf(x) ?? Infinity;
    if (copied !== undefined) return rank < copied;
    const { gained } = this;
    if (typeof gained !== 'object') return rank < this.copied || x === gained;
    return 'has' in gained ? gained.has(x) : gained.includes(x);
  }

  /** The members, in the same two senses. Of those copied, only the first `most`. */
  members(copied?: number, most = Infinity): Nat[] {
    const taken = this.source?.members.slice(0, Math.min(most, copied ?? this.copied)) ?? [];
    return copied === undefined ? [...taken, ...this.own] : taken;
  }
}

/** In the construction's log, this place is written when F_i gets x as a member of its own. */
export const ownPlace = (i: number, x: Nat): Nat => pairNat(2 * i, x);

/** This place holds the follower that e had when x entered A_e. That one and all later ones contain x. */
export const copyPlace = (e: number, x: Nat): Nat => pairNat(2 * e + 1, x);

function contents(numbered: Numbered, own: readonly Nat[]): string {
  if (numbered === 'sets') return setName(own);
  return own.length > 3 ? `${own.length} values` : own.map((code) => unpairNat(code).join('↦')).join(', ');
}

/**
 * F_i as a program that reads the log. `origin` is the program that it follows, or its members.
 * A class and not a template, since every stage makes several.
 */
export class RowProgram implements Term {
  constructor(
    private readonly numbered: Numbered,
    private readonly log: number,
    private readonly i: number,
    private readonly origin: number | readonly Nat[],
  ) {}

  get key() {
    return -1 - this.i;
  }

  get args() {
    return [this.numbered, this.log, this.i, this.origin];
  }

  get about() {
    return this.e === undefined
      ? `Row ${this.i} of the Friedberg numbering: a finite set of odd size.`
      : `Row ${this.i} of the Friedberg numbering. It copies program ${this.e} until it is released, and then gains one last member.`;
  }

  get reading() {
    return 'set' as const;
  }

  private get e() {
    return typeof this.origin === 'number' ? this.origin : undefined;
  }

  sameAs(other: Term): boolean {
    return other instanceof RowProgram && other.e === this.e && String(other.args) === String(this.args);
  }

  name(nameOf: NameOf): string {
    const { numbered, i, origin } = this;
    return `${rowName(numbered, i)}${typeof origin === 'number' ? ` from ${nameOf(origin)}` : `: ${contents(numbered, origin)}`}`;
  }

  *compute(x: Nat, machine: Machine): Work<Nat> {
    const { log, i, e } = this;
    for (let steps = 16; ; steps *= 4) {
      const first = e === undefined ? undefined : yield* machine.phi(log, copyPlace(e, x), steps);
      if (first !== undefined && first <= i) return 0;
      if ((yield* machine.phi(log, ownPlace(i, x), steps)) !== undefined) return 0;
    }
  }

  *enumerate(ledger: Ledger, machine: Machine): Work {
    const { log, i, e } = this;
    for (let steps = 16, read = 0; ; steps *= 2)
      for (const written = yield* machine.W(log, steps); read < written.size; read++, yield) {
        const [owner, x] = unpairNat(written.at(read));
        const isCopied = e !== undefined && owner === 2 * e + 1;
        if (owner === 2 * i || (isCopied && (yield* machine.phi(log, written.at(read)))! <= i))
          ledger.write(x);
      }
  }
}
