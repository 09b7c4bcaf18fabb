import { Exhausted } from '../errors';
import { Computation } from '../machine/computation';
import type { Work } from '../machine/computation';
import { Driver } from '../machine/driver';
import type { Machine } from '../machine/term';
import { PROVISIONAL } from '../machine/provisional';
import { numeral } from '../notation';
import { upTo } from '../numbers';
import type { Nat } from '../numbers';
import { wordNumbered, WORDS } from '../texts/spelling';
import type { Session } from './session';

export const WINDOW_PLACES = 64;
const MOST_LISTED = 200;

export interface Inspection {
  index: number;
  /** The run has not assigned this index; it exists only for looking. */
  provisional: boolean;
  name: string;
  about?: string;
  source?: string;
  /** Its set or function, where that is known outright. */
  exact?: string;
  reading: 'set' | 'function';
  /** Other indices that it is built from. */
  parts: { index: number; name: string }[];
  steps: number;
  /** φ_{e,steps} on the first places of a function; null is "not seen". */
  values: { place: string; value: string | null }[];
  /** The start of W_{e,steps} in order of enumeration, and its size. */
  listed: string[];
  size: number;
}

/** Machine steps between two chances to stop. */
const SLICE = 50_000;

/** Each piece of work has a machine of its own, so that what a program builds up is let go of at once. */
function* inSlices<T>(
  session: Session,
  steps: number,
  work: (machine: Machine) => Work<T>,
): Generator<void, T | undefined> {
  const root = new Computation(work(session.look().observer.machine.scratch('looking')));
  const driver = new Driver(root);
  try {
    while (!driver.run({ readyAt: () => Infinity }, SLICE, steps + 3)) yield;
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
  }
  return root.result as T | undefined;
}

/** An index's program, and what it does in that many steps. The run is left as it was. It yields whenever it may be stopped. */
export function* inspecting(session: Session, index: number, steps: number): Generator<void, Inspection> {
  const { observer } = session.look();
  const { machine } = observer;
  const term = machine.peek(index);
  const parts = new Set<number>();
  term?.name((part) => String(parts.add(Number(part))));
  const original = machine.peek(observer.unpadded(index));
  const spell = original?.spell ?? { place: String, value: numeral };
  const reading = original?.reading ?? session.run.reading;
  const listed = yield* inSlices(session, steps, (own) => own.W(index, steps));
  const { tape } = session.run;
  const large = (tape.spelling.labels ?? tape.spelling) === WORDS ? wordNumbered : numeral;
  const member = (x: Nat) => (typeof x === 'number' ? tape.place(x) : large(x));
  const values = [];
  for (const x of upTo(reading === 'function' ? WINDOW_PLACES : 0)) {
    const value = yield* inSlices(session, steps, (own) => own.phi(index, x, steps));
    values.push({ place: spell.place(x), value: value === undefined ? null : spell.value(value) });
  }
  return {
    index,
    provisional: index >= PROVISIONAL,
    name: machine.name(index),
    about: term ? term.about : 'No program has claimed this index so far.',
    source: term?.source,
    exact: observer.exact(index)?.name(),
    reading,
    parts: [...parts].map((part) => ({ index: part, name: machine.name(part) })),
    steps,
    values,
    listed: upTo(Math.min(MOST_LISTED, listed?.size ?? 0)).map((i) => member(listed!.at(i))),
    size: listed?.size ?? 0,
  };
}
