// What `a.name` means when no call follows.
import { Fault } from '../errors';
import { ErrorValue } from './exceptions';
import { itemsOf } from './iterators';
import { hasMethod, METHODS } from './methods';
import { charge, strain } from './meter';
import { isType } from './types';
import {
  Bound,
  Closure,
  Deque,
  Dict,
  integer,
  isInteger,
  NamedTuple,
  natives,
  Range,
  Shape,
  Tuple,
  typeName,
} from './values';
import type { Value } from './values';

function fieldsOf(owner: Value): Record<string, Value | undefined> {
  if (isInteger(owner)) return { numerator: integer(owner), denominator: 1, real: integer(owner), imag: 0 };
  if (isType(owner)) return { __name__: owner.name };
  if (owner instanceof Closure) return { __name__: owner.routine.title };
  if (owner instanceof Range) return { start: owner.start, stop: owner.stop, step: owner.step };
  if (owner instanceof Deque) return { maxlen: owner.maxlen < Infinity ? owner.maxlen : null };
  if (owner instanceof Dict && owner.kind === 'defaultdict') return { default_factory: owner.factory };
  if (!(owner instanceof ErrorValue)) return {};
  const value = owner.kind === 'StopIteration' ? (owner.parts[0] ?? null) : undefined;
  return { args: new Tuple(itemsOf(owner.parts)), value };
}

const FIELDS =
  'numerator denominator real imag start stop step maxlen default_factory args value __name__'.split(' ');

export const isAttribute = (name: string) => FIELDS.includes(name) || METHODS.has(name);

function attribute(owner: Value, name: string): Value {
  const shape = owner instanceof NamedTuple ? owner.shape : owner;
  if (shape instanceof Shape && name === '_fields')
    return (charge(shape.fields.length), new Tuple([...shape.fields]));
  const place = owner instanceof NamedTuple ? owner.shape.fields.indexOf(name) : -1;
  if (place >= 64) strain(place >> 2);
  if (place >= 0) return (owner as NamedTuple).items[place];
  const field = FIELDS.includes(name) ? fieldsOf(owner)[name] : undefined;
  if (field !== undefined) return field;
  if (METHODS.has(name) && (isType(owner) || hasMethod(owner, name)))
    return new Bound(METHODS.get(name)!, owner);
  throw new Fault(`${typeName(owner)} has no attribute .${name} in the subset`);
}

export const ATTRIBUTES = natives({
  '.attribute': [2, 2, ([owner, name]) => attribute(owner, name as string)],
});
