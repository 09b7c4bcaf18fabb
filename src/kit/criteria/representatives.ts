import { Column } from '../../core/trace/column';

const BLOCK = 256;

/** Rows with one key stand or fall together, unless a later one has the smaller `rank`. */
export interface Likeness {
  key: unknown;
  rank: number;
}

/**
 * Most outputs need no judging of their own: a padded copy, or a longer copy of the data before the same program,
 * is right if an earlier one is. This finds the rows of a stretch that no earlier row of it stands for.
 */
export class Representatives {
  /** For each row, the latest earlier one that stands for it, or −1. */
  private readonly earlier = new Column();
  private readonly blockLows: number[] = [];
  private readonly latest = new Map<unknown, number>();
  private readonly ranks = new Column();

  /** The newest first. */
  *within(from: number, to: number, likenessAt: (row: number) => Likeness): Generator<number, undefined> {
    const { earlier, blockLows, latest, ranks } = this;
    for (let row = earlier.length; row < to; row++) {
      const { key, rank } = likenessAt(row);
      const last = latest.get(key) ?? -1;
      const standing = last >= 0 && ranks.at(last) <= rank ? last : -1;
      const block = Math.floor(row / BLOCK);
      earlier.push(standing);
      ranks.push(rank);
      blockLows[block] = Math.min(blockLows[block] ?? Infinity, standing);
      latest.set(key, row);
    }
    for (let row = to - 1; row >= from; row--) {
      if (blockLows[Math.floor(row / BLOCK)] >= from) row -= row % BLOCK;
      else if (earlier.at(row) < from) yield row;
    }
  }
}
