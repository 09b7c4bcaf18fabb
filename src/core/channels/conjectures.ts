import { Returns } from '../judge/returns';
import type { Log } from '../judge/returns';
import { Column } from '../trace/column';
import { History } from '../trace/history';
import { Occurrences } from '../trace/occurrences';
import { Series } from '../trace/series';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';

const LEADERS = 12;
const CHECKPOINT = 256;
/** A hypothesis is grey until it has been output this often. */
const LASTING = 3;

/** What one learner outputs, in order. Row i is its i-th output. */
export class Conjectures extends Channel implements Log<number> {
  /** Stage against index. */
  readonly outputs: Series;
  /** The rows of each index, without idle repeats. */
  readonly occurrences = new Occurrences<number>();
  readonly quotas: History<number, number>;
  readonly idleRows = new Column();
  /** For the rows that answer an earlier datum than the newest: that datum. */
  readonly answered = new Map<number, number>();
  /** The rows at which the index changes. */
  readonly changes = new Column();
  /** Those of them that are changes of mind: leaving “?” is none. */
  retractions = this.changes;
  private readonly returns = new Returns(this);
  /** The most frequent so far, most frequent first, and the same after every `CHECKPOINT` rows. */
  private readonly leading: { index: number; count: number }[] = [];
  private readonly checkpoints: number[][] = [[]];

  /** The channel with the default key is the run's own learner. Give any other a key such as "opponent". */
  constructor(
    trace: Trace,
    key = 'conjectures',
    private readonly isGuess = (_index: number) => true,
  ) {
    super(trace, key);
    this.outputs = new Series(trace);
    this.quotas = new History(trace);
  }

  /** An idle output repeats the last only because nothing is owed. It is drawn apart, and left out of the bars. */
  add(index: number, idle = false, datum?: number): void {
    const row = this.outputs.length;
    if (datum !== undefined) this.answered.set(row, datum);
    if (row > 0 && index !== this.indexAt(row - 1)) this.change(row);
    this.outputs.add(this.trace.stage, index);
    if (idle && row > 0) this.idleRows.push(row);
    else this.promote(index, this.occurrences.add(index, row));
    if ((row + 1) % CHECKPOINT === 0) this.checkpoints.push(this.leading.map((leader) => leader.index));
  }

  /** How often the index is owed: a ghost bar behind its count. */
  quota(index: number, times: number): void {
    this.quotas.set(index, times);
  }

  /** All outputs so far, in order. */
  indices(): number[] {
    return Array.from({ length: this.outputs.length }, (_, row) => this.indexAt(row));
  }

  indexAt(row: number): number {
    return this.outputs.ys.at(row);
  }

  stageAt(row: number): number {
    return this.outputs.xs.at(row);
  }

  /** The row from which the last of the first `length` outputs has stood. */
  lastChange(length: number): number {
    const count = this.changes.countUpTo(length - 1);
    return count === 0 ? 0 : this.changes.at(count - 1);
  }

  /** Among the first `length` outputs: how often it changes its mind, and the stage at which it last did, or else 0. */
  mindChanges(length = this.outputs.length): { mindChanges: number; lastChange: number } {
    const mindChanges = this.retractions.countUpTo(length - 1);
    return {
      mindChanges,
      lastChange: mindChanges === 0 ? 0 : this.stageAt(this.retractions.at(mindChanges - 1)),
    };
  }

  /** The same among some of the rows. */
  mindChangesIn(rows: number[]): ReturnType<Conjectures['mindChanges']> {
    const changes = rows.slice(1).filter((row, i) => {
      const before = this.indexAt(rows[i]);
      return before !== this.indexAt(row) && this.isGuess(before);
    });
    return { mindChanges: changes.length, lastChange: changes.length && this.stageAt(changes.at(-1)!) };
  }

  firstRow(index: number): number {
    return this.occurrences.row(index, 0);
  }

  /** Whether it is output in a row of [from, to). Idle repeats are outputs too. */
  occursIn(index: number, from: number, to: number): boolean {
    return from < to && (this.indexAt(from) === index || this.occurrences.lastRow(index, to) >= from);
  }

  /** The indices that keep recurring in the first `length` rows. */
  recurring(length = this.outputs.length): Generator<number, undefined> {
    return this.returns.recurring(length);
  }

  isIdle(row: number): boolean {
    return this.idleRows.countUpTo(row) > this.idleRows.countUpTo(row - 1);
  }

  /** The most frequent indices of the first `length` rows, at most twelve, most frequent first. */
  leaders(length: number, most = LEADERS): number[] {
    const checkpoint = Math.floor(length / CHECKPOINT);
    const candidates = new Set(this.checkpoints[checkpoint]);
    for (let row = checkpoint * CHECKPOINT; row < length; row++) candidates.add(this.indexAt(row));
    return [...candidates]
      .map((index) => ({
        index,
        count: this.occurrences.count(index, length),
        last: this.occurrences.lastRow(index, length),
      }))
      .sort((a, b) => b.count - a.count || b.last - a.last)
      .slice(0, most)
      .map(({ index }) => index);
  }

  *records() {
    for (let row = 0; row < this.outputs.length; row++)
      yield { stage: this.stageAt(row), index: this.indexAt(row), ...(this.isIdle(row) && { idle: true }) };
  }

  /** Most learners never say “?”, and until one does, the two columns are one. */
  private change(row: number): void {
    const { changes } = this;
    const isRetraction = this.isGuess(this.indexAt(row - 1));
    if (this.retractions !== changes && isRetraction) this.retractions.push(row);
    else if (this.retractions === changes && !isRetraction) {
      this.retractions = new Column();
      for (let i = 0; i < changes.length; i++) this.retractions.push(changes.at(i));
    }
    changes.push(row);
  }

  private promote(index: number, count: number): void {
    const { leading } = this;
    if (count === LASTING) this.trace.featured.add(index);
    let place = count === 1 ? -1 : leading.findIndex((leader) => leader.index === index);
    if (place < 0) {
      if (leading.length === LEADERS && leading[LEADERS - 1].count > count) return;
      place = Math.min(leading.length, LEADERS - 1);
    }
    for (; place > 0 && leading[place - 1].count <= count; place--) leading[place] = leading[place - 1];
    leading[place] = { index, count };
  }
}
