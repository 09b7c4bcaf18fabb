import { weigh } from './heap';
import type { Value } from './values';

/** In words. What allocates less is not weighed. */
const LIGHT = 512;
const LONGEST_GAP = 2 ** 20;

/** The bytes that a program keeps between its turns. It is weighed at growing gaps, which costs a share of what it allocates. */
export class Weighing {
  bytes = 0;
  private allocated = 0;
  private due = LIGHT;

  /** Whether it is time to weigh, after so many more words. */
  isDueAfter(words: number): boolean {
    return (this.allocated += words) >= this.due;
  }

  /** Returns how many bytes it has gained. */
  weigh(roots: (Value | undefined)[]): number {
    const before = this.bytes;
    // What it has not allocated is another's.
    const words = weigh(roots, this.allocated);
    this.bytes = 8 * Math.min(words, this.allocated);
    // At its rate so far, it will then have grown by half.
    const gap = Math.max(LONGEST_GAP, words / 2, Math.min(this.allocated / 2, 4 * words));
    this.due = this.allocated + Math.min(this.allocated, gap);
    return this.bytes - before;
  }
}
