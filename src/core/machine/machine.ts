import { Fault } from '../errors';
import { shown } from '../language/values';
import type { Value } from '../language/values';
import { Tally } from '../memory';
import { indexName, numeral, shortened } from '../notation';
import { hashable } from '../numbers';
import type { Nat } from '../numbers';
import { Computation, Halting } from './computation';
import type { Work } from './computation';
import { Enumerated, Ledger } from './ledger';
import { Numbering } from './numbering';
import { PROVISIONAL } from './provisional';
import { Sequence } from './sequence';
import type { Behaviour, Exact, Family, Machine, Purpose, Term } from './term';

const MOST_CACHED = 1 << 19;
/** In bytes: a computation, what it takes more until it ends, and an enumerator. */
const [COMPUTATION, UNFINISHED, ENUMERATOR] = [150, 1000, 2500];
/** In bytes, for all the computations that are kept. */
const MOST_KEPT = 200 * 2 ** 20;
const FIRST_BOUND = 4;
/** Nearly all turns of a dovetail are this short, and cheaper to run again than to keep. */
const FEW_STEPS = 32;

const natural = (value: unknown): Nat | undefined =>
  typeof value === 'boolean'
    ? Number(value)
    : (typeof value === 'number' || typeof value === 'bigint') && value >= 0
      ? value
      : undefined;

/** A template that gives no result has no cause to tell. */
const causeOf = (result: unknown) =>
  result === undefined ? '' : `, since it returned ${shown(result as Value)} and not a natural number`;

/** What the run may yet decide must look silent, and not ended. */
function* pending(): Work {
  for (;;) yield 2 ** 50;
}

const NOT_YET_CLAIMED: Term = { key: 'not yet claimed', name: () => 'unclaimed', enumerate: pending };

/** It keeps its computations, so that a larger step bound costs only the new steps. */
class ResumingMachine implements Machine {
  private readonly calls = new Map<Nat, Map<number | string, Computation>>();
  private readonly ledgers = new Map<Nat, Ledger>();
  private cached = 0;
  /** It goes up whenever `calls` is emptied. */
  private era = 1;
  /** The bytes that `calls` has booked. */
  private booked = 0;
  readonly memory: Tally;

  constructor(
    private readonly numbering: Numbering,
    readonly empty: Sequence,
    private readonly purpose: Purpose,
    readonly family: Family | undefined,
  ) {
    this.memory = numbering.memory;
  }

  scratch(purpose: Purpose = 'making data'): Machine {
    const unclaimed = purpose === 'looking' ? NOT_YET_CLAIMED : undefined;
    return new ResumingMachine(
      new Numbering(
        this.numbering.shelf,
        purpose === 'looking' ? new Tally() : this.memory,
        this.numbering,
        unclaimed,
      ),
      this.empty,
      purpose,
      this.family,
    );
  }

  get shelfSize(): number {
    return this.numbering.shelf.length;
  }

  reservedIndex(rank: number): number {
    return this.numbering.reservedIndex(rank);
  }

  claim(term: Term): number {
    return this.numbering.claim(term);
  }

  *phi(e: Nat, x: Nat, steps = Infinity, isKept = true): Work<Nat | undefined> {
    const { compute } = this.numbering.read(e);
    const about = () => `${e < PROVISIONAL ? `φ_${numeral(e)}` : 'f'}(${numeral(x)})`;
    if (compute) {
      const source = isKept ? this.computation(e, x) : this.started(e, x);
      yield new Halting(source, steps, about);
      if (source.known === Infinity && source.bookedIn === this.era) {
        source.bookedIn = 0;
        this.book(-UNFINISHED);
      }
      if (source.haltedAt > steps || source.haltedAt === Infinity) return undefined;
      const value = natural(source.result);
      if (value !== undefined) return value;
      // A result that is no natural number is divergence, so the rest of the bound is owed.
      if (steps === Infinity) throw new Fault(`${about()} is undefined${causeOf(source.result)}`);
      yield steps - source.haltedAt;
      return undefined;
    }
    const ledger = this.ledger(e);
    yield ledger.untilWritten(() => ledger.positionOf(x), steps, about);
    return ledger.timeOf(ledger.positionOf(x)) <= steps ? ledger.at(x) : undefined;
  }

  *W(e: Nat, steps: number): Work<Enumerated> {
    const ledger = this.ledger(e);
    yield new Halting(ledger.writer, steps);
    return new Enumerated(ledger, ledger.sizeBy(steps));
  }

  *member(e: Nat, i: number, steps = Infinity): Work<Nat | undefined> {
    const ledger = this.ledger(e);
    yield ledger.untilWritten(() => i, steps);
    return ledger.timeOf(i) <= steps ? ledger.placeAt(i) : undefined;
  }

  *copy(e: Nat, into: Ledger, recode: (x: Nat) => Nat | undefined = (x) => x): Work {
    const { writer } = this.ledger(e);
    for (let steps = 1, copied = 0; ; steps *= 2) {
      const listed = yield* this.W(e, steps);
      for (; copied < listed.size; copied++) {
        const x = recode(listed.at(copied));
        if (x !== undefined) into.write(x);
        yield;
      }
      if (writer.haltedAt <= steps) return;
    }
  }

  claimWritten(writer: Computation, key: string, behaviour: Omit<Behaviour, 'compute' | 'enumerate'>) {
    const index = this.claim({
      ...behaviour,
      key: `written ${key}`,
      ledger: Object.assign(new Ledger(this.memory), { writer }),
    });
    return Object.assign(this.ledger(index), { index });
  }

  peek(e: Nat): Term | undefined {
    return this.numbering.peek(e);
  }

  name(e: Nat, depth = 0): string {
    const term = this.peek(e);
    if (!term || (depth > 2 && e < PROVISIONAL)) return depth === 0 ? 'unclaimed' : indexName(e);
    if (depth > 4) return '…';
    const name = term.name((inner) => this.name(inner, depth + 1));
    return depth > 0 && name.length > 24 && e < PROVISIONAL ? indexName(e) : shortened(name, 80);
  }

  exact(e: Nat, depth = 0): Exact | undefined {
    return depth > 20 ? undefined : this.peek(e)?.exact?.((inner) => this.exact(inner, depth + 1));
  }

  private computation(e: Nat, x: Nat): Computation {
    const known = this.calls.get(e)?.get(hashable(x));
    if (known) return known;
    // Forgetting is safe: a computation run again does the same and costs the same.
    if (++this.cached > MOST_CACHED || this.booked > MOST_KEPT) {
      this.calls.clear();
      this.era++;
      this.book(-this.booked);
      this.cached = 0;
    }
    // It is booked in full at once: if its caller is cut off, no one hears that it has been left unfinished.
    this.book(COMPUTATION + UNFINISHED);
    const fresh = this.started(e, x);
    fresh.bookedIn = this.era;
    this.calls.set(e, (this.calls.get(e) ?? new Map<number | string, Computation>()).set(hashable(x), fresh));
    return fresh;
  }

  private started(e: Nat, x: Nat): Computation {
    return new Computation(this.numbering.read(e).compute!(x, this, Number(e)));
  }

  private book(bytes: number): void {
    this.booked += bytes;
    this.memory.book(bytes);
  }

  private ledger(e: Nat): Ledger {
    const known = this.ledgers.get(e);
    if (known) return known;
    const term = this.numbering.read(e);
    const ledger = term.ledger && this.purpose === 'running' ? term.ledger : new Ledger(this.memory);
    this.memory.book(ENUMERATOR);
    if (ledger !== term.ledger) {
      const work = term.ledger
        ? replay(term.ledger, ledger, this.purpose)
        : term.enumerate?.(ledger, this, Number(e));
      ledger.writer = new Computation(work ?? this.dovetail(e, ledger));
    }
    this.ledgers.set(e, ledger);
    return ledger;
  }

  /** Turn 2^k · (2x + 1) gives φ_e(x) a bound of 4 · 2^k steps, unless it has halted. */
  private *dovetail(e: Nat, ledger: Ledger): Work {
    for (let turn = 1; ; turn++) {
      const share = turn & -turn;
      const x = (turn / share - 1) / 2;
      if (ledger.at(x) !== undefined) continue;
      const steps = FIRST_BOUND * share;
      const value = yield* this.phi(e, x, steps, steps > FEW_STEPS);
      if (value !== undefined) ledger.write(x, value);
    }
  }
}

export const machineWithShelf = (shelf: readonly Term[] = [], family?: Family): Machine =>
  new ResumingMachine(new Numbering(shelf, new Tally()), new Sequence(), 'running', family);

/** A scratch machine cannot move the run's construction. It sees what that has written so far. */
function* replay(from: Ledger, into: Ledger, purpose: Purpose): Work {
  for (let i = 0; i < from.size; i++) {
    into.write(from.placeAt(i), from.valueAt(i));
    if (i % 64 === 63) yield;
  }
  if (purpose === 'looking' && from.writer.known < Infinity) yield* pending();
}
