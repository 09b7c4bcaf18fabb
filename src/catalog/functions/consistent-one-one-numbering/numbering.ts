import type { Learner, Machine, Sequence, Work } from '../../../kit/mathematics';
import { kept } from './learner';

/** After this many, a row is opened only for a guess that has come back. */
export const FREE_ROWS = 24;
/** After this many, only for one that keeps recurring. */
export const MOST_ROWS = 48;

export interface Row {
  a: number;
  along: number;
  /** ψ's index in φ. */
  index: number;
  /** ψ so far. */
  values: Sequence;
  /** Its place in the numbering, once it has a value. */
  place?: number;
  steps: number;
}

/** The rows ψ_a that have been opened, each run a little further at every stage. */
export class Numbering {
  readonly rows: Row[] = [];
  private readonly offered = new Set<string>();
  private listed = 0;

  constructor(
    private readonly machine: Machine,
    private readonly learner: Learner,
  ) {}

  /** How many of the rows asked for have not been opened. */
  get leftOut(): number {
    return this.offered.size - this.rows.length;
  }

  /** Opens a row, unless it is open already or there is no room. There is always room for a guess that recurs. */
  offer(a: number, along: number, isRecurring = () => false): void {
    const { rows, machine, offered } = this;
    const isBack = offered.has(`${a} ${along}`);
    offered.add(`${a} ${along}`);
    if (rows.some((row) => row.a === a && row.along === along)) return;
    if (rows.length >= (isBack ? MOST_ROWS : FREE_ROWS) && !(isBack && isRecurring())) return;
    rows.push({
      a,
      along,
      index: machine.claim(kept(this.learner, a, along)),
      values: machine.empty,
      steps: 0,
    });
  }

  /** Gives a row more steps, and returns whether it has grown. */
  *grow(row: Row, steps: number): Work<boolean> {
    const { size } = yield* this.machine.W(row.index, (row.steps += steps));
    if (size === row.values.length) return false;
    while (row.values.length < size)
      row.values = row.values.append(Number(yield* this.machine.phi(row.index, row.values.length)));
    row.place ??= this.listed++;
    return true;
  }
}
