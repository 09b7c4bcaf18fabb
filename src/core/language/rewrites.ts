// A long list that is read again and again has mostly just grown. Whatever changes a list in any other way says so here.

/** A shorter list is as quickly read again. */
const SHORTEST_MARKED = 64;

/** How many of a list's first items have stayed since the mark was made. */
export interface Mark {
  intact: number;
}

/** Each reader of a list has a mark of its own. Only the latest few are kept up. */
const MOST_READERS = 4;
const marks = new WeakMap<readonly unknown[], Mark[]>();
const marking = { hasBegun: false };

/** To be called before the items from that position on are replaced, moved or removed. */
export function rewriting(list: readonly unknown[], from: number): void {
  if (marking.hasBegun) lower(list, from);
}

function lower(list: readonly unknown[], from: number): void {
  const held = marks.get(list);
  if (held) for (const mark of held) mark.intact = Math.min(mark.intact, from);
}

/** Marks the list as it is now. `earlier` is the reader's last mark, of any list. */
export function marked(list: readonly unknown[], earlier?: Mark): Mark {
  if (list.length < SHORTEST_MARKED) return { intact: 0 };
  marking.hasBegun = true;
  const held = marks.get(list) ?? marks.set(list, []).get(list)!;
  const mark = earlier && held.includes(earlier) ? earlier : { intact: 0 };
  if (mark !== earlier && held.push(mark) > MOST_READERS) held.shift()!.intact = 0;
  mark.intact = list.length;
  return mark;
}
