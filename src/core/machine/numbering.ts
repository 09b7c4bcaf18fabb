import { DistinctList } from '../distinct-list';
import { Exhausted } from '../errors';
import { Entries } from '../language/keyed';
import type { Tally } from '../memory';
import { grouped } from '../notation';
import type { Nat } from '../numbers';
import { PROVISIONAL } from './provisional';
import { reserved } from './reserve';
import type { Term } from './term';

const MOST_CLAIMS = 3_000_000;
const MOST_LISTED = 20_000_000;

/** In bytes: a term with its index, what one made of closures takes more, a counter program, and a number that a set lists. */
const [TERM, CLOSURES, COMPILED, LISTED] = [300, 400, 3000, 40];

const UNCLAIMED: Term = {
  key: 'unclaimed',
  name: () => 'nowhere defined',
  about: 'This index was read before any program claimed it, so it stays nowhere defined.',
  *enumerate() {},
};

/** Which term each index names: the shelf, then every fourth index reserved, the rest claimed on demand. */
export class Numbering {
  private readonly terms = new Entries<Term>();
  private readonly indices = new Map<string, number>();
  /** The same for keys that are hashes. A learner may claim a million of those, for which a map is slow. */
  private readonly hashes = new DistinctList();
  private readonly hashed: number[] = [];
  private frontier: number;
  private numbersListed = 0;

  /** With a `base`, this numbering sees the base's terms and never changes it. */
  constructor(
    readonly shelf: readonly Term[],
    readonly memory: Tally,
    private readonly base?: Numbering,
    private readonly unclaimed = UNCLAIMED,
  ) {
    this.frontier = base ? PROVISIONAL : shelf.length;
    shelf.forEach((term, index) => this.terms.set(index, term));
  }

  /** The term, if the index has one yet. Changes nothing. */
  peek(index: Nat): Term | undefined {
    const term = this.assigned(index);
    if (term === this.unclaimed && term !== UNCLAIMED) return undefined;
    if (term || !this.isReserved(index)) return term;
    return reserved((BigInt(index) - BigInt(this.shelf.length)) / 4n);
  }

  /** The term. An unclaimed index is fixed as nowhere defined. */
  read(index: Nat): Term {
    const known = this.terms.get(index);
    if (known) return known;
    if (this.isReserved(index)) this.memory.book(COMPILED);
    return this.assign(index, this.peek(index) ?? this.unclaimed);
  }

  claim(term: Term): number {
    let { key } = term;
    for (let index = this.indexOf(key); index !== undefined; index = this.indexOf(key)) {
      if (term.sameAs?.(this.peek(index)!) ?? true) return index;
      key = `${key}'`;
    }
    const least = Number(term.above ?? -1) + 1;
    if (least > 2 ** 52)
      throw new Exhausted('An index above 2⁵² was asked for. Claimed indices stay below that.');
    const listed =
      term.numbersListed?.() ?? (typeof key === 'string' && key.length > 1000 ? key.length >> 2 : 0);
    this.numbersListed += listed;
    this.memory.book(listed * LISTED);
    if (this.numbersListed > MOST_LISTED)
      throw new Exhausted(`The sets that a run names may list about ${grouped(MOST_LISTED)} numbers in all.`);
    this.frontier = this.freeFrom(this.frontier);
    const index = least > this.frontier ? this.freeFrom(least) : this.frontier;
    this.assign(index, term);
    if (typeof key === 'string') this.indices.set(key, index);
    else {
      this.hashes.push(key);
      this.hashed.push(index);
    }
    return index;
  }

  /** The index of the reserved program of that rank, from 0. */
  reservedIndex(rank: number): number {
    return this.shelf.length + 3 + 4 * rank;
  }

  private assigned(index: Nat): Term | undefined {
    return this.terms.get(index) ?? this.base?.assigned(index);
  }

  private indexOf(key: Term['key']): number | undefined {
    const own = typeof key === 'string' ? this.indices.get(key) : this.hashed.at(this.hashes.positionOf(key));
    return own ?? this.base?.indexOf(key);
  }

  private isReserved(index: Nat): boolean {
    const rest = typeof index === 'number' ? index % 4 : Number(index % 4n);
    return index >= this.shelf.length && rest === (this.shelf.length + 3) % 4;
  }

  private freeFrom(index: number): number {
    while (this.isReserved(index) || this.assigned(index)) index++;
    return index;
  }

  private assign(index: Nat, term: Term): Term {
    if (this.terms.size >= MOST_CLAIMS) throw new Exhausted(`A run may use ${grouped(MOST_CLAIMS)} indices.`);
    this.terms.set(index, term);
    this.memory.book(term !== this.unclaimed && term.constructor === Object ? TERM + CLOSURES : TERM);
    return term;
  }
}
