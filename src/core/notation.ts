import { unpairNat } from './numbers';
import type { Nat } from './numbers';

const script = (digits: string) => (n: number) => String(n).replace(/\d/g, (d) => digits[Number(d)]);

export const subscript = script('₀₁₂₃₄₅₆₇₈₉');
export const superscript = script('⁰¹²³⁴⁵⁶⁷⁸⁹');

/** 1000000 → "1,000,000", whatever the reader's locale, so that a trace reads the same everywhere. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (n: number, one: string, many = `${one}s`): string =>
  `${grouped(n)} ${n === 1 ? one : many}`;

/** A number, with the middle of a long one left out. */
export function numeral(n: Nat): string {
  const digits = String(n);
  return digits.length <= 16 ? digits : `${digits.slice(0, 5)}…${digits.slice(-3)} (${digits.length} digits)`;
}

/** "a, b, c, …, z" from `length` items, reading only those shown. */
export function listed(length: number, item: (i: number) => string, most = 8, separator = ', '): string {
  if (length <= most) return Array.from({ length }, (_, i) => item(i)).join(separator);
  const head = Array.from({ length: most - 3 }, (_, i) => item(i));
  return [...head, '…', item(length - 2), item(length - 1)].join(separator);
}

export function setName(members: Iterable<Nat>): string {
  const sorted = [...members].sort((a, b) => (a < b ? -1 : 1));
  return sorted.length === 0 ? '∅' : `{${listed(sorted.length, (i) => numeral(sorted[i]))}}`;
}

/** The tuple ⟨a, ⟨b, …⟩⟩ with that code and so many parts. */
export function tupleName(code: Nat, arity: number): string {
  const parts = [code];
  while (parts.length < arity) parts.push(...unpairNat(parts.pop()!));
  return `⟨${parts.map(numeral).join(',')}⟩`;
}

export const shortened = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, Math.max(1, most - 1)).trimEnd()}…`;

/** Names match whatever their case, spaces and hyphens. */
export const slug = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Splits a name at its powers, as in 0^∞, for which Unicode has no raised form. The odd parts are the exponents. */
export const splitPowers = (name: string): string[] => name.split(/\^([∞ω])/);

/** An index has a look of its own, so that it is taken neither for a datum nor for the set that it names. */
export const indexName = (index: Nat): string => `№${numeral(index)}`;
