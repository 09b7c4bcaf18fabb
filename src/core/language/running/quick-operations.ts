// What the shortcuts call. Each covers cases that cost no step and cannot fail, and gives undefined for any other.
import { lengthOf, store } from '../collections';
import { isFree } from '../integers';
import { narrow } from '../../numbers';
import type { Nat } from '../../numbers';
import { hasPairs } from '../strings/strings';
import { Dict, keyOf, PySet, Tuple } from '../values';
import type { Key } from '../keyed';
import type { Closure, Value } from '../values';

export { truth } from '../values';

/** A string that is read for nothing. */
export const isShort = (value: Value): value is string => typeof value === 'string' && value.length < 16;

/** The key of a value, if finding it is free. */
export const freeKey = (value: Value): Key | undefined =>
  typeof value === 'number' ? value : isShort(value) ? keyOf(value) : undefined;

const isPlain = (value: Value) =>
  typeof value === 'number' || isShort(value) || value === null || isFree(value);

export const same = (x: Value, y: Value) => (isPlain(x) && isPlain(y) ? x === y : undefined);

export function has(owner: Value, item: Value): boolean | undefined {
  if (isShort(owner)) return isShort(item) ? owner.includes(item) : undefined;
  const keys = owner instanceof PySet ? owner.members : owner instanceof Dict ? owner.entries : undefined;
  const key = keys && freeKey(item);
  return key === undefined ? undefined : keys!.has(key);
}

export function letterAt(text: string, index: Value): string | undefined {
  const { length } = text;
  if (typeof index !== 'number' || index < -length || index >= length) return undefined;
  if (!isShort(text) || hasPairs(text)) return undefined;
  return text[index < 0 ? index + length : index];
}

function placed(row: Value[], index: Value): Value | undefined {
  if (typeof index !== 'number' || index < -row.length || index >= row.length) return undefined;
  return row[index < 0 ? index + row.length : index];
}

export function itemAt(owner: Value, index: Value): Value | undefined {
  if (owner instanceof Tuple) return placed(owner.items, index);
  if (!(owner instanceof Dict)) return undefined;
  const key = freeKey(index);
  return key === undefined ? undefined : owner.entries.get(key)?.value;
}

export function stored(owner: Value, index: Value, value: Value): boolean {
  const key = owner instanceof Dict ? freeKey(index) : undefined;
  if (key === undefined) return false;
  store(owner as Dict, key, index, value);
  return true;
}

export function size(value: Value): number | undefined {
  if (isShort(value)) return lengthOf(value);
  if (value instanceof PySet) return value.members.size;
  return value instanceof Dict ? value.entries.size : value instanceof Tuple ? value.items.length : undefined;
}

/** Completes the `count` arguments after register `slot` with the function's defaults, if that is all they need. */
export function tookDefaults(
  { routine, captured }: Closure,
  r: Value[],
  slot: number,
  count: number,
): boolean {
  const missing = routine.direct - count;
  if (missing < 0 || missing > routine.defaults) return false;
  for (let i = 0; i < missing; i++) r[slot + routine.direct - i] = captured[routine.defaults - 1 - i];
  return true;
}

export const big = (n: Nat): bigint => (typeof n === 'bigint' ? n : BigInt(n));

export function otherSum(x: Value, y: Value): Value | undefined {
  if (isShort(x)) return isShort(y) ? x + y : undefined;
  return isFree(x) && isFree(y) ? narrow(big(x) + big(y)) : undefined;
}

export const wideDifference = (x: Value, y: Value) =>
  isFree(x) && isFree(y) ? narrow(big(x) - big(y)) : undefined;

export const wideProduct = (x: Value, y: Value) =>
  isFree(x) && isFree(y) ? narrow(big(x) * big(y)) : undefined;

export const wideQuotient = (x: Value, y: Value) =>
  isFree(x) && isFree(y) && big(x) >= 0n && big(y) > 0n ? narrow(big(x) / big(y)) : undefined;

export const wideRemainder = (x: Value, y: Value) =>
  isFree(x) && isFree(y) && big(x) >= 0n && big(y) > 0n ? narrow(big(x) % big(y)) : undefined;
