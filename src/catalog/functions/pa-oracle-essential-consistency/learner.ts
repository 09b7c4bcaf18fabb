import { Matches, upTo, type Machine, type Nat, type Sequence, type Work } from '../../../kit/mathematics';

/** The steps that each round adds to a program's allowance. */
const ROUND = 40;

export interface Triple {
  e: number;
  x: number;
  y: Nat;
}

/** Lists the triples (e, x, ψ_e(x)) of the shelf without repeats, and notes where they contradict the data. */
export class Triples {
  readonly list: Triple[] = [];
  private data: Sequence;
  private turn = 0;
  private readonly listed: number[];
  /** For each program, the place in the list of its first triple that contradicts the data. */
  private readonly clashes: number[];
  /** The places in the list of the triples that the data have not reached, by input. */
  private readonly early = new Map<number, number[]>();

  /** With `cut`, ψ_e is φ_e up to its first undefined input. Without, it is φ_e. */
  constructor(
    private readonly machine: Machine,
    private readonly cut: boolean,
  ) {
    this.data = machine.empty;
    this.listed = upTo(machine.shelfSize).map(() => 0);
    this.clashes = this.listed.map(() => Infinity);
  }

  read(data: Sequence): void {
    this.data = data;
    for (const t of this.early.get(data.length - 1) ?? []) this.judge(t);
    this.early.delete(data.length - 1);
  }

  /** Whether no triple of program e_s, up to the s-th, contradicts the data. */
  survives(s: number): boolean {
    return this.clashes[this.list[s].e] > s;
  }

  /** Gives the next program in turn a chance to list its next triple. */
  *poll(): Work {
    const { machine, listed } = this;
    const [e, steps] = [this.turn % listed.length, ROUND * Math.ceil(++this.turn / listed.length)];
    const x = this.cut ? listed[e] : yield* machine.member(e, listed[e], steps);
    const y = x === undefined ? undefined : yield* machine.phi(e, x, steps);
    if (y === undefined) return;
    listed[e]++;
    this.judge(this.list.push({ e, x: Number(x), y }) - 1);
  }

  private judge(t: number): void {
    const { e, x, y } = this.list[t];
    if (x >= this.data.length) this.early.set(x, [...(this.early.get(x) ?? []), t]);
    else if (y !== this.data.at(x)) this.clashes[e] = Math.min(this.clashes[e], t);
  }
}

export type Taste = 'least' | 'largest';

/** Stands in for A. It rests on the declared fact that a program halts within `patience` steps or never. */
export class DeclaredOracle {
  private readonly matches: Matches;

  constructor(
    machine: Machine,
    private readonly patience: number,
    private readonly taste: Taste,
  ) {
    this.matches = new Matches(machine);
  }

  /** Some d ≤ bound that extends the data. If there is none, it says `bound`, and the learner cannot tell. */
  *choose(data: Sequence, bound: number): Work<{ d: number; fits: boolean }> {
    const candidates = upTo(bound + 1);
    for (const d of this.taste === 'least' ? candidates : candidates.reverse())
      if (yield* this.matches.of(d).reaches(data, this.patience)) return { d, fits: true };
    return { d: bound, fits: false };
  }
}
