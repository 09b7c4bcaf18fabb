// A type is the built-in that makes its values, as in Python.
import { Fault } from '../errors';
import { ErrorClass, ErrorValue } from './exceptions';
import { Raised } from './raised';
import { charge, checkDepth } from './meter';
import {
  Closure,
  Composite,
  Deque,
  Dict,
  DictView,
  isInteger,
  Iter,
  NamedTuple,
  Native,
  PySet,
  Range,
  Shape,
  Slice,
  Tuple,
  typeName,
} from './values';
import type { NativeTable, Value } from './values';

const TYPES = new Set(
  `bool complex dict dict_items dict_keys dict_values float frozenset function builtin_function_or_method int
   iterator list NoneType object range set slice str tuple type Counter defaultdict deque OrderedDict`.split(
    /\s+/,
  ),
);

export const isType = (value: Value): value is Native & { isType?: true } =>
  value instanceof Native && (TYPES.has(value.name) || value instanceof ErrorClass || value instanceof Shape);

/** The name of a value's type in Python. */
export function className(value: Value): string {
  if (value === null) return 'NoneType';
  if (isInteger(value)) return typeof value === 'boolean' ? 'bool' : 'int';
  if (typeof value === 'string') return 'str';
  if (Array.isArray(value)) return 'list';
  if (value instanceof Tuple) return 'tuple';
  if (value instanceof PySet) return value.frozen ? 'frozenset' : 'set';
  if (value instanceof Dict) return value.kind;
  if (value instanceof Deque) return 'deque';
  if (value instanceof DictView) return `dict_${value.part}`;
  if (value instanceof Range) return 'range';
  if (value instanceof Slice) return 'slice';
  if (value instanceof ErrorValue) return value.kind;
  if (value instanceof Composite) return 'object';
  if (value instanceof Iter) return 'iterator';
  if (value instanceof Closure) return 'function';
  return isType(value) ? 'type' : 'builtin_function_or_method';
}

const unmade = (why: string): NativeTable[string] => [
  0,
  Infinity,
  () => {
    throw new Fault(why);
  },
];

/** These may be named, as in `isinstance(n, (int, float))`, and not called. */
export const UNMADE_TYPES: NativeTable = {
  complex: unmade('the subset has no complex numbers'),
  float: unmade('the subset has no floats, not even infinity'),
  object: unmade('the subset has no plain objects'),
};

/** The types that no built-in stands for. Each is made once, so that it equals itself. */
const nameless = new Map<string, Native>();

export function typeOf(value: Value, builtins: ReadonlyMap<string, Native>): Native {
  if (value instanceof NamedTuple) return value.shape;
  const name = className(value);
  if (!builtins.has(name) && !nameless.has(name))
    nameless.set(name, new Native(name, ...unmade(`the subset cannot call the type ${name}`)));
  return builtins.get(name) ?? nameless.get(name)!;
}

export function isInstance(value: Value, type: Value, depth = 0): boolean {
  checkDepth(depth);
  if (type instanceof Tuple)
    return (charge(type.items.length), type.items.some((each) => isInstance(value, each, depth + 1)));
  if (type instanceof ErrorClass) return type.has(value);
  if (!isType(type))
    throw new Raised('TypeError', `isinstance() needs a type or a tuple of types, not ${typeName(type)}`);
  if (type instanceof Shape) return value instanceof NamedTuple && value.shape === type;
  if (type.name === 'dict') return value instanceof Dict;
  return (
    type.name === className(value) || type.name === 'object' || (type.name === 'int' && isInteger(value))
  );
}
