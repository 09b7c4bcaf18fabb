import { Fault } from '../../errors';
import { updateDict } from '../collections';
import { itemsOf } from '../iterators';
import { charge, strain } from '../meter';
import { Raised } from '../raised';
import { str } from '../repr';
import { Dict, NamedTuple, Shape, string } from '../values';
import type { Methods, Named, Value } from '../values';

const NAME = /^\p{XID_Start}\p{XID_Continue}*$/u;

/** `fallbacks` serve the last fields. */
function filled(shape: Shape, args: Value[], named: Named, fallbacks: Value[]): NamedTuple {
  const { name, fields } = shape;
  charge(fields.length);
  strain((named.size * fields.length) >> 3);
  for (const word of named.keys())
    if (fields.indexOf(word) < args.length)
      throw new Raised('TypeError', `${name}() cannot take ${word} here`);
  const items = fields.map((field, i) => {
    const item =
      i < args.length ? args[i] : named.has(field) ? named.get(field) : fallbacks.at(i - fields.length);
    if (item === undefined) throw new Raised('TypeError', `${name}() needs ${field}`);
    return item;
  });
  return new NamedTuple(items, shape);
}

export function namedTuple([name, words]: Value[], options: Named): Shape {
  if (typeof words === 'string') strain(words.length);
  const source = typeof words === 'string' ? words.split(/[\s,]+/).filter(Boolean) : words;
  const fields = itemsOf(source).map(str);
  const defaults = itemsOf(options.get('defaults') ?? []);
  if (new Set(fields).size < fields.length || !fields.every((field) => NAME.test(field)))
    throw new Raised('ValueError', 'the fields must be different names that start with a letter');
  if (defaults.length > fields.length) throw new Raised('TypeError', 'there are more defaults than fields');
  // A shape is shared between the copies of a learner's state, so it must hold nothing changeable.
  if (defaults.some((value) => typeof value === 'object' && value !== null))
    throw new Fault('in the subset, the defaults of a namedtuple are numbers, strings or None');
  const shape: Shape = new Shape(string(name), fields, (args, _, named) =>
    filled(shape, args, named, defaults),
  );
  return shape;
}

export const NAMED_TUPLE: Methods<NamedTuple> = {
  _asdict: [
    0,
    0,
    ({ shape, items }) =>
      updateDict(
        new Dict(),
        shape.fields.map((field, i) => [field, items[i]]),
      ),
  ],
  _replace: [0, 0, ({ shape, items }, _, named) => filled(shape, [], named, items), '**'],
};
