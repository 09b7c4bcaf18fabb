import { Fault } from '../errors';
import { asError } from './exceptions';
import type { ErrorValue } from './exceptions';
import { Raised } from './raised';
import { Iter, natives, typeName } from './values';
import type { Value } from './values';

/** Thrown when a built-in wants a generator's items. The thread runs the generator, and tries the built-in again. */
export class Undrained {
  constructor(readonly generators: PyGenerator[]) {}

  /** A second try must not find an iterator used up by the first. So all the arguments are drained together. */
  among(args: Value[]): Undrained | Fault {
    if (args.find((arg) => arg instanceof Iter) !== this.generators[0])
      return new Fault('make a list of this generator before passing it here');
    return new Undrained(args.filter(isGenerator));
  }
}

/** A suspended call. Only a thread can advance it. */
export class PyGenerator extends Iter {
  state: 'new' | 'suspended' | 'running' | 'done' = 'new';
  /** What its `yield` is to give, or to raise, when it goes on. */
  sent: Value = null;
  thrown: ErrorValue | undefined = undefined;
  returned: Value = null;
  /** Items drawn for a built-in that has yet to take them, last first. */
  drawn: Value[] | undefined = undefined;

  constructor(
    /** The last instruction that it ran. */
    public pc: number,
    public registers: Value[],
  ) {
    super();
  }

  finish(returned: Value): void {
    this.state = 'done';
    this.registers = [];
    this.drawn = [];
    this.returned = returned;
  }

  next() {
    return this.left() > 0 ? this.drawn!.pop() : undefined;
  }

  left() {
    if (!this.drawn) throw new Undrained([this]);
    return this.drawn.length;
  }

  holds() {
    return [this.registers, this.sent, this.returned, this.drawn ?? null];
  }
}

export const isGenerator = (value: Value): value is PyGenerator => value instanceof PyGenerator;

/** A plain loop, since this is asked at every call of a built-in. */
export function anyGenerator(values: Value[]): boolean {
  for (let i = 0; i < values.length; i++)
    if (typeof values[i] === 'object' && isGenerator(values[i])) return true;
  return false;
}

function generator(value: Value, method: string): PyGenerator {
  if (isGenerator(value)) return value;
  throw new Raised('AttributeError', `${typeName(value)} has no method .${method}()`);
}

function send([target, value]: Value[]): null {
  if (value === null && !isGenerator(target)) return null;
  if (generator(target, 'send').state === 'new' && value !== null)
    throw new Raised('TypeError', 'a generator that has not started can be sent only None');
  generator(target, 'send').sent = value;
  return null;
}

function throwInto([target, error]: Value[]): null {
  if (!isGenerator(target) || target.state === 'done') throw asError(error).fault();
  target.thrown = asError(error);
  return null;
}

/** What a generator returned is handed over once. */
function takeReturned([source]: Value[]): Value {
  if (!isGenerator(source)) return null;
  const { returned } = source;
  source.returned = null;
  return returned;
}

export const RESUMING = natives({
  _generator: [2, 2, ([value, method]) => generator(value, method as string)],
  _send: [2, 2, send],
  _throw: [2, 2, throwInto],
  _returned: [1, 1, takeReturned],
  _drawn: [
    2,
    2,
    ([source, items]) => (((source as PyGenerator).drawn = (items as Value[]).toReversed()), null),
  ],
});
