import { countWhile } from '../numbers';

const BITS = 13;
const CHUNK = 1 << BITS;

/**
 * An append-only list of numbers in typed chunks, so that a long run is never copied.
 * A chunk takes four bytes a number until one does not fit.
 */
export class Column {
  length = 0;
  private finger = 0;
  private readonly chunks: (Int32Array | Float64Array)[] = [new Int32Array(8)];

  push(value: number): void {
    const { chunks, length } = this;
    const [last, place] = [length >>> BITS, length & (CHUNK - 1)];
    if (last === chunks.length) chunks.push(new Int32Array(CHUNK));
    const chunk = chunks[last];
    const wide = chunk instanceof Float64Array;
    if (place === chunk.length || (!wide && (value | 0) !== value)) {
      const size = place === chunk.length ? place * 4 : chunk.length;
      chunks[last] = wide || (value | 0) !== value ? new Float64Array(size) : new Int32Array(size);
      chunks[last].set(chunk);
    }
    chunks[last][place] = value;
    this.length++;
  }

  at(i: number): number {
    return this.chunks[i >>> BITS][i & (CHUNK - 1)];
  }

  /** In an ascending column, how many values are at most this one. */
  countUpTo(value: number): number {
    // A pass through a run asks for the last answer again, or for one just after it.
    for (let count = Math.max(0, this.finger - 1); count <= Math.min(this.length, this.finger + 2); count++)
      if (count === this.length || this.at(count) > value) {
        if (count === 0 || this.at(count - 1) <= value) return (this.finger = count);
        break;
      }
    return (this.finger = countWhile(this.length, (i) => this.at(i) <= value));
  }
}
