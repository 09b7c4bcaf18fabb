// The movable markers of Theorem 32, proof 2, and the partial function θ that they build.
import { pair, template, unpair } from '../../../kit/mathematics';
import type { Enumerated, Machine, Nat, Term, Work } from '../../../kit/mathematics';

/** One column of θ, with its marker. Columns never affect each other. */
export class MarkerColumn {
  row = 0;
  /** The rows below this have been filled. */
  private filled = 0;
  /** A row that the marker left blank, to be filled at the next stage. */
  private vacated: number | undefined;
  /** Whether the marker's cell has a value. */
  private written = false;
  /** The rows that the printed test has kept blank. */
  private readonly spared = new Set<number>();

  constructor(
    readonly i: number,
    private readonly d: number,
  ) {}

  /** The input of θ that the cell in that row stands for. */
  inputAt(row: number): number {
    return pair(this.i, row) + this.d + 1;
  }

  /** The input that the marker stands on. */
  get input(): number {
    return this.inputAt(this.row);
  }

  /** Writes 0 in the blank cells of rows 0 … top but the marker's, and returns those rows. */
  fill(top: number): number[] {
    const rows = this.vacated === undefined ? [] : [this.vacated];
    this.vacated = undefined;
    for (; this.filled <= top; this.filled++) if (this.filled !== this.row) rows.push(this.filled);
    return rows;
  }

  /** The same with the printed test: a cell on which φ_i has halted gets no 0. */
  *fillWhereSilent(top: number, machine: Machine, steps: number): Work<number[]> {
    const rows = this.fill(top);
    for (const row of rows)
      if ((yield* machine.phi(this.i, this.inputAt(row), steps)) !== undefined) this.spared.add(row);
    return rows.filter((row) => !this.spared.has(row));
  }

  /** If the marker's cell is blank and φ_i has answered there, the cell is spent. Returns that answer. */
  *diagonalise(machine: Machine, steps: number): Work<Nat | undefined> {
    const answer = this.written ? undefined : yield* machine.phi(this.i, this.input, steps);
    this.written ||= answer !== undefined;
    return answer;
  }

  /** Whether the marker is on a cell that already holds a value. */
  get spent(): boolean {
    return this.written;
  }

  move(row: number): void {
    if (!this.written) this.vacated = this.row;
    this.written = row < this.filled && !this.spared.has(row);
    this.row = row;
  }
}

/** The first few numbers outside an r.e. set as it is enumerated. */
export class Gaps {
  /** Ascending. */
  readonly first: number[] = [];
  private next = 0;

  constructor(private readonly wanted: number) {}

  update(listed: Enumerated): void {
    const { first } = this;
    first.splice(0, first.length, ...first.filter((x) => !listed.has(x)));
    for (; first.length < this.wanted; this.next++) if (!listed.has(this.next)) first.push(this.next);
  }

  /** How many of 0 … row lie outside the set, counting no further than `wanted`. */
  upTo(row: number): number {
    return this.first.filter((x) => x <= row).length;
  }
}

export const otherBit = (answer: Nat): number => (answer === 0 ? 1 : 0);

/** It runs the column of its input until that cell is written. */
const thetaProgram = (
  d: number,
  overshoot: number,
  stepsPerStage: number,
  isTested: boolean,
): Omit<Term, 'key'> => ({
  name: () => 'θ',
  about: 'Runs the stages for one column until the cell asked for has a value.',
  reading: 'function',
  *compute(x, machine) {
    if (x <= d || x > 2 ** 40) return undefined;
    const [i, row] = unpair(Number(x) - d - 1);
    const column = new MarkerColumn(i, d);
    const gaps = new Gaps(i);
    for (let t = i; ; t++) {
      yield t;
      const top = t + overshoot;
      const zeros = isTested
        ? yield* column.fillWhereSilent(top, machine, t * stepsPerStage)
        : column.fill(top);
      if (zeros.includes(row)) return 0;
      const answer = yield* column.diagonalise(machine, t * stepsPerStage);
      if (answer !== undefined && column.row === row) return otherBit(answer);
      gaps.update(yield* machine.W(d, t * stepsPerStage));
      if (gaps.upTo(column.row) < i) column.move(t + 1);
    }
  },
});

/** θ = φ_{g(d)} as a program. */
export const theta = template('markers θ', (d: number, overshoot: number, stepsPerStage: number) =>
  thetaProgram(d, overshoot, stepsPerStage, false),
);

/** The same under the whole printed rule, with its test. */
export const testedTheta = template('tested markers θ', (d: number, stepsPerStage: number) =>
  thetaProgram(d, 1, stepsPerStage, true),
);
