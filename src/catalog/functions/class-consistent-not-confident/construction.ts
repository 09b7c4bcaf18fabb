// The stage construction of θ = φ_{g(d)}. Stage s reveals input s, so the visible cells form a triangle.
import { Computation, countWhile, Halting, pair, template, unpair } from '../../../kit/mathematics';
import type { Machine, Nat, PeriodicSequence, Term, Work } from '../../../kit/mathematics';

export const inputOf = (column: number, row: number): number => pair(column, row) + 1;

export const cellOf = (x: number): [column: number, row: number] => unpair(x - 1);

/** The program that a column plays against: the shelf, and then the counter programs, which no claim can change. */
export const rivalOf = (machine: Machine, column: number): number =>
  column < machine.shelfSize ? column : machine.reservedIndex(column - machine.shelfSize);

interface MarkedColumn {
  readonly i: number;
  /** The marker's row. */
  row: number;
  /** The highest visible row. The marker is visible unless it is above that. */
  top: number;
  /** The rows of the visible cells that have no value, ascending. The array is replaced, never changed. */
  blanks: readonly number[];
  /** Whether the rival has answered under the marker. */
  answered: boolean;
  /** The rival, if it is a counter program, and its run under the marker. */
  readonly counter: Term | undefined;
  attempt: Computation | undefined;
}

export interface FilledCell {
  column: number;
  row: number;
  value: number;
  /** Whether it contradicts the column's rival. */
  diagonal: boolean;
}

export interface MarkerLift {
  column: number;
  from: number;
  to: number;
  /** The gaps of W_d at or below the row that it left. If there were enough, a lower marker pushed it. */
  gaps: number;
}

/** What one stage has done, in order of column. */
export interface TriangleStage {
  filled: FilledCell[];
  lifts: MarkerLift[];
}

function* resumed(attempt: Computation, steps: number): Work<Nat | undefined> {
  yield new Halting(attempt, steps);
  return attempt.haltedAt <= steps ? (attempt.result as Nat) : undefined;
}

/** θ and its markers after some stages. θ's own program and the learner each run a copy. */
export class Triangle {
  stage = 0;
  readonly columns: MarkedColumn[] = [];
  /** θ so far, by input. */
  readonly values: (number | undefined)[];
  /** The rows in use that lie outside W_d so far, ascending. */
  readonly gaps: number[] = [];
  /** The columns whose marker is visible, ascending. A stage can change no other. */
  private readonly awake: MarkedColumn[] = [];
  /** How many members of W_d have been struck from the gaps. */
  private listed = 0;

  /** Stage s gives W_d s steps, and each rival `pace` · ⌈√s⌉. */
  constructor(
    private readonly machine: Machine,
    private readonly d: number,
    private readonly pace: number,
  ) {
    this.values = [d];
  }

  /** One stage. */
  *advance(): Work<TriangleStage> {
    const s = ++this.stage;
    const filled: FilledCell[] = [];
    const lifts: MarkerLift[] = [];
    this.reveal(...cellOf(s));
    yield* this.updateGaps();

    for (const column of this.awake) {
      // The blanks that are not under the marker get 0.
      for (const row of column.blanks) if (row !== column.row) filled.push(this.fill(column, row, 0));

      // If the rival gives a bit under the marker, that cell gets the other bit.
      if (!column.answered) {
        const answer = yield* this.askRival(column, this.pace * Math.ceil(Math.sqrt(s)));
        column.answered = answer !== undefined;
        if (answer === 0 || answer === 1) filled.push(this.fill(column, column.row, 1 - answer));
      }

      // Marker i stays only if it has i gaps up to its row, and no lower marker has moved.
      const hasEnoughGaps = column.i === 0 || this.gaps[column.i - 1] <= column.row;
      if (!hasEnoughGaps || lifts.length > 0) lifts.push(this.lift(column));
    }
    // The markers that moved are the last of those awake, and now lie above the triangle.
    this.awake.length -= lifts.length;
    return { filled, lifts };
  }

  private reveal(i: number, row: number): void {
    const { columns, awake } = this;
    // The first cell of column i opens the diagonal that ends in row i.
    if (row === 0) {
      columns.push(this.newColumn(i));
      this.gaps.push(i);
    }
    const column = columns[i];
    column.top = row;
    column.blanks = [...column.blanks, row];
    this.values.push(undefined);
    if (column.row !== row) return;
    const place = countWhile(awake.length, (k) => awake[k].i < i);
    awake.splice(place, 0, column);
  }

  private newColumn(i: number): MarkedColumn {
    const { machine } = this;
    const counter = i < machine.shelfSize ? undefined : machine.peek(rivalOf(machine, i));
    return { i, row: 0, top: 0, blanks: [], answered: false, counter, attempt: undefined };
  }

  private *updateGaps(): Work {
    const { gaps } = this;
    const listed = yield* this.machine.W(this.d, this.stage);
    // The newest row may have been listed before it came into use.
    if (gaps.length > 0 && listed.has(gaps.at(-1)!)) gaps.pop();
    for (; this.listed < listed.size; this.listed++) {
      const member = listed.at(this.listed);
      if (member <= gaps.at(-1)! && gaps.includes(Number(member)))
        gaps.splice(gaps.indexOf(Number(member)), 1);
    }
  }

  /** What the column's rival gives under the marker in that many steps. */
  private askRival(column: MarkedColumn, steps: number): Work<Nat | undefined> {
    const { machine } = this;
    const [rival, x] = [rivalOf(machine, column.i), inputOf(column.i, column.row)];
    if (!column.counter) return machine.phi(rival, x, steps);
    // φ would keep every run that a marker leaves behind, and there is one for almost every cell.
    column.attempt ??= new Computation(column.counter.compute!(x, machine, rival));
    return resumed(column.attempt, steps);
  }

  private fill(column: MarkedColumn, row: number, value: number): FilledCell {
    column.blanks = column.blanks.filter((blank) => blank !== row);
    this.values[inputOf(column.i, row)] = value;
    return { column: column.i, row, value, diagonal: row === column.row };
  }

  private lift(column: MarkedColumn): MarkerLift {
    const from = column.row;
    column.row = column.top + 1;
    column.answered = false;
    column.attempt = undefined;
    const gaps = countWhile(this.gaps.length, (k) => this.gaps[k] <= from);
    return { column: column.i, from, to: column.row, gaps };
  }
}

export const theta = template('triangle θ', (d: number, pace: number) => ({
  name: () => 'θ',
  about: `Gives ${d} at 0, and runs the stages of the marker construction for W_${d}.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    ledger.write(0, d);
    for (const triangle = new Triangle(machine, d, pace); ;)
      for (const { column, row, value } of (yield* triangle.advance()).filled)
        ledger.write(inputOf(column, row), value);
  },
}));

/**
 * θ, with `filling`'s i-th value in each cell of column i that is still blank `ahead` stages after a climbing
 * marker would have let it be filled. No program can tell the true holes, so this guesses them.
 */
export const completion = template(
  'triangle completion',
  (d: number, pace: number, filling: PeriodicSequence, ahead: number) => ({
    name: () => 'θ with its holes filled',
    about: `Runs the construction more than ${ahead} stages ahead, and fills a cell that is still blank then.`,
    reading: 'function',
    *enumerate(ledger, machine) {
      const triangle = new Triangle(machine, d, pace);
      for (let x = 0; ; x++, yield) {
        while (triangle.values[x] === undefined && triangle.stage < x + 2 * Math.sqrt(x) + ahead)
          yield* triangle.advance();
        ledger.write(x, triangle.values[x] ?? filling.at(cellOf(x)[0]));
      }
    },
  }),
);
