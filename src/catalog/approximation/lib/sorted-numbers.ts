import { countWhile } from '../../../kit/mathematics';

const LONGEST_CHUNK = 256;

/** Distinct numbers in order. The list is cut into chunks, so that inserting stays cheap. */
export class SortedNumbers {
  private readonly chunks: number[][] = [[]];

  /** Takes a new number, and returns how many earlier ones exceed it. */
  add(x: number): number {
    const { chunks } = this;
    const last = chunks.length - 1;
    // Most numbers of a text belong near the end, so the last chunk is tried first.
    const at = chunks[last][0] <= x ? last : countWhile(last, (i) => chunks[i + 1][0] <= x);
    const chunk = chunks[at];
    let place = chunk.length;
    for (; place > 0 && chunk[place - 1] > x; place--) chunk[place] = chunk[place - 1];
    chunk[place] = x;
    let above = -place - 1;
    for (let i = at; i < chunks.length; i++) above += chunks[i].length;
    if (chunk.length > LONGEST_CHUNK) chunks.splice(at + 1, 0, chunk.splice(LONGEST_CHUNK / 2));
    return above;
  }
}
