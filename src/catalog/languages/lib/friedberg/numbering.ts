import { Column, Computation, countWhile, pairNat, successor, upTo } from '../../../../kit/mathematics';
import type { Ledger, Machine, Nat, Work } from '../../../../kit/mathematics';
import { hashOf, hashWith, oddSets, UsedSets } from './odd-sets';
import { Rivalry } from './rivalry';
import { copyPlace, EvenCopy, FriedbergRow, ownPlace, RowProgram, type Numbered } from './rows';

/** By stage s each program has been run for this many times s + 1 steps. */
export const STEPS_PER_STAGE = 200;

/** How many programs take part at stage s: one more each stage while the shelf lasts, and then one at each doubling. */
const admitted = (s: number, shelf: number): number => Math.min(s + 1, shelf + 32 - Math.clz32(s >> 3));

/** One program at the end of a stage. */
export interface ProgramAtStage {
  readonly source: EvenCopy;
  /** The size of A_e, and its new members. */
  readonly size: number;
  readonly added: readonly Nat[];
  readonly follower: FriedbergRow;
  /** A member that is held back for want of a partner. */
  readonly held?: Nat;
  /** The follower before was released in this stage, because A_e agreed with this rival below a new record. */
  readonly release?: { rival: number; length: number };
}

export interface NumberingStage {
  readonly s: number;
  readonly programs: readonly ProgramAtStage[];
  /** The odd-size sets that were looked up, and given a row if they had none. */
  readonly listed: readonly FriedbergRow[];
  /** How many rows exist. */
  readonly rows: number;
}

/** A program that has been admitted, as the construction holds it. */
interface Participant {
  source: EvenCopy;
  hash: number;
  follower: FriedbergRow;
  /** Agreement with each earlier program. */
  rivals: Rivalry[];
  /** The member that is held back for want of a partner, and for how many stages. */
  held?: { member: Nat; stages: number };
  /** Lies past every place that the program has listed, or that its followers have gained. */
  spare: Nat;
}

const NOTES = 6;
/** In bytes: a member of a copy. */
const MEMBER = 20;

const MOST_SHOWN = 9;

/** The programs of the shelf, or the first few if it is empty. A long shelf ends in the target, which keeps a place. */
export function shownPrograms(programs: readonly ProgramAtStage[], shelfSize: number): ProgramAtStage[] {
  const shelved = programs.slice(0, shelfSize || MOST_SHOWN);
  return shelved.length > MOST_SHOWN ? [...shelved.slice(0, MOST_SHOWN - 1), shelved.at(-1)!] : shelved;
}

const built = new WeakMap<Machine, Partial<Record<Numbered, Friedberg>>>();

/**
 * A one-one numbering over a machine's φ. It is a computation of its own that writes a log,
 * so it never depends on a text, and each row is a program that reads that log.
 */
export class Friedberg {
  readonly rows: FriedbergRow[] = [];
  /** For each stage: when it ended, how many rows it left, and where its part of `notes` starts. */
  private readonly times: number[] = [];
  private readonly rowCounts = new Column();
  private readonly starts = new Column();
  /** For each stage: how many programs took part, `NOTES` numbers for each, and the rows that were listed. */
  private readonly notes = new Column();
  private readonly programs: Participant[] = [];
  private readonly used = new UsedSets();
  private readonly writer = new Computation(this.build());
  private readonly log: Ledger & { index: number };

  private constructor(
    private readonly machine: Machine,
    readonly numbered: Numbered,
  ) {
    this.log = machine.claimWritten(this.writer, `Friedberg ${numbered}`, {
      name: () => 'the numbering’s log',
      about: 'Runs the construction of the Friedberg numbering, and records which row gets which member.',
      reading: 'function',
    });
  }

  static of(machine: Machine, numbered: Numbered): Friedberg {
    const known = built.get(machine) ?? built.set(machine, {}).get(machine)!;
    return (known[numbered] ??= new Friedberg(machine, numbered));
  }

  /** The row that an index of φ names. Rows claim their indices in order. */
  rowOf(index: number): FriedbergRow | undefined {
    const row = this.rows[countWhile(this.rows.length, (i) => this.rows[i].index < index)];
    return row?.index === index ? row : undefined;
  }

  *stage(s: number): Work<NumberingStage> {
    yield { source: this.writer, bound: Infinity, readyAt: () => this.times[s] ?? Infinity };
    const start = this.starts.at(s);
    const end = s + 1 < this.starts.length ? this.starts.at(s + 1) : this.notes.length;
    const first = start + 1 + NOTES * this.notes.at(start);
    const listed = upTo(end - first).map((k) => this.rows[this.notes.at(first + k)]);
    return { s, programs: this.programsAt(s), listed, rows: this.rowCounts.at(s) };
  }

  /** The programs at the end of a stage that has been built. */
  programsAt(s: number): ProgramAtStage[] {
    const start = this.starts.at(s);
    return upTo(this.notes.at(start)).map((e) => {
      const note = (k: number) => this.notes.at(start + 1 + NOTES * e + k);
      const { source, held } = this.programs[e];
      const [size, rival] = [note(0), note(4)];
      return {
        source,
        size,
        added: source.members.slice(size - note(1), size),
        follower: this.rows[note(2)],
        // What is held back is the next member to be copied.
        held: note(3) ? (source.members[size] ?? held!.member) : undefined,
        release: rival < 0 ? undefined : { rival, length: note(5) },
      };
    });
  }

  private *build(): Work {
    const { programs } = this;
    const odd = oddSets(this.numbered);
    for (let s = 0; ; s++, yield) {
      while (programs.length < admitted(s, this.machine.shelfSize)) this.admit();
      const added: Nat[][] = [];
      for (const program of programs) added.push(yield* this.copyPair(program, STEPS_PER_STAGE * (s + 1)));

      const ended = programs.flatMap((program, e) => {
        const rival = program.rivals.map((agreement) => agreement.improves(s)).indexOf(true);
        if (rival >= 0) this.release(program);
        const { source, follower, rivals, held } = program;
        const length = rival < 0 ? 0 : rivals[rival].record;
        return [source.members.length, added[e].length, follower.i, held ? 1 : 0, rival, length];
      });

      // Binary order alone would take 2^19 stages to reach {20}. Waiting as long as the set is large keeps this linear.
      const stalled = programs.filter(({ source, held }) => held?.stages === source.members.length + 1);
      const sets = [
        odd.next().value,
        ...stalled.map(({ source, held }) => [...source.members, held!.member]),
      ];
      const listed = sets.map((members) => this.used.find(members) ?? this.list(members));
      const notes = [programs.length, ...ended, ...listed.map(({ i }) => i)];
      this.starts.push(this.notes.length);
      for (const note of notes) this.notes.push(note);
      this.machine.memory.book(4 * notes.length + 20);
      this.rowCounts.push(this.rows.length);
      this.times.push(this.writer.process!.clock);
    }
  }

  private admit(): void {
    const source = new EvenCopy(this.programs.length);
    const rivals = this.programs.map((earlier) => new Rivalry(source, earlier.source));
    this.programs.push({ source, hash: 0, follower: this.open(source), rivals, spare: 0 });
  }

  /** Adds the program's next two members to A_e, if it has listed both within `steps`. */
  private *copyPair(program: Participant, steps: number): Work<Nat[]> {
    const { source, follower } = program;
    const first = program.held?.member ?? (yield* this.member(program, source.members.length, steps));
    if (first === undefined) return [];
    const second = yield* this.member(program, source.members.length + 1, steps);
    program.held =
      second === undefined ? { member: first, stages: (program.held?.stages ?? 0) + 1 } : undefined;
    if (second === undefined) return [];
    for (const x of [first, second]) {
      source.push(x);
      program.hash = hashWith(program.hash, x);
      this.write(copyPlace(source.e, x), follower.i);
      for (const agreement of program.rivals) agreement.note(x);
      for (const later of this.programs.slice(source.e + 1)) later.rivals[source.e].note(x);
    }
    this.machine.memory.book(2 * MEMBER);
    return [first, second];
  }

  private *member(program: Participant, k: number, steps: number): Work<Nat | undefined> {
    const { e } = program.source;
    const x = yield* this.machine.member(e, k, steps);
    if (x === undefined) return undefined;
    if (x >= program.spare) program.spare = successor(x);
    return this.numbered === 'sets' ? x : pairNat(x, (yield* this.machine.phi(e, x))!);
  }

  /** Freezes the follower as an unused set of odd size, and opens a new one. */
  private release(program: Participant): void {
    const { source, follower } = program;
    let extra: Nat;
    do {
      extra = this.numbered === 'sets' ? program.spare : pairNat(program.spare, 0);
      program.spare = successor(program.spare);
    } while (this.used.mayHave(hashWith(program.hash, extra)));
    this.freeze(follower, source.members.length, [extra], hashWith(program.hash, extra));
    program.follower = this.open(source, follower);
  }

  private list(members: readonly Nat[]): FriedbergRow {
    const row = this.open(members);
    this.freeze(row, 0, members, hashOf(members));
    return row;
  }

  private open(origin: EvenCopy | readonly Nat[], previous?: FriedbergRow): FriedbergRow {
    const i = this.rows.length;
    const source = origin instanceof EvenCopy ? origin : undefined;
    const index = this.machine.claim(
      new RowProgram(this.numbered, this.log.index, i, origin instanceof EvenCopy ? origin.e : origin),
    );
    this.rows.push(new FriedbergRow(i, index, this.times.length, source, previous));
    return this.rows[i];
  }

  private freeze(row: FriedbergRow, copied: number, own: readonly Nat[], hash: number): void {
    row.freeze(copied, own);
    for (const x of own) this.write(ownPlace(row.i, x), 0);
    this.used.add(hash, row);
  }

  private write(place: Nat, value: number): void {
    // A scratch machine replays the run's log, and must not add to it.
    if (this.log.writer === this.writer) this.log.write(place, value);
  }
}
