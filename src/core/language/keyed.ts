// The tables behind sets and dicts. Small naturals, which most data are, need no hashing: they index an array.
import type { Nat } from '../numbers';
import { FEWEST_DENSE, isSmall, NO_ARRAY, Positions } from '../positions';
import { checkRoom, strain } from './meter';

/** Equal values have the same key. */
export type Key = Nat | string;

const LONGEST_HASHED = 16_000;

export abstract class Keyed {
  size = 0;
  /** Grows whenever a key comes or goes. */
  changes = 0;
  /** While someone follows the table: the keys that have come or gone. It is dropped once reading them all is as quick. */
  journal: Key[] | undefined = undefined;

  abstract has(key: Key): boolean;
  /** A fresh list. */
  abstract keys(): Key[];

  /** An engine may hash a long string by its length alone, and then has to compare it with every other. */
  protected seek(key: Key): void {
    if (typeof key === 'string' && key.length > LONGEST_HASHED) strain(this.size * (key.length >> 9));
  }

  protected note(key: Key): void {
    this.changes++;
    if (this.journal !== undefined && this.journal.push(key) > this.size + 64) this.journal = undefined;
  }
}

/** What a member is taken to weigh, however it is kept. */
export const WORDS_A_MEMBER = 5;
/** Per member, the numbers that the bits of a set may span when they are made. */
const BITS_A_MEMBER = 256;

function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class Members<V> extends Keyed {
  private bits = NO_ARRAY;
  /** The members that have no bit, in the order they came. The keys 0 and 1 are here if they came as booleans. */
  private loose: Map<Key, V | number> | undefined = undefined;

  /** The room that its members take. */
  get words(): number {
    return this.bits.length / 2 + WORDS_A_MEMBER * (this.loose?.size ?? 0);
  }

  /** Fills an empty set. */
  fill<Item extends V>(items: readonly Item[], keyOf: (item: Item) => Key): void {
    const most = items.length < FEWEST_DENSE ? 0 : Math.min(BITS_A_MEMBER * items.length, 2 ** 30);
    let greatest = -1;
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      if (typeof item === 'number' && item > greatest && item < most) greatest = item;
    }
    if (greatest >= 0) this.widen((greatest >> 5) + 1);
    for (let i = 0; i < items.length; i++) {
      i = this.markRun(items, i);
      if (i < items.length) this.add(keyOf(items[i]), items[i]);
      checkRoom(WORDS_A_MEMBER * this.size);
    }
    this.tighten();
  }

  /** Adds the items from that place on, as long as a bit is all that they need. Returns where it stopped. */
  private markRun(items: readonly V[], from: number): number {
    const { bits } = this;
    const end = Math.min(32 * bits.length, 2 ** 30);
    let i = from;
    let added = 0;
    // Neighbours mostly share a word, so the latest is kept at hand.
    let place = 0;
    let word = end > 0 ? bits[0] : 0;
    for (; i < items.length; i++) {
      const item = items[i];
      if (typeof item !== 'number' || item < 2 || item >= end) break;
      if (item >> 5 !== place) word = bits[(place = item >> 5)];
      added += (~word >>> item) & 1;
      bits[place] = word |= 1 << item;
    }
    this.size += added;
    return i;
  }

  has(key: Key): boolean {
    if (isSmall(key) && key >> 5 < this.bits.length) {
      if ((this.bits[key >> 5] & (1 << key)) !== 0) return true;
      if (key > 1) return false;
    }
    return this.hasLoose(key);
  }

  private hasLoose(key: Key): boolean {
    this.seek(key);
    return this.loose !== undefined && this.loose.has(key);
  }

  /** An equal member that is already there stays. */
  add(key: Key, member: V | number): void {
    if (this.has(key)) return;
    const isPlain = isSmall(member);
    if (isPlain && member >> 5 >= this.bits.length && this.size >= FEWEST_DENSE)
      if (member < BITS_A_MEMBER * this.size) this.widen(Math.max(2 * this.bits.length, (member >> 5) + 1));
    if (isPlain && member >> 5 < this.bits.length) this.bits[member >> 5] |= 1 << member;
    else (this.loose ??= new Map()).set(key, member);
    this.size++;
    this.note(key);
  }

  delete(key: Key): boolean {
    if (!this.has(key)) return false;
    if (!this.loose?.delete(key)) this.bits[(key as number) >> 5] &= ~(1 << (key as number));
    this.size--;
    this.note(key);
    this.tighten();
    return true;
  }

  /** Takes out the other's members. Unless someone follows the table, 32 go at a time. */
  subtract(other: Members<V>): void {
    const { bits } = this;
    const theirs = other.bits;
    if (this.journal !== undefined || other === this || (this.loose?.size ?? 0) > other.size) {
      for (const key of other.keys()) this.delete(key);
      return;
    }
    for (let i = 0; i < Math.min(bits.length, theirs.length); i++) {
      const gone = bits[i] & theirs[i];
      bits[i] ^= gone;
      this.size -= onesIn(gone);
      if (gone !== 0) this.changes++;
    }
    // A member may have a bit in one set and none in the other.
    if (this.loose) for (const key of this.loose.keys()) if (other.has(key)) this.delete(key);
    if (other.loose) for (const key of other.loose.keys()) this.delete(key);
    this.tighten();
  }

  clear(): void {
    this.changes++;
    [this.size, this.bits, this.loose, this.journal] = [0, NO_ARRAY, undefined, undefined];
  }

  copy(): Members<V> {
    const copy = new Members<V>();
    copy.size = this.size;
    copy.changes = this.changes;
    if (this.bits !== NO_ARRAY) copy.bits = this.bits.slice();
    if (this.loose?.size) copy.loose = new Map(this.loose);
    return copy;
  }

  keys(): Key[] {
    return this.listed(this.loose?.keys());
  }

  /** In the order of `keys`: those with a bit ascending, and then `others`. */
  values(): (V | number)[] {
    return this.listed(this.loose?.values());
  }

  /** The members that have no bit. */
  others(): (V | number)[] {
    return this.loose ? [...this.loose.values()] : [];
  }

  /** The keys that the other lacks. */
  beyond(other: Members<V>): Key[] {
    const { bits } = this;
    const theirs = other.bits;
    const keys: Key[] = [];
    for (let i = 0; i < bits.length; i++)
      for (let word = i < theirs.length ? bits[i] & ~theirs[i] : bits[i]; word !== 0; word &= word - 1) {
        const x = 32 * i + 31 - Math.clz32(word & -word);
        if (!other.has(x)) keys.push(x);
      }
    if (this.loose) for (const key of this.loose.keys()) if (!other.has(key)) keys.push(key);
    return keys;
  }

  /** A walk is paid for by the member, so it must not cross many empty words. */
  private tighten(): void {
    if (this.bits.length <= 32 * (this.size + 1)) return;
    for (const x of this.listed<number>(undefined)) (this.loose ??= new Map()).set(x, x);
    this.bits = NO_ARRAY;
  }

  private listed<T>(rest: Iterable<T> | undefined): (T | number)[] {
    const { bits } = this;
    const list = Array<T | number>(rest ? this.size : this.size - (this.loose?.size ?? 0));
    let count = 0;
    for (let i = 0; i < bits.length; i++)
      for (let word = bits[i]; word !== 0; word &= word - 1)
        list[count++] = 32 * i + 31 - Math.clz32(word & -word);
    if (rest) for (const item of rest) list[count++] = item;
    return list;
  }

  private widen(words: number): void {
    const { loose } = this;
    const bits = new Int32Array(words);
    bits.set(this.bits);
    this.bits = bits;
    loose?.forEach((member, key) => {
      if (!isSmall(member) || member >> 5 >= words) return;
      bits[member >> 5] |= 1 << member;
      loose.delete(key);
    });
  }
}

/** A dict's entries, in the order they came. */
export class Entries<Entry> extends Keyed {
  /** A deleted entry leaves a gap here, though never at the end, nor at `first`. */
  private entries: (Entry | undefined)[] = [];
  private keyList: Key[] = [];
  private first = 0;
  private positions = new Positions<Key>();

  has(key: Key): boolean {
    return this.get(key) !== undefined;
  }

  get(key: Key): Entry | undefined {
    if (typeof key === 'string') this.seek(key);
    const position = this.positions.get(key);
    return position === undefined ? undefined : this.entries[position];
  }

  set(key: Key, entry: Entry): void {
    const position = this.positions.get(key);
    if (position === undefined) this.add(key, entry);
    else this.entries[position] = entry;
  }

  /** For a key that it lacks. */
  add(key: Key, entry: Entry): void {
    this.keyList.push(key);
    this.positions.add(key, this.entries.push(entry) - 1);
    this.size++;
    this.note(key);
  }

  delete(key: Key): boolean {
    const position = this.positions.get(key);
    if (position === undefined) return false;
    const { entries } = this;
    this.positions.delete(key);
    entries[position] = undefined;
    this.size--;
    this.note(key);
    while (entries.length > 0 && entries[entries.length - 1] === undefined) {
      entries.pop();
      this.keyList.pop();
    }
    if (this.size === 0) this.first = 0;
    else while (entries[this.first] === undefined) this.first++;
    if (entries.length > 2 * this.size + 16) Object.assign(this, this.copy(), { journal: this.journal });
    return true;
  }

  clear(): void {
    Object.assign(this, new Entries(), { changes: this.changes + 1 });
  }

  /** It has the same entries, and not copies of them. */
  copy(): Entries<Entry> {
    const copy = new Entries<Entry>();
    this.entries.forEach((entry, i) => entry !== undefined && copy.add(this.keyList[i], entry));
    copy.changes = this.changes;
    return copy;
  }

  /** The newest key, or the oldest. */
  end(last: boolean): Key | undefined {
    return this.keyList.at(last ? -1 : this.first);
  }

  keys(): Key[] {
    return this.withoutGaps(this.keyList);
  }

  values(): Entry[] {
    return this.withoutGaps(this.entries as Entry[]);
  }

  /** Over the entries as they are now. */
  [Symbol.iterator](): Iterator<[Key, Entry]> {
    const entries = this.values();
    return this.keys()
      .map((key, i): [Key, Entry] => [key, entries[i]])
      .values();
  }

  private withoutGaps<T>(list: T[]): T[] {
    return list.length === this.size ? list.slice() : list.filter((_, i) => this.entries[i] !== undefined);
  }
}
