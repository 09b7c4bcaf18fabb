import { Exhausted } from '../errors';
import { grouped, listed, numeral } from '../notation';

/** The pause, #, in a text. */
export const PAUSE = -1;

export const datumName = (datum: number): string => (datum === PAUSE ? '#' : numeral(datum));

const MOST_STRINGS = 12_000_000;
/** The items that may be copied to spell out branches, before those spellings are dropped. */
const MOST_COPIED = 2 ** 21;

/** The items along a path of strings. A branch's can be dropped, and is then spelled again when it is needed. */
interface Path {
  items: number[] | undefined;
}

/** A finite string of numbers. Within a run, equal strings are one object, so `===` compares them in O(1). */
export class Sequence {
  readonly length: number;
  /** Of its items, for comparing across runs. */
  readonly hash: number;
  private readonly id: number;
  /** Shared by all strings that grow from one empty string. */
  private readonly family: { size: number; branches: Path[]; copied: number };
  private firstChild: Sequence | undefined;
  private children: Map<number, Sequence> | undefined;
  /** Shared along a path, so that reading a growing text stays linear. */
  private path: Path | undefined;

  constructor(
    readonly parent?: Sequence,
    readonly last = PAUSE,
  ) {
    this.family = parent?.family ?? { size: 0, branches: [], copied: 0 };
    this.id = this.family.size++;
    if (this.id > MOST_STRINGS)
      throw new Exhausted(`A run may hold ${grouped(MOST_STRINGS)} different strings.`);
    this.length = parent ? parent.length + 1 : 0;
    this.hash = parent ? (Math.imul(parent.hash, 16777619) + last + 2) & 0x3fffffff : 0;
  }

  /** The bytes that all strings of its run take. */
  get weightOfAll(): number {
    return this.family.size * 110 + this.family.copied * 10;
  }

  get key(): string {
    return `σ${this.id}`;
  }

  append(item: number): Sequence {
    this.firstChild ??= new Sequence(this, item);
    if (this.firstChild.last === item) return this.firstChild;
    this.children ??= new Map();
    return this.children.get(item) ?? this.children.set(item, new Sequence(this, item)).get(item)!;
  }

  concat(items: Iterable<number>): Sequence {
    return [...items].reduce<Sequence>((sequence, item) => sequence.append(item), this);
  }

  /** The item at position i, which must be below `length`. */
  at(i: number): number {
    return this.spelled()[i];
  }

  items(): number[] {
    return this.spelled().slice(0, this.length);
  }

  /** A list that starts with its items, and is shared with longer strings. */
  get log(): readonly number[] {
    return this.spelled();
  }

  /** Costs the number of items dropped. */
  prefix(length: number): Sequence {
    return this.ancestor((sequence) => sequence.length <= length);
  }

  /** The longest prefix that passes the test, or the empty string. */
  ancestor(test: (prefix: Sequence) => boolean): Sequence {
    let sequence = this.parent && !test(this) ? this.parent : this;
    while (sequence.parent && !test(sequence)) sequence = sequence.parent;
    return sequence;
  }

  name(separator = ', ', most = 8): string {
    return this.length === 0 ? 'ε' : listed(this.length, (i) => datumName(this.at(i)), most, separator);
  }

  private spelled(): number[] {
    if (this.path?.items) return this.path.items;
    const fresh: Sequence[] = [];
    const known = this.ancestor((sequence) => !!sequence.path?.items || (fresh.push(sequence), false));
    const before = known.path?.items;
    const path = !before
      ? { items: [] }
      : before.length === known.length
        ? known.path!
        : known.branch(before);
    for (const sequence of fresh.reverse()) {
      path.items!.push(sequence.last);
      sequence.path = path;
    }
    return (this.path = path).items!;
  }

  /** A path of its own for a second way on from here. A search makes one at every turn, so they cannot all be kept. */
  branch(items: number[]): Path {
    const { family, length } = this;
    if (family.copied > Math.max(MOST_COPIED, 8 * length)) {
      for (const path of family.branches.splice(0)) path.items = undefined;
      family.copied = 0;
    }
    const path = { items: items.slice(0, length) };
    family.branches.push(path);
    family.copied += length + 16;
    return path;
  }
}
