import { DistinctList, listNumbered, pair, upTo, type Nat } from '../../../../kit/mathematics';
import type { FriedbergRow, Numbered } from './rows';

/** A set's hash is the sum of its members' hashes, so it is kept up as the set grows. */
export function hashWith(hash: number, x: Nat): number {
  const low = typeof x === 'number' ? x % 2 ** 31 : Number(x % 2147483647n);
  const mixed = Math.imul(low ^ (low >>> 15) ^ 0x2545f491, 0x2c1b3c6d);
  return (hash + Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39)) & 0x3fffffff;
}

export const hashOf = (members: readonly Nat[]): number => members.reduce<number>(hashWith, 0);

/** The finite sets of odd size that already have a row. */
export class UsedSets {
  private readonly hashes = new DistinctList();
  /** The first with each of the hashes. */
  private readonly rows: FriedbergRow[] = [];
  /** The few whose hash an earlier row has. */
  private readonly others = new Map<number, FriedbergRow[]>();

  /** False only for a set that is certainly unused. */
  mayHave(hash: number): boolean {
    return this.hashes.has(hash);
  }

  find(members: readonly Nat[]): FriedbergRow | undefined {
    const hash = hashOf(members);
    return [this.rows[this.hashes.positionOf(hash)] ?? [], this.others.get(hash) ?? []]
      .flat()
      .find((row) => row.size === members.length && members.every((x) => row.has(x)));
  }

  add(hash: number, row: FriedbergRow): void {
    if (this.mayHave(hash)) return void this.others.set(hash, [...(this.others.get(hash) ?? []), row]);
    this.hashes.push(hash);
    this.rows.push(row);
  }
}

/** The set whose members are the places of the ones of `code`. */
const setNumbered = (code: number): number[] => upTo(32 - Math.clz32(code)).filter((x) => (code >> x) & 1);

/** The entry y + 1 at place x gives the pair ⟨x, y⟩. Lists with an odd number end in such an entry. */
const graphNumbered = (code: number): number[] =>
  listNumbered(2 * code - 1).flatMap((entry, x) => (entry > 0 ? [pair(x, entry - 1)] : []));

/** Every finite set, or finite function, of odd size. */
export function* oddSets(numbered: Numbered): Generator<number[], never> {
  for (let code = 1; ; code++) {
    const members = numbered === 'sets' ? setNumbered(code) : graphNumbered(code);
    if (members.length % 2 === 1) yield members;
  }
}
