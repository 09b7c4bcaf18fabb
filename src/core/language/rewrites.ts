// A long list that is read again and again has mostly just grown. Whatever changes a list in any other way says so here.

/** A shorter list is as quickly read again. No mark vouches for less, so changing a short list concerns none. */
const SHORTEST_MARKED = 64;
/** Each reader of a list has a mark of its own. Only the latest few are kept up. */
const MOST_READERS = 4;

const marks = new WeakMap<readonly unknown[], Mark[]>();
const marking = { hasBegun: false };

/** Tells a reader how much of a list is as it was. */
export class Mark {
  private list: readonly unknown[] | undefined;
  private length = 0;

  /** How many of its first items are sure to have stayed since `set`. */
  intactIn(list: readonly unknown[]): number {
    return list === this.list ? this.length : 0;
  }

  set(list: readonly unknown[]): void {
    if (list !== this.list) {
      this.lift();
      if (list.length < SHORTEST_MARKED) return;
      marking.hasBegun = true;
      const held = marks.get(list) ?? [];
      if (held.length === MOST_READERS) held[0].lift();
      marks.set(list, [...held.slice(1 - MOST_READERS), this]);
    }
    this.list = list;
    this.length = list.length < SHORTEST_MARKED ? 0 : list.length;
  }

  lower(length: number): void {
    if (length < this.length) this.length = length < SHORTEST_MARKED ? 0 : length;
  }

  private lift(): void {
    const { list } = this;
    if (list)
      marks.set(
        list,
        marks.get(list)!.filter((mark) => mark !== this),
      );
    this.list = undefined;
  }
}

/** To be called before the items from that position on are replaced, moved or removed. */
export function rewriting(list: readonly unknown[], from: number): void {
  if (marking.hasBegun && list.length >= SHORTEST_MARKED) lowerMarks(list, from);
}

function lowerMarks(list: readonly unknown[], from: number): void {
  const held = marks.get(list);
  if (held) for (const mark of held) mark.lower(from);
}
