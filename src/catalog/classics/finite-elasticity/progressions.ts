import { gcd, narrow, PeriodicSet, template, type Nat, type Term, type Work } from '../../../kit/mathematics';
import { numeral, setName } from '../../../kit/words';

/** {start, start + step, …}, which for step 0 is one number. Undefined is the empty set. */
export type Progression = { readonly start: number; readonly step: number } | undefined;

/** It stands for its union. */
export type Pair = readonly [Progression, Progression];

export const NOTHING: Pair = [undefined, undefined];

export function has(p: Progression, x: Nat): boolean {
  if (!p || x < p.start) return false;
  if (p.step === 0) return x === p.start;
  return typeof x === 'number' ? (x - p.start) % p.step === 0 : (x - BigInt(p.start)) % BigInt(p.step) === 0n;
}

export const covers = ([a, b]: Pair, x: Nat): boolean => has(a, x) || has(b, x);

/** The least progression that contains p and x. */
const stretched = (p: Progression, x: number): Progression =>
  p ? { start: Math.min(p.start, x), step: gcd(p.step, Math.abs(x - p.start)) } : { start: x, step: 0 };

const isWithin = (p: Progression, q: Progression): boolean =>
  !p || (has(q, p.start) && (p.step === 0 || p.step % q!.step === 0));

/** Each half of the first lies within its own half of the second. */
const isTighter = ([a, b]: Pair, [c, d]: Pair): boolean =>
  (isWithin(a, c) && isWithin(b, d)) || (isWithin(a, d) && isWithin(b, c));

/** Two progressions that hold the first four members of a third hold all of it. */
export const includes = (outer: Pair, inner: Pair): boolean =>
  inner.every(
    (p) => !p || [0n, 1n, 2n, 3n].every((k) => covers(outer, narrow(BigInt(p.start) + k * BigInt(p.step)))),
  );

/** The list after x has come. Of pairs that are as tight as each other, the first stays. */
export function* admitting(pairs: readonly Pair[], x: number): Work<Pair[]> {
  const split = pairs.flatMap((pair): Pair[] => {
    const [a, b] = pair;
    if (covers(pair, x)) return [pair];
    return [
      [stretched(a, x), b],
      [a, stretched(b, x)],
    ];
  });
  let kept: Pair[] = [];
  for (const pair of split) {
    if (!kept.some((other) => isTighter(other, pair)))
      kept = [...kept.filter((other) => !isTighter(pair, other)), pair];
    yield;
  }
  return kept;
}

/** The first pair whose union has no other listed union as a proper subset. There always is one. */
export function* firstMinimal(pairs: readonly Pair[]): Work<Pair> {
  for (let i = 0; ; i++, yield)
    if (pairs.every((other) => !includes(pairs[i], other) || includes(other, pairs[i]))) return pairs[i];
}

export function progressionName(p: Progression): string {
  if (!p) return '∅';
  if (p.step === 0) return setName([p.start]);
  return `${p.step > 1 ? numeral(p.step) : ''}ℕ${p.start > 0 ? ` + ${numeral(p.start)}` : ''}`;
}

export function pairName(pair: Pair): string {
  const halves = pair.filter((p) => p !== undefined);
  if (halves.every((p) => p.step === 0)) return setName(halves.map((p) => p.start));
  const names = halves.map(progressionName);
  return names.map((name) => (names.length > 1 && name.includes('+') ? `(${name})` : name)).join(' ∪ ');
}

/** Beyond this, a description takes too long to write out, and the judge compares place by place. */
const LONGEST_DESCRIBED = 20_000;

function described(pair: Pair): PeriodicSet | undefined {
  const halves = pair.filter((p) => p !== undefined);
  const period = halves.reduce((product, p) => product * (p.step || 1), 1);
  if (halves.some((p) => p.step > 0 && period + p.start / p.step > LONGEST_DESCRIBED)) return undefined;
  return halves
    .map((p) => (p.step === 0 ? PeriodicSet.finite([p.start]) : PeriodicSet.progression(p.start, p.step)))
    .reduce((union, set) => union.union(set), PeriodicSet.EMPTY);
}

const union = template('two progressions', (...numbers: number[]) => {
  const half = (i: number) => (i < numbers.length ? { start: numbers[i], step: numbers[i + 1] } : undefined);
  const pair: Pair = [half(0), half(2)];
  return {
    name: () => pairName(pair),
    about: 'Accepts the members of either progression.',
    reading: 'set',
    *compute(x) {
      return covers(pair, x) ? 0 : undefined;
    },
    exact: () => described(pair),
  };
});

export const unionOf = (pair: Pair): Term => union(...pair.flatMap((p) => (p ? [p.start, p.step] : [])));
