// What `table` and `splice` read. Every item is paid for in steps, but the real work is on what has changed.
import { Fault } from '../errors';
import { natural } from '../language/integers';
import { rowIn } from '../language/iterators';
import { spare } from '../language/meter';
import { Mark } from '../language/rewrites';
import type { Value } from '../language/values';
import type { Sequence } from './sequence';
import type { Machine } from './term';

export function datum(value: Value): number {
  if (typeof value === 'number' && value >= 0) return value;
  const n = natural(value, 'an item');
  if (typeof n === 'bigint') throw new Fault('the items of a set or table must be below 2**53');
  return n;
}

/** A list as it was when it was last read. */
export class LastRead {
  readonly items: Value[] = [];
  private readonly mark = new Mark();

  /** How many items the row begins with that are the same. */
  sharedWith(row: readonly Value[]): number {
    const { items } = this;
    const length = Math.min(items.length, row.length);
    let i = this.mark.intactIn(row);
    while (i < length && items[i] === row[i]) i++;
    return i;
  }

  /** Books what the mark saves. */
  spare(row: readonly Value[]): void {
    spare(this.mark.intactIn(row));
  }

  become(row: readonly Value[], shared: number): void {
    const { items } = this;
    if (shared < items.length) items.length = shared;
    for (let i = shared; i < row.length; i++) items.push(row[i]);
    this.mark.set(row);
  }
}

const latest = new WeakMap<Machine, { read: LastRead; sequence: Sequence }>();

/** A shorter row is simply read, so that it does not put a long one out of mind. */
const SHORTEST_KEPT = 16;

export function sequenceOf(source: Value, machine: Machine): Sequence {
  const row = rowIn(source);
  if (row.length < SHORTEST_KEPT) return machine.empty.concat(row.map(datum));
  if (!latest.has(machine)) latest.set(machine, { read: new LastRead(), sequence: machine.empty });
  const last = latest.get(machine)!;
  const shared = last.read.sharedWith(row);
  last.read.spare(row);
  last.sequence = last.sequence.prefix(shared).concat(row.slice(shared).map(datum));
  last.read.become(row, shared);
  return last.sequence;
}
