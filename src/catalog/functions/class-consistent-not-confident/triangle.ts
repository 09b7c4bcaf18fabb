// The stage construction of θ = φ_{g(d)}. Stage s reveals input s, so the visible cells form a triangle.
import { Computation, countWhile, Halting, pair, template, unpair } from '../../../kit/mathematics';
import type { Machine, Nat, PeriodicSequence, Term, Work } from '../../../kit/mathematics';

export const inputOf = (column: number, row: number): number => pair(column, row) + 1;

export const cellOf = (x: number): [column: number, row: number] => unpair(x - 1);

/** The shelf, and then the counter programs: a list of all programs that no learner's claims can change. */
export const rivalOf = ({ shelfSize }: Machine, column: number): number =>
  column < shelfSize ? column : shelfSize + 3 + 4 * (column - shelfSize);

interface Column {
  readonly i: number;
  /** The marker's row. */
  row: number;
  /** The highest visible row. */
  top: number;
  /** The rows of the visible cells that have no value, ascending. The array is replaced, never changed. */
  blanks: readonly number[];
  /** The column's program has answered under the marker. */
  answered: boolean;
  /** Its program, if that is a counter program, and the run of it under the marker. */
  readonly counter: Term | undefined;
  attempt: Computation | undefined;
}

export interface Write {
  column: number;
  row: number;
  value: number;
  /** It contradicts the column's program. */
  diagonal: boolean;
}

export interface Move {
  column: number;
  from: number;
  to: number;
  /** The gaps of W_d at or below the row that it left. If there were enough, a lower marker pushed it. */
  gaps: number;
}

function* resumed(attempt: Computation, steps: number): Work<Nat | undefined> {
  yield new Halting(attempt, steps);
  return attempt.haltedAt <= steps ? (attempt.result as Nat) : undefined;
}

export class Triangle {
  stage = 0;
  readonly columns: Column[] = [];
  /** θ so far, by input. */
  readonly values: (number | undefined)[];
  /** The rows in use that lie outside W_d so far, ascending. */
  readonly gaps: number[] = [];
  /** The columns whose marker is visible, ascending. A stage can change no other. */
  private readonly awake: Column[] = [];
  private listed = 0;

  /** Stage s gives W_d s steps, and each program `pace` · ⌈√s⌉. */
  constructor(
    private readonly machine: Machine,
    d: number,
    private readonly pace: number,
  ) {
    this.values = [d];
  }

  /** One stage. The moves are in order of column. */
  *advance(): Work<{ writes: Write[]; moves: Move[] }> {
    const stage = ++this.stage;
    this.reveal(...cellOf(stage));
    yield* this.updateGaps();
    const [writes, moves]: [Write[], Move[]] = [[], []];
    for (const column of this.awake) {
      const { i, row } = column;
      for (const blank of column.blanks) if (blank !== row) writes.push(this.write(column, blank, 0, false));
      if (!column.answered) {
        const answer = yield* this.ask(column, this.pace * Math.ceil(Math.sqrt(stage)));
        column.answered = answer !== undefined;
        if (answer === 0 || answer === 1) writes.push(this.write(column, row, 1 - answer, true));
      }
      const hasEnoughGaps = i === 0 || this.gaps[i - 1] <= row;
      if (moves.length === 0 && hasEnoughGaps) continue;
      const gaps = countWhile(this.gaps.length, (k) => this.gaps[k] <= row);
      column.row = column.top + 1;
      column.answered = false;
      column.attempt = undefined;
      moves.push({ column: i, from: row, to: column.row, gaps });
    }
    // All columns from the least mover on have moved.
    this.awake.length -= moves.length;
    return { writes, moves };
  }

  /** What the column's program gives under the marker in that many steps. */
  private ask(column: Column, steps: number): Work<Nat | undefined> {
    const { machine } = this;
    const [rival, x] = [rivalOf(machine, column.i), inputOf(column.i, column.row)];
    if (!column.counter) return machine.phi(rival, x, steps);
    // φ would keep every run that a marker leaves behind, and there is one for almost every cell.
    column.attempt ??= new Computation(column.counter.compute!(x, machine, rival));
    return resumed(column.attempt, steps);
  }

  private open(i: number): Column {
    const { machine } = this;
    const counter = i < machine.shelfSize ? undefined : machine.peek(rivalOf(machine, i));
    return { i, row: 0, top: 0, blanks: [], answered: false, counter, attempt: undefined };
  }

  private reveal(i: number, row: number): void {
    const column = (this.columns[i] ??= this.open(i));
    column.top = row;
    column.blanks = [...column.blanks, row];
    this.values.push(undefined);
    const { awake } = this;
    if (column.row === row)
      awake.splice(
        countWhile(awake.length, (k) => awake[k].i < i),
        0,
        column,
      );
    // The first cell of column i opens the diagonal that ends in row i.
    if (row === 0) this.gaps.push(i);
  }

  private *updateGaps(): Work {
    const { gaps } = this;
    const listed = yield* this.machine.W(this.values[0]!, this.stage);
    if (gaps.length > 0 && listed.has(gaps.at(-1)!)) gaps.pop();
    for (; this.listed < listed.size; this.listed++) {
      const member = listed.at(this.listed);
      if (member <= gaps.at(-1)! && gaps.includes(Number(member)))
        gaps.splice(gaps.indexOf(Number(member)), 1);
    }
  }

  private write(column: Column, row: number, value: number, diagonal: boolean): Write {
    column.blanks = column.blanks.filter((blank) => blank !== row);
    this.values[inputOf(column.i, row)] = value;
    return { column: column.i, row, value, diagonal };
  }
}

export const theta = template('triangle θ', (d: number, pace: number) => ({
  name: () => 'θ',
  about: `Gives ${d} at 0, and runs the stages of the marker construction for W_${d}.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    ledger.write(0, d);
    for (const triangle = new Triangle(machine, d, pace); ;)
      for (const { column, row, value } of (yield* triangle.advance()).writes)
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
