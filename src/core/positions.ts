/** A table with fewer keys has no array. */
export const FEWEST_DENSE = 8;
export const NO_ARRAY = new Int32Array(0);

/** Whether it can index an array. */
export const isSmall = (key: unknown): key is number => typeof key === 'number' && (key & 0x3fffffff) === key;

/** Per key, the numbers that the array of positions may span when it is made. */
const SLOTS_A_KEY = 16;

/** Where each key stands in some list. Small naturals, which most keys are, need no hashing. */
export class Positions<Key> {
  private size = 0;
  /** For each small key, one more than its position. */
  private slots = NO_ARRAY;
  private loose: Map<Key, number> | undefined = undefined;

  get(key: Key): number | undefined {
    if (!isSmall(key) || key >= this.slots.length) return this.loose?.get(key);
    return this.slots[key] > 0 ? this.slots[key] - 1 : undefined;
  }

  /** For a key that has no position. */
  add(key: Key, position: number): void {
    if (isSmall(key) && key >= this.slots.length && this.size >= FEWEST_DENSE)
      if (key < SLOTS_A_KEY * this.size)
        this.widen(Math.max((this.slots.length < 4096 ? 4 : 2) * this.slots.length, key + 1, 16));
    if (isSmall(key) && key < this.slots.length) this.slots[key] = position + 1;
    else (this.loose ??= new Map()).set(key, position);
    this.size++;
  }

  /** For a key that has one. */
  delete(key: Key): void {
    if (!this.loose?.delete(key)) this.slots[key as number] = 0;
    this.size--;
  }

  private widen(length: number): void {
    const { loose } = this;
    const slots = new Int32Array(length);
    slots.set(this.slots);
    this.slots = slots;
    loose?.forEach((position, key) => {
      if (!isSmall(key) || key >= length) return;
      slots[key] = position + 1;
      loose.delete(key);
    });
  }
}
