import {
  advanced,
  alphabetOf,
  Examiner,
  GrowingSet,
  pairNat,
  PAUSE,
  Probes,
  template,
} from '../../../kit/mathematics';
import type { Alphabet, Learner, Machine, Sequence, Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';

/** The probes that a marker gets in each stage. */
const PROBES = 4;
/** The steps that a stage gives each question "is x in L_e?". */
const STEPS = 20;

/** L_e = {x : φ_family(⟨e, x⟩) halts}. Each e has one such index, so these indices stand for the numbering. */
export const memberOfFamily = template('family member', (family: number, e: number) => ({
  name: () => `L${subscript(e)}`,
  about: `Set number ${e} of the family that program ${family} describes.`,
  reading: 'set',
  compute: (x, machine) => machine.phi(family, pairNat(e, x)),
}));

/** How many sets of the family have a row at stage s, and how far they are listed. */
export const rowsAt = (s: number): number => 2 + Math.floor(2 * Math.sqrt(s));
const reachAt = (s: number): number => 8 + Math.floor(4 * Math.sqrt(s));

export const stageOfRow = (e: number): number => Math.ceil((Math.max(0, e - 1) / 2) ** 2);

/** One set of the family, and the string that may be a locking sequence for it. */
export class Row {
  readonly members = new GrowingSet();
  /** A string of data on which M changes its mind after the marker. */
  objection: number[] | undefined;
  inside = new Probes();
  outside = new Probes();

  constructor(
    readonly e: number,
    public marker: Sequence,
  ) {}
}

export interface Round {
  /** The rows whose marker moved, and those that the data have just ruled out. */
  moved: Row[];
  objected: Row[];
  /** The first row that fits the data. */
  fitting: Row | undefined;
  /** N's choice, and what P outputs: places in the family. */
  choice: number;
  output: number;
}

/** The learners N and P of Theorem 24. */
export class Translator {
  readonly rows: Row[] = [];
  readonly content = new GrowingSet();
  private readonly examiner: Examiner;
  private stage = 0;
  private choice = 0;

  constructor(
    private readonly machine: Machine,
    learner: Learner,
    private readonly family: number,
  ) {
    this.examiner = new Examiner(learner, machine);
  }

  isSeen({ marker }: Row): boolean {
    return marker.items().every((x) => x === PAUSE || this.content.has(x));
  }

  *next(datum: number): Work<Round> {
    const { rows } = this;
    if (datum !== PAUSE) this.content.add(datum);
    while (rows.length < rowsAt(this.stage))
      rows.push(new Row(rows.length, this.machine.empty.append(PAUSE)));
    this.stage++;
    const moved: Row[] = [];
    for (const row of rows) if (yield* this.slide(row)) moved.push(row);
    const objected: Row[] = [];
    let fitting: Row | undefined;
    for (const row of rows) {
      if (row.objection || !this.isSeen(row)) continue;
      row.objection = yield* this.mindChange(row.marker, row.outside, alphabetOf(this.content.members));
      if (row.objection) objected.push(row);
      else if ((fitting = row)) break;
    }
    const [before, choice] = [this.choice, (this.choice = fitting?.e ?? 0)];
    return { moved, objected, fitting, choice, output: choice === before ? choice : 0 };
  }

  /** Lists more of L_e, and extends the marker if M can be made to change its mind within it. */
  private *slide(row: Row): Work<boolean> {
    const { members } = row;
    if (members.size === 0 || reachAt(this.stage) > reachAt(this.stage - 1))
      for (let x = 0; x < reachAt(this.stage); x++) {
        if (members.has(x)) continue;
        const value = yield* this.machine.phi(this.family, pairNat(row.e, x), STEPS * reachAt(this.stage));
        if (value !== undefined) members.add(x);
      }
    const alphabet = alphabetOf(members.members);
    const change = yield* this.mindChange(row.marker, row.inside, alphabet);
    if (!change) return false;
    const marker = advanced(row.marker.concat(change), alphabet);
    Object.assign(row, {
      marker,
      objection: undefined,
      inside: new Probes(),
      outside: new Probes(),
    });
    return true;
  }

  private *mindChange(marker: Sequence, probes: Probes, alphabet: Alphabet): Work<number[] | undefined> {
    const conjecture = yield* this.examiner.ask(marker);
    for (let i = 0; i < PROBES; i++) {
      const probe = probes.next(alphabet);
      if ((yield* this.examiner.ask(marker.concat(probe))) !== conjecture) return probe;
    }
    return undefined;
  }
}

/** Theorem 24. `family` is the index of a program that halts on ⟨e, x⟩ iff x ∈ L_e. Only indices of the L_e are output. */
export function inOwnNumbering(explanatory: Learner, family: number): Learner {
  return {
    key: `inOwnNumbering(${explanatory.key}, ${family})`,
    start(machine) {
      const translator = new Translator(machine, explanatory, family);
      return {
        *next(datum) {
          return machine.claim(memberOfFamily(family, (yield* translator.next(datum)).output));
        },
      };
    },
  };
}
