// How a value was read, in a line for the set-up.
import { Computation } from '../machine/computation';
import { Driver } from '../machine/driver';
import { machineWithShelf } from '../machine/machine';
import { PAUSE } from '../machine/sequence';
import type { Term } from '../machine/term';
import { grouped, listed, numeral, plural, setName } from '../notation';
import { upTo } from '../numbers';
import type { Nat } from '../numbers';
import type { Recipe, TextPlan } from './parse-text';
import { PeriodicSequence } from './periodic-sequence';
import { PeriodicSet } from './periodic-set';
import { NUMBERS } from './spelling';
import type { Spelling } from './spelling';

/** The steps that a program gets for one place, and for all places together. */
export const GLOSS_STEPS = 2000;
const ALL_STEPS = 20_000;
const SHOWN = 8;
const PLACES = 200;
const MOST_ITEMS = 12;

const USES_INDICES = /\b(?:me|phi|W|smn|pad|fix|patch|finite|cofinite|table|splice|member)\s*\(/;

const datum = (x: number, spelling = NUMBERS) => (x === PAUSE ? '#' : spelling.write(x));

export function glossOfSet(set: PeriodicSet): string {
  if (set.isFinite) return set.name();
  const members = set.ascending();
  return `${set.name()} = {${upTo(SHOWN)
    .map(() => members.next().value)
    .join(', ')}, …}`;
}

function glossOfSequence(sequence: PeriodicSequence, spelling?: Spelling): string {
  const length = Math.min(3 * SHOWN, Math.max(SHOWN, sequence.opening.length + 2 * sequence.cycle.length));
  return `${upTo(length)
    .map((x) => datum(sequence.at(x), spelling))
    .join(', ')}, …`;
}

/** Tries the places in order, until `enough` have a value, or a budget is spent. */
function tried(term: Term, places: number, enough: number) {
  const machine = machineWithShelf([term]);
  const values: (Nat | undefined)[] = [];
  for (let [effort, found] = [0, 0]; values.length < places && found < enough;) {
    const call = new Computation(term.compute!(values.length, machine, 0));
    const driver = new Driver(call);
    driver.complete(GLOSS_STEPS);
    if (call.known < Infinity)
      return { values, doubt: `no answer at ${values.length} within ${grouped(GLOSS_STEPS)} steps` };
    if (call.fault) return { values, doubt: `an error at ${values.length}: ${call.fault.message}` };
    const result = typeof call.result === 'boolean' ? Number(call.result) : call.result;
    const isValue = (typeof result === 'number' || typeof result === 'bigint') && result >= 0;
    values.push(isValue ? result : undefined);
    found += Number(isValue);
    effort += driver.effort;
    if (effort > ALL_STEPS)
      return { values, doubt: `no more is tried here after ${grouped(ALL_STEPS)} steps` };
  }
  return { values };
}

function glossOfDomain(term: Term): string {
  const { values, doubt } = tried(term, PLACES, SHOWN + 1);
  const members = upTo(values.length).filter((x) => values[x] !== undefined);
  if (members.length > SHOWN) return `{${members.slice(0, SHOWN).join(', ')}, …}`;
  if (values.length === 0) return doubt!;
  return `${setName(members)} among the numbers below ${values.length}${doubt ? `; ${doubt}` : ''}`;
}

function glossOfValues(term: Term): string {
  const { values, doubt } = tried(term, SHOWN, SHOWN);
  const shown = values.map((value) => (value === undefined ? 'undefined' : numeral(value)));
  return [...shown, doubt ? `${shown.length > 0 ? 'then ' : ''}${doubt}` : '…'].join(', ');
}

function glossOfListing(term: Term): string {
  const call = new Computation(machineWithShelf([term]).W(0, GLOSS_STEPS));
  new Driver(call).complete(ALL_STEPS);
  const found = call.result as { size: number; at(i: number): Nat } | undefined;
  const members = upTo(Math.min(SHOWN, found?.size ?? 0)).map((i) => numeral(found!.at(i)));
  if (members.length === SHOWN) return `{${members.join(', ')}, …}`;
  return `{${members.join(', ')}} within ${grouped(GLOSS_STEPS)} steps`;
}

/** `reading` is the field's. A set in the place of a function, or the reverse, is said to be one. */
export function glossOfTerm(term: Term, reading: 'set' | 'function'): string {
  const exact = term.exact?.(() => undefined);
  const isSet = (term.reading ?? reading) === 'set';
  const kind = isSet === (reading === 'set') ? '' : isSet ? 'the set ' : 'the function ';
  if (exact instanceof PeriodicSet) return kind + glossOfSet(exact);
  if (exact instanceof PeriodicSequence) return kind + glossOfSequence(exact);
  if (USES_INDICES.test(term.source ?? '')) return 'a program that depends on the run’s indices';
  return kind + (!term.compute ? glossOfListing(term) : isSet ? glossOfDomain(term) : glossOfValues(term));
}

/** A line for each of the first items. */
export function glossOfList<T>(items: readonly T[], line: (item: T, i: number) => string): string {
  const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [];
  return [...items.slice(0, MOST_ITEMS).map(line), ...more].join('\n') || 'nothing';
}

function glossOfRecipe(
  { silence, block, seed, times, repeats, pauses, delays }: Recipe,
  spelling = NUMBERS,
): string {
  const shown = spelling.labels ? 'everything with its label' : 'the target';
  const percent = (chance: number) => `${Math.round(100 * chance)}%`;
  const held = [...delays].map(
    ([x, stage]) => `${(spelling.labels ?? spelling).write(x)} not before stage ${stage}`,
  );
  return [
    block > 1 ? `${shown}, shuffled in blocks of ${block} with seed ${seed}` : `${shown}, in order`,
    silence > 0 && `after ${plural(silence, 'pause')}`,
    times > 1 && `each ${times} times`,
    repeats > 0 && `${percent(repeats)} old data`,
    pauses > 0 && `${percent(pauses)} pauses`,
    listed(held.length, (i) => held[i], 5),
  ]
    .filter(Boolean)
    .join(', ');
}

export function glossOfText(plan: TextPlan): string {
  if (plan.kind === 'generated') return glossOfRecipe(plan, plan.spelling);
  const { opening, cycle, spelling } = plan;
  if (cycle.length > 0) return glossOfSequence(new PeriodicSequence(opening, cycle), spelling);
  if (opening.length === 0) return 'no data';
  return `${listed(opening.length, (i) => datum(opening[i], spelling), 12)} (${plural(opening.length, 'datum', 'data')})`;
}
