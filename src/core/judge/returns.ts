import { Occurrences } from '../trace/occurrences';
import { midway, recurs, tickOf, tickStart } from './recurrence';

/** A growing list of keys, such as a learner's outputs. */
export interface Log<Key> {
  indexAt(row: number): Key;
  firstRow(key: Key): number;
  occursIn(key: Key, from: number, to: number): boolean;
}

/** Finds every key of a log that keeps recurring. Each row is read once, however often this is asked. */
export class Returns<Key> {
  /** The keys that have lasted, each with the row at which it first had. */
  private readonly lasting = new Map<Key, number>();
  private read = 0;

  constructor(private readonly log: Log<Key>) {}

  /** Those that recur in the first `length` rows, in the order in which they came to last. */
  *recurring(length: number): Generator<Key, undefined> {
    this.readTo(length);
    for (const [key, row] of this.lasting) {
      if (row >= length) return;
      if (recurs(length, (from, to) => this.log.occursIn(key, from, to))) yield key;
    }
  }

  private readTo(length: number): void {
    const { log, lasting } = this;
    while (this.read < length) {
      const tick = tickOf(this.read);
      // What first came after this row is too young to recur before it is seen again.
      const old = tick < 1 ? 0 : tickStart(midway(tick + 1) + 1);
      for (const end = Math.min(length, tickStart(tick + 1)); this.read < end; this.read++) {
        const key = log.indexAt(this.read);
        if (!lasting.has(key) && log.firstRow(key) < old) lasting.set(key, this.read);
      }
    }
  }
}

/** A log of its own, for keys that are no learner's outputs. */
export class KeyLog<Key> implements Log<Key> {
  private readonly keys: Key[] = [];
  private readonly occurrences = new Occurrences<Key>();
  private readonly returns = new Returns(this);

  get length(): number {
    return this.keys.length;
  }

  add(key: Key): void {
    this.occurrences.add(key, this.keys.push(key) - 1);
  }

  indexAt(row: number): Key {
    return this.keys[row];
  }

  firstRow(key: Key): number {
    return this.occurrences.row(key, 0);
  }

  occursIn(key: Key, from: number, to: number): boolean {
    return this.occurrences.lastRow(key, to) >= from;
  }

  recurring(length = this.length): Key[] {
    return [...this.returns.recurring(length)];
  }
}
