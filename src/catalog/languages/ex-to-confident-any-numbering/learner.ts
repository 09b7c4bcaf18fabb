import {
  advanced,
  alphabetOf,
  aside,
  conjecture,
  Examiner,
  GrowingSet,
  OPPONENT,
  pairNat,
  PAUSE,
  Probes,
  step,
  template,
} from '../../../kit/mathematics';
import type { Alphabet, Learner, OnText, Sequence, Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';

/** The index of a program that halts on ⟨e, x⟩ iff x ∈ L_e. It is the whole shelf. */
export const FAMILY = 0;
/** The probes that a marker gets in each stage. */
const PROBES = 4;
/** The steps that a stage gives each question "is x in L_e?". */
const STEPS_PER_QUESTION = 20;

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
export class FamilyRow {
  readonly members = new GrowingSet();
  /** A string of data on which M changes its mind after the marker. */
  objection: number[] | undefined;
  /** The strings to try after the marker: over L_e, and over the data. */
  overMembers = new Probes();
  overData = new Probes();

  constructor(
    readonly e: number,
    public marker: Sequence,
  ) {}

  moveMarker(marker: Sequence): void {
    this.marker = marker;
    this.objection = undefined;
    this.overMembers = new Probes();
    this.overData = new Probes();
  }

  isMarkerIn(content: GrowingSet): boolean {
    return this.marker.items().every((x) => x === PAUSE || content.has(x));
  }
}

/** The learner P, which follows M′. It outputs only indices of the L_e. */
export function* learner({ text, machine }: OnText, explanatory: Learner) {
  const alongText = explanatory.start(machine);
  const M = new Examiner(explanatory, machine);
  const content = new GrowingSet();
  const rows: FamilyRow[] = [];

  /** A string over the alphabet that changes M's mind after the marker, if one of the next few does. */
  function* mindChange(marker: Sequence, probes: Probes, alphabet: Alphabet): Work<number[] | undefined> {
    const guess = yield* M.ask(marker);
    for (let i = 0; i < PROBES; i++) {
      const probe = probes.next(alphabet);
      if ((yield* M.ask(marker.concat(probe))) !== guess) return probe;
    }
    return undefined;
  }

  /** Lists more of L_e, and extends the marker if M can be made to change its mind within it. */
  function* slide(row: FamilyRow, s: number): Work<boolean> {
    const { members } = row;
    const end = reachAt(s + 1);
    if (members.size === 0 || end > reachAt(s))
      for (let x = 0; x < end; x++) {
        if (members.has(x)) continue;
        const value = yield* machine.phi(FAMILY, pairNat(row.e, x), STEPS_PER_QUESTION * end);
        if (value !== undefined) members.add(x);
      }
    const alphabet = alphabetOf(members.members);
    const change = yield* mindChange(row.marker, row.overMembers, alphabet);
    if (change) row.moveMarker(advanced(row.marker.concat(change), alphabet));
    return change !== undefined;
  }

  /** The first row that fits the data, and those before it that the data have only now ruled out. */
  function* firstFitting() {
    const objected: FamilyRow[] = [];
    for (const row of rows) {
      if (row.objection || !row.isMarkerIn(content)) continue;
      row.objection = yield* mindChange(row.marker, row.overData, alphabetOf(content.members));
      if (!row.objection) return { fitting: row, objected };
      objected.push(row);
    }
    return { fitting: undefined, objected };
  }

  for (let s = 0, before = 0; ; s++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    // P never uses M's conjecture on the text itself. It is made for comparison.
    yield conjecture(yield* alongText.next(datum), OPPONENT);

    while (rows.length < rowsAt(s)) rows.push(new FamilyRow(rows.length, machine.empty.append(PAUSE)));
    const moved: FamilyRow[] = [];
    for (const row of rows) if (yield* slide(row, s)) moved.push(row);
    const { fitting, objected } = yield* firstFitting();
    yield aside('searched', { rows, content, moved, fitting });
    if (moved.length > 0)
      yield step('slide', { e: moved[0].e, marker: moved[0].marker, others: moved.length - 1 });
    for (const { e, objection } of objected) yield step('object', { e, objection: objection! });

    const choice = fitting?.e ?? 0;
    yield step('choose', { e: fitting?.e });

    const changed = choice !== before;
    const index = machine.claim(memberOfFamily(FAMILY, changed ? 0 : choice));
    yield conjecture(index);
    yield step('output', { changed, index });
    before = choice;
  }
}
