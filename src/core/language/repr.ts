// Values as `str`, `repr` and `ascii` write them.
import { Fault } from '../errors';
import type { Nat } from '../numbers';
import { mostCommon } from './modules/counters';
import { ErrorValue } from './exceptions';
import { blocks } from './integers';
import { itemsOf } from './iterators';
import { charge, checkDepth, strainDecimal } from './meter';
import { chargeReading, checkLength, escaped, quoted, Writer } from './strings/strings';
import { className, isType } from './types';
import {
  Closure,
  Deque,
  Dict,
  DictView,
  isCounter,
  isInteger,
  NamedTuple,
  Native,
  PySet,
  Range,
  Tuple,
} from './values';
import type { Value } from './values';

export function digitsOf(n: Nat, base = 10): string {
  const size = blocks(n);
  if (size > 0) charge(base === 10 ? (size + 1) ** 2 : 32 * size);
  strainDecimal(n);
  return n.toString(base);
}

/** What has no parts to write. Where CPython adds an address in memory, there is none here. */
function atom(value: Value): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (isInteger(value)) return digitsOf(value);
  if (typeof value === 'string') return (chargeReading(value.length), quoted(value));
  if (value instanceof Range) {
    const { start, stop, step } = value;
    if (stop === undefined) throw new Fault('make a list of a sliced range before writing it');
    return `range(${[start, stop, ...(step === 1 ? [] : [step])].map(atom).join(', ')})`;
  }
  if (isType(value)) return `<class '${value.name}'>`;
  if (value instanceof Native) return `<built-in function ${value.name}>`;
  return value instanceof Closure ? `<function ${value.routine.title}>` : `<${className(value)} object>`;
}

function bracketsOfDict({ kind, entries, factory }: Dict): [open: string, close: string] {
  if (kind === 'dict') return ['{', '}'];
  if (kind === 'defaultdict') return [`${kind}(${atom(factory)}, {`, '})'];
  return entries.size > 0 ? [`${kind}({`, '})'] : [`${kind}(`, ')'];
}

function bracketsOf(value: Value): [open: string, close: string] | undefined {
  if (Array.isArray(value)) return ['[', ']'];
  if (value instanceof NamedTuple) return [`${value.shape.name}(`, ')'];
  if (value instanceof Deque)
    return ['deque([', value.maxlen < Infinity ? `], maxlen=${value.maxlen})` : '])'];
  if (value instanceof Tuple) return ['(', value.items.length === 1 ? ',)' : ')'];
  if (value instanceof ErrorValue) return [`${value.kind}(`, ')'];
  if (value instanceof Dict) return bracketsOfDict(value);
  if (value instanceof DictView) return [`${className(value)}([`, '])'];
  if (!(value instanceof PySet)) return undefined;
  if (value.members.size === 0) return [`${className(value)}(`, ')'];
  return value.frozen ? ['frozenset({', '})'] : ['{', '}'];
}

export function repr(root: Value): string {
  const writer = new Writer();
  const open = new Set<Value>();
  const write = (value: Value): void => {
    const brackets = bracketsOf(value);
    if (!brackets) return writer.write(atom(value));
    if (open.has(value)) return writer.write(`${brackets[0]}...${brackets[1].replace(',', '')}`);
    checkDepth(open.size);
    open.add(value);
    writer.write(brackets[0]);
    const parts = value instanceof ErrorValue ? value.parts : value;
    const items = isCounter(value)
      ? mostCommon(value)
      : itemsOf(value instanceof Dict ? new DictView(value, 'items') : parts);
    items.forEach((item, i) => {
      if (i > 0) writer.write(', ');
      if (value instanceof NamedTuple) writer.write(`${value.shape.fields[i]}=`);
      if (!(value instanceof Dict)) return write(item);
      const [key, held] = (item as Tuple).items;
      write(key);
      writer.write(': ');
      write(held);
    });
    writer.write(brackets[1]);
    open.delete(value);
  };
  write(root);
  return writer.text();
}

export function str(root: Value): string {
  let value = root;
  while (value instanceof ErrorValue) {
    const { kind, parts } = value;
    if (parts.length !== 1) return parts.length === 0 ? '' : repr(new Tuple(parts));
    if (kind === 'KeyError') return repr(parts[0]);
    charge(1);
    value = parts[0];
  }
  return typeof value === 'string' ? value : typeof value === 'object' ? repr(value) : atom(value);
}

export function ascii(value: Value): string {
  const text = repr(value).replace(/[^ -~]/gu, escaped);
  checkLength(text.length);
  return text;
}

/** By their letters, as in `!r` and `%r`. */
export const CONVERSIONS: Record<string, (value: Value) => string> = { s: str, r: repr, a: ascii };
