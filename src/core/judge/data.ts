import type { Tape } from '../channels/tape';
import { PAUSE } from '../machine/sequence';
import type { Opening } from '../machine/term';
import { unpair } from '../numbers';
import { unlabelled } from '../texts/spelling';
import { Column } from '../trace/column';

/** What the tape says of the target, each fact once: a member of a set, or a function's value at a place. */
export class Data {
  /** For a function read in order, the i-th fact is about place i. */
  readonly inOrder: boolean;
  /** The data as a learner would log them: members of a set, values of a function, or codes of pairs. */
  private readonly log: number[] = [];
  /** By place. An array, since the places of most texts are dense, and the engine makes a map of it if they are not. */
  private readonly positions: number[] = [];
  private readonly steps = new Column();
  private readonly reaches = new Column();
  private readonly copies = new WeakMap<readonly number[], number>();
  private read = 0;

  /** Without a tape there are no data. Of an informant's, these are the members, or with `outside` the others. */
  constructor(
    private readonly tape: Tape | undefined,
    private readonly isSet: boolean,
    private readonly outside = false,
  ) {
    this.inOrder = !isSet && !tape?.pairs;
  }

  /** How many facts had been read at a step. A caller that goes from step to step passes its last answer. */
  lengthAt(step: number, atLeast?: number): number {
    this.catchUp();
    const { steps } = this;
    if (atLeast === undefined) return steps.countUpTo(step);
    while (atLeast < steps.length && steps.at(atLeast) <= step) atLeast++;
    return atLeast;
  }

  placeAt(position: number): number {
    return this.inOrder ? position : this.isSet ? this.log[position] : unpair(this.log[position])[0];
  }

  valueAt(position: number): number {
    return this.inOrder ? this.log[position] : this.isSet ? 0 : unpair(this.log[position])[1];
  }

  /** The position of the fact about x, if the run has read one. */
  positionOf(x: number): number | undefined {
    this.catchUp();
    return this.inOrder ? (x < this.log.length ? x : undefined) : this.positions[x];
  }

  /** One more than the greatest place among the first `length` facts. */
  reach(length: number): number {
    return this.inOrder || length === 0 ? length : this.reaches.at(length - 1);
  }

  /** How many of the items that a table has logged are the first data. A log that many hypotheses share is read once. */
  copiedIn({ log, logged: size, pairs = false }: Opening): number {
    if (pairs !== (!this.isSet && !this.inOrder)) return 0;
    this.catchUp();
    let copied = this.copies.get(log) ?? 0;
    if (copied >= size) return size;
    while (copied < size && log[copied] === this.log[copied]) copied++;
    if (copied > 0) this.copies.set(log, copied);
    return Math.min(copied, size);
  }

  private catchUp(): void {
    const { tape, isSet, positions, log } = this;
    for (; tape && this.read < tape.written; this.read++) {
      let datum = tape.cell(this.read);
      if (datum === PAUSE) continue;
      if (tape.spelling.labels) {
        const { x, isIn } = unlabelled(datum);
        if (isIn === this.outside) continue;
        datum = x;
      }
      if (!this.inOrder) {
        const x = isSet ? datum : unpair(datum)[0];
        const known = positions[x];
        if (known !== undefined && log[known] === datum) continue;
        if (known === undefined) positions[x] = log.length;
        this.reaches.push(Math.max(x + 1, this.reach(log.length)));
      }
      log.push(datum);
      this.steps.push(tape.stepOf(this.read));
    }
  }
}
