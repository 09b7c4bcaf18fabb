/** Neighbouring places share one mask of so many bits. */
const BLOCK = 30;
const FULL = 2 ** BLOCK - 1;

/** A set of places that come in long runs. */
export class PlaceSet {
  private readonly masks: number[] = [];

  has(x: number): boolean {
    return ((this.maskAt(x) >> (x % BLOCK)) & 1) === 1;
  }

  add(x: number): void {
    this.masks[Math.floor(x / BLOCK)] = this.maskAt(x) | (1 << (x % BLOCK));
  }

  /** The least place from x on that it lacks, or else `end`. */
  firstLacking(x: number, end: number): number {
    while (x < end && this.has(x)) x += this.maskAt(x) === FULL ? BLOCK - (x % BLOCK) : 1;
    return Math.min(x, end);
  }

  private maskAt(x: number): number {
    return this.masks[Math.floor(x / BLOCK)] ?? 0;
  }
}
