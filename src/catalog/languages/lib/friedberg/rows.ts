// The rows F_i of the numbering: as the construction holds them, and as programs of φ.
import { pairNat, template, unpairNat, type Nat } from '../../../../kit/mathematics';
import { setName, subscript } from '../../../../kit/words';

/** What is numbered: the r.e. sets, or the graphs {⟨x, φ_e(x)⟩} of the partial recursive functions. */
export type Numbered = 'sets' | 'graphs';

export const rowName = (numbered: Numbered, i: number): string =>
  (numbered === 'sets' ? 'F' : 'ψ') + subscript(i);

/** A_e so far: W_e, copied two members at a time. It only grows, so a size stands for one of its past states. */
export class EvenCopy {
  readonly members: Nat[] = [];
  readonly ranks = new Map<Nat, number>();

  constructor(readonly e: number) {}
}

export class FriedbergRow {
  /** Set once, when the row stops changing: it is then the first `copied` members of its source, and `own`. */
  frozen: { copied: number; own: ReadonlySet<Nat> } | undefined;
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

  /** Membership: of a follower when it had copied that many, or else of the frozen row. */
  has(x: Nat, copied?: number): boolean {
    const rank = this.source?.ranks.get(x) ?? Infinity;
    return copied === undefined ? rank < this.frozen!.copied || this.frozen!.own.has(x) : rank < copied;
  }

  /** The members, in the same two senses. Of those copied, only the first `most`. */
  members(copied?: number, most = Infinity): Nat[] {
    const taken = this.source?.members.slice(0, Math.min(most, copied ?? this.frozen!.copied)) ?? [];
    return copied === undefined ? [...taken, ...this.frozen!.own] : taken;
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

/** F_i as a program that reads the log. `origin` is the program that it follows, or its members. */
export const rowProgram = template(
  'Friedberg row',
  (numbered: Numbered, log: number, i: number, origin: number | readonly Nat[]) => {
    const e = typeof origin === 'number' ? origin : undefined;
    return {
      name: (nameOf) =>
        `${rowName(numbered, i)}${typeof origin === 'number' ? ` from ${nameOf(origin)}` : `: ${contents(numbered, origin)}`}`,
      about:
        e === undefined
          ? `Row ${i} of the Friedberg numbering: a finite set of odd size.`
          : `Row ${i} of the Friedberg numbering. It copies program ${e} until it is released, and then gains one last member.`,
      reading: 'set',
      *compute(x, machine) {
        for (let steps = 16; ; steps *= 4) {
          const first = e === undefined ? undefined : yield* machine.phi(log, copyPlace(e, x), steps);
          if (first !== undefined && first <= i) return 0;
          if ((yield* machine.phi(log, ownPlace(i, x), steps)) !== undefined) return 0;
        }
      },
      *enumerate(ledger, machine) {
        for (let steps = 16, read = 0; ; steps *= 2)
          for (const written = yield* machine.W(log, steps); read < written.size; read++, yield) {
            const [owner, x] = unpairNat(written.at(read));
            const isCopied = e !== undefined && owner === 2 * e + 1;
            if (owner === 2 * i || (isCopied && (yield* machine.phi(log, written.at(read)))! <= i))
              ledger.write(x);
          }
      },
    };
  },
);
