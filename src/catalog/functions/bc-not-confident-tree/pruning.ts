/** A live leaf: its bits, and how many forks it may keep. */
export interface Leaf {
  bits: string;
  /** The learner's guess there, or that guess's rank. */
  value: number;
}

function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The live leaves of one stage, left to right. Two neighbours part at a fork, and every fork is of that kind. */
export class Frontier<L extends Leaf> {
  /** The depth at which each leaf parts from the next. */
  private partings: number[];

  constructor(public leaves: L[]) {
    this.partings = leaves.slice(1).map((leaf, k) => commonLength(leaves[k].bits, leaf.bits));
  }

  /** By value, and from left to right among equals. */
  order(): L[] {
    return this.leaves.toSorted((a, b) => a.value - b.value);
  }

  /** The depths of the forks on a leaf's path, from the root down. */
  forks(leaf: L): number[] {
    const place = this.leaves.indexOf(leaf);
    const depths = new Set<number>();
    for (const side of [this.partings.slice(0, place).reverse(), this.partings.slice(place)]) {
      let least = Infinity;
      for (const depth of side) depths.add((least = Math.min(least, depth)));
    }
    return [...depths].sort((a, b) => a - b);
  }

  /** Step 3 for one leaf: cuts the later leaves under its fork number value + 2. Returns that fork's depth and them. */
  prune(leaf: L): { depth: number; cut: L[] } | undefined {
    const depth = this.forks(leaf)[leaf.value + 1];
    if (depth === undefined) return undefined;
    const stem = leaf.bits.slice(0, depth);
    const later = (other: L) =>
      other.value > leaf.value || (other.value === leaf.value && other.bits > leaf.bits);
    const cut = this.leaves.filter((other) => later(other) && other.bits.startsWith(stem));
    for (const gone of cut) this.remove(this.leaves.indexOf(gone));
    return cut.length > 0 ? { depth, cut } : undefined;
  }

  /** The two leaves that part last, at that depth or before, with the depth at which they do. */
  twins(deepest = Infinity): { pair: [L, L]; depth: number } | undefined {
    const depth = Math.max(...this.partings.filter((parting) => parting <= deepest));
    const k = this.partings.indexOf(depth);
    return k < 0 ? undefined : { pair: [this.leaves[k], this.leaves[k + 1]], depth };
  }

  private remove(k: number): void {
    const { partings } = this;
    this.leaves = this.leaves.toSpliced(k, 1);
    if (k > 0 && k < partings.length) partings[k - 1] = Math.min(partings[k - 1], partings[k]);
    this.partings = partings.toSpliced(Math.min(k, partings.length - 1), 1);
  }
}
