// What `finite` and `cofinite` read. Every member is paid for in steps, but the real work is on what has changed.
import { Members, WORDS_A_MEMBER } from '../language/keyed';
import type { Key, Keyed } from '../language/keyed';
import { itemsOf, rowIn } from '../language/iterators';
import { chargeItems, checkRoom, prepaid, spare } from '../language/meter';
import { Dict, DictView, keyOf, PySet, Range } from '../language/values';
import type { Value } from '../language/values';
import { ChangingSet } from './changing-set';
import { withHoles } from './cofinite-term';
import { FiniteTerm } from './growing-set';
import { datum, LastRead } from './named-values';
import type { Machine, Term } from './term';

/** As in a text, None is a pause and no member. */
const NONE = keyOf(null);
const isDatum = (key: Key): key is number => typeof key === 'number' && key >= 0;
const isFit = (key: Key) => isDatum(key) || key === NONE;

const membersIn = (row: readonly Value[]) => row.filter((item) => item !== null).map(datum);

function keyedIn(source: Value): Keyed | undefined {
  if (source instanceof PySet) return source.members;
  if (source instanceof DictView && source.part === 'keys') return source.dict.entries;
  return source instanceof Dict ? source.entries : undefined;
}

type Progression = Range & { start: number; step: number };

const isProgression = (source: Value): source is Progression =>
  source instanceof Range &&
  typeof source.start === 'number' &&
  typeof source.step === 'number' &&
  source.start >= 0 &&
  source.step > 0 &&
  source.start + source.step * source.length < 2 ** 53;

type TermOf = (log: ChangingSet, present: Keyed) => Term;

/** One set that a program names again and again. Each `follow` does nothing, and says so, unless it knows what has changed. */
class Follower {
  private log = new ChangingSet();
  private readonly present = new Members<Value>();
  private term: Term | undefined;
  /** What the set was last read from. */
  private source: Key[] | LastRead | Progression | undefined;

  constructor(private readonly termOf: TermOf) {}

  named(): Term {
    if (this.log.isWorn) {
      const { log, source } = this;
      const order = source instanceof LastRead ? membersIn(source.items) : log.members;
      this.log = new ChangingSet();
      for (const x of order) if (log.has(x) && !this.log.has(x)) this.log.add(x);
    }
    return (this.term ??= this.termOf(this.log, this.present));
  }

  followKeys(keyed: Keyed): boolean {
    const { journal } = keyed;
    if (!journal || journal !== this.source || !journal.every(isFit)) return false;
    for (const key of journal) if (isDatum(key)) this.put(key, keyed.has(key));
    spare(keyed.size - journal.length);
    journal.length = 0;
    return true;
  }

  followRow(row: readonly Value[]): boolean {
    const { source } = this;
    if (!(source instanceof LastRead)) return false;
    const { length } = source.items;
    if (row.length < length || row.length > 2 * length + 16 || source.sharedWith(row) < length) return false;
    for (const x of membersIn(row.slice(length))) this.put(x, true);
    source.spare(row);
    source.become(row, length);
    return true;
  }

  followRange(range: Progression): boolean {
    const { source } = this;
    if (!(source instanceof Range) || source.start !== range.start || source.step !== range.step)
      return false;
    if (2 * range.length + 16 < source.length) return false;
    const [from, to] = [Math.min(source.length, range.length), Math.max(source.length, range.length)];
    for (let i = from; i < to; i++) this.put(range.start + i * range.step, i < range.length);
    spare(2 * from - to);
    this.source = range;
    return true;
  }

  /** Compares the whole set, and takes it unless much would have to go. New members come in the order of `row`. */
  followAll(wanted: Members<Value>, row: readonly Value[] | undefined): boolean {
    const most = 8 + wanted.size / 2;
    if (this.present.size - wanted.size > most) return false;
    const gone = this.present.beyond(wanted);
    if (gone.length > most) return false;
    const come = wanted.beyond(this.present).filter(isDatum);
    for (const x of gone) this.put(x as number, false);
    if (come.length < 2 || !row) for (const x of come.sort((a, b) => a - b)) this.put(x, true);
    else for (const item of row) if (item !== null) this.put(datum(item), true);
    return true;
  }

  remember(source: Value, row: readonly Value[] | undefined): void {
    const keyed = keyedIn(source);
    if (keyed) this.source = keyed.journal = [];
    else if (isProgression(source)) this.source = source;
    else {
      const read = this.source instanceof LastRead ? this.source : new LastRead();
      read.become(row!, read.sharedWith(row!));
      this.source = read;
    }
  }

  private put(x: number, isIn: boolean): void {
    const { present, log } = this;
    if (present.has(x) === isIn) return;
    this.term = undefined;
    if (isIn) {
      present.add(x, x);
      log.add(x);
    } else {
      present.delete(x);
      log.remove(x);
    }
  }
}

function wantedIn(row: readonly Value[]): Members<Value> {
  const wanted = new Members<Value>();
  wanted.fill(row.every(isPlainMember) ? row : membersIn(row), keyOf);
  return wanted;
}

/** A learner may name a few sets by turns. */
const MOST_FOLLOWED = 4;

function namer(termOf: TermOf): (source: Value, machine: Machine) => Term {
  const followers = new WeakMap<Machine, Follower[]>();
  return (source, machine) => {
    const known = followers.get(machine) ?? followers.set(machine, []).get(machine)!;
    const follower = follow(source, known, () => new Follower(termOf));
    if (known[0] !== follower)
      followers.set(
        machine,
        [follower, ...known.filter((other) => other !== follower)].slice(0, MOST_FOLLOWED),
      );
    return follower.named();
  };
}

function follow(source: Value, known: Follower[], fresh: () => Follower): Follower {
  const keyed = keyedIn(source);
  let row: readonly Value[] | undefined;
  let found: Follower | undefined;
  if (keyed) {
    chargeItems(keyed.size);
    found = known.find((follower) => follower.followKeys(keyed));
  } else if (isProgression(source)) {
    chargeItems(source.length);
    checkRoom(WORDS_A_MEMBER * source.length);
    found = known.find((follower) => follower.followRange(source));
  } else {
    row = rowIn(source);
    found = known.find((follower) => follower.followRow(row!));
  }
  if (found) return found;

  // A set of nothing but data is compared as it stands. Anything else is read in order, so that a fault names the first.
  const isPlain = source instanceof PySet && source.members.others().every(isPlainMember);
  if (!isPlain) row ??= prepaid(() => itemsOf(source));
  const wanted = isPlain ? source.members : wantedIn(row!);
  found = known.find((follower) => follower.followAll(wanted, row));
  if (!found) (found = fresh()).followAll(wanted, row);
  found.remember(source, row);
  return found;
}

const isPlainMember = (member: Value) => member === null || (typeof member === 'number' && member >= 0);

export const finiteOf = namer((log) => new FiniteTerm(log));
export const cofiniteOf = namer(withHoles);
