import { countWhile } from '../numbers';
import { Positions } from '../positions';

/** For each key, the ascending rows of a log at which it occurs. */
export class Occurrences<Key> {
  /** In order of first occurrence. */
  readonly keys: Key[] = [];
  // Most keys of a long run occur once, and then need no array.
  private readonly rows: (number | number[])[] = [];
  private readonly positions = new Positions<Key>();

  /** Returns how often the key has now occurred. */
  add(key: Key, row: number): number {
    const position = this.positions.get(key);
    if (position === undefined) {
      this.positions.add(key, this.keys.push(key) - 1);
      this.rows.push(row);
      return 1;
    }
    const rows = this.rows[position];
    if (typeof rows === 'object') return rows.push(row);
    this.rows[position] = [rows, row];
    return 2;
  }

  /** How often the key occurs in the first `length` rows. */
  count(key: Key, length = Infinity): number {
    const rows = this.rowsOf(key);
    return typeof rows === 'number'
      ? Number(rows < length)
      : countWhile(rows.length, (i) => rows[i] < length);
  }

  /** The row of its i-th occurrence, from 0. */
  row(key: Key, i: number): number {
    const rows = this.rowsOf(key);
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

  private rowsOf(key: Key): number | number[] {
    const position = this.positions.get(key);
    return position === undefined ? Infinity : this.rows[position];
  }
}
