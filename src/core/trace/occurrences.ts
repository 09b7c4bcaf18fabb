import { countWhile } from '../numbers';

/** For each key, the ascending rows of a log at which it occurs. */
export class Occurrences<Key> {
  /** In order of first occurrence. */
  readonly keys: Key[] = [];
  // Most keys of a long run occur once, and then need no array.
  private readonly rows = new Map<Key, number | number[]>();

  /** Returns how often the key has now occurred. */
  add(key: Key, row: number): number {
    const rows = this.rows.get(key);
    if (typeof rows === 'object') return rows.push(row);
    if (rows === undefined) this.keys.push(key);
    this.rows.set(key, rows === undefined ? row : [rows, row]);
    return rows === undefined ? 1 : 2;
  }

  /** How often the key occurs in the first `length` rows. */
  count(key: Key, length = Infinity): number {
    const rows = this.rows.get(key) ?? Infinity;
    return typeof rows === 'number'
      ? Number(rows < length)
      : countWhile(rows.length, (i) => rows[i] < length);
  }

  /** The row of its i-th occurrence, from 0. */
  row(key: Key, i: number): number {
    const rows = this.rows.get(key) ?? Infinity;
    return typeof rows === 'number' ? rows : rows[i];
  }

  /** Its last row among the first `length`, or −1. */
  lastRow(key: Key, length: number): number {
    const count = this.count(key, length);
    return count > 0 ? this.row(key, count - 1) : -1;
  }

  /** How many keys occur in the first `length` rows. */
  distinct(length: number): number {
    return countWhile(this.keys.length, (i) => this.row(this.keys[i], 0) < length);
  }
}
