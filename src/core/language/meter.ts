import { Fault } from '../errors';
import { grouped } from '../notation';
import type { Nat } from '../numbers';

export const MOST_ITEMS = 2 ** 24;
export const MOST_WORDS = 2 ** 25;
const COSTLIEST = 2 ** 26;

/** Thrown when an operation must wait for more steps. It has changed nothing, and is tried again. */
export const STARVED = Symbol('starved');

/** The account of the one built-in operation that is running. `unpaidWords` is memory that its cost does not show.
 * `strain` runs on across operations: it is the real work that steps have not shown, and may be negative. */
export const meter = { available: Infinity, cost: 0, begun: false, unpaidWords: 0, strain: 0 };

export function openMeter(available: number): void {
  meter.available = available;
  meter.cost = 0;
  meter.begun = false;
  meter.unpaidWords = 0;
}

/**
 * Pays for work before it is done. An operation's first charge comes before it changes anything, and may
 * put it off. Sizes found only on the way (nested values) are owed, and paid before the next instruction.
 */
export function charge(steps: number): void {
  meter.cost += steps;
  if (meter.cost > COSTLIEST)
    throw new Fault(`one operation may cost at most ${grouped(COSTLIEST)} steps`, true);
  if (!meter.begun && meter.cost > meter.available) throw STARVED;
  meter.begun = true;
}

export function checkSize(items: number): void {
  if (items > MOST_ITEMS) throw new Fault(`a collection may hold at most ${grouped(MOST_ITEMS)} items`, true);
}

export function chargeItems(items: number): void {
  checkSize(items);
  charge(items);
}

/** Books work of about so many steps that costs none. It counts against a stage's budget, and lets a run pause sooner. */
export function strain(steps: number): void {
  meter.strain += steps;
  meter.unpaidWords += 16 * steps;
}

/** Books turning a long integer into decimal, for a message or a name. */
export function strainDecimal(n: Nat): void {
  if (typeof n === 'bigint') strain(Math.ceil(n.toString(16).length / 64) ** 2 + 8);
}

/** What is spared of a shorter walk is not worth booking. */
const SHORT_WALK = 256;

/** Books that so many items were paid for, and needed neither reading nor room. */
export function spare(items: number): void {
  if (items <= SHORT_WALK) return;
  meter.strain -= items - SHORT_WALK;
  meter.unpaidWords -= 4 * items;
}

/** Does work that has been paid for in another way. */
export function prepaid<T>(work: () => T): T {
  const { cost } = meter;
  const result = work();
  meter.cost = cost;
  return result;
}

/** Refuses values of so many words of 8 bytes. */
export function checkRoom(words: number): void {
  if (words > MOST_WORDS) throw new Fault('a program may keep at most 256 MB of values', true);
}

export function checkDepth(depth: number): void {
  if (depth > 500) throw new Fault('values may be nested at most 500 deep', true);
}
