// Weighted Horn theories, and entailment by forward chaining.
import { group, sum } from 'd3-array';
import { ONE, type Degree } from './degrees';

/** A set of atoms, one bit for each. The lowest bit is ⊥. */
export type Atoms = bigint;

export const BOTTOM: Atoms = 1n;
/** What follows from ⊥. */
export const EVERYTHING: Atoms = -1n;

/** The body implies each of the heads. Queries and counterexamples have just one. */
export interface HornClause {
  readonly body: Atoms;
  readonly heads: Atoms;
}

export interface WeightedClause extends HornClause {
  readonly degree: Degree;
}

export interface Layer {
  readonly degree: Degree;
  readonly clauses: readonly HornClause[];
}

/** A possibilistic theory, lowest degree first. A cut is a tail of this list. */
export type Layers = readonly Layer[];

export function membersOf(atoms: Atoms): Atoms[] {
  const members = [];
  for (let rest = atoms; rest > 0n; rest &= rest - 1n) members.push(rest & -rest);
  return members;
}

/** The members by number: 0 for ⊥, and the atoms from 1. */
export function numbersOf(atoms: Atoms): number[] {
  const numbers = [];
  for (let rest = atoms, offset = 0; rest > 0n; rest >>= 32n, offset += 32)
    for (let word = Number(rest & 0xffffffffn); word !== 0; word &= word - 1)
      numbers.push(offset + 31 - Math.clz32(word & -word));
  return numbers;
}

export const sizeOf = (atoms: Atoms): number => numbersOf(atoms).length;

export const isSubset = (part: Atoms, whole: Atoms): boolean => (part & whole) === part;

/** Which of `atoms` and ⊥ can be asked about as heads for a body. */
export const headsFor = (body: Atoms, atoms: Atoms): Atoms => (atoms | BOTTOM) & ~body;

export const layersOf = (pairs: readonly WeightedClause[]): Layers =>
  [...group(pairs, (pair) => pair.degree)]
    .map(([degree, clauses]) => ({ degree, clauses }))
    .sort((a, b) => a.degree - b.degree);

/** A classical theory, read as certain. */
export const certain = (clauses: readonly HornClause[]): Layers => [{ degree: ONE, clauses }];

export const cut = (theory: Layers, degree: Degree): Layers =>
  theory.filter((layer) => layer.degree >= degree);

/** t*: the clauses without their degrees. */
export const clausesOf = (theory: Layers): HornClause[] => theory.flatMap((layer) => layer.clauses);

/** All that follows from `known`, degrees aside. With `wanted`, it stops once those atoms are reached. */
export function closure(theory: Layers, known: Atoms, wanted = EVERYTHING): Atoms {
  for (let before; before !== known;) {
    before = known;
    for (const { clauses } of theory) {
      for (const { body, heads } of clauses) if ((body & known) === body) known |= heads;
      if (known & BOTTOM) return EVERYTHING;
      if (isSubset(wanted, known)) return known;
    }
  }
  return known;
}

/** Lemma 2: the cut at the degree decides. */
export const entails = (theory: Layers, { body, heads }: HornClause, degree: Degree = 0): boolean =>
  isSubset(heads, closure(cut(theory, degree), body, heads));

/** The clauses from the top down, each with just the heads that its body has at no higher degree. ⊥ stands for all heads. */
export function strongest(theory: Layers): WeightedClause[] {
  const seen = new Map<Atoms, Atoms>();
  const pairs: WeightedClause[] = [];
  for (const { degree, clauses } of theory.toReversed())
    for (const { body, heads } of clauses) {
      const before = seen.get(body) ?? body;
      if (isSubset(heads, before)) continue;
      seen.set(body, heads & BOTTOM ? EVERYTHING : before | heads);
      pairs.push({ body, heads: (heads & BOTTOM || heads) & ~before, degree });
    }
  return pairs;
}

/** One pair for each body and head, at its highest degree. */
export const pairsOf = (theory: Layers): WeightedClause[] =>
  strongest(theory).flatMap((pair) => membersOf(pair.heads).map((heads) => ({ ...pair, heads })));

/** How many clauses a theory has, if each has one head and none is repeated. */
export const clauseCount = (theory: Layers): number => sum(strongest(theory), ({ heads }) => sizeOf(heads));

/** The subsets of `atoms` with at most `width` members, smallest first. */
export function bodiesUpTo(atoms: Atoms, width: number): Atoms[] {
  const members = membersOf(atoms);
  const bySize = [[0n]];
  while (bySize.length <= width)
    bySize.push(
      bySize.at(-1)!.flatMap((body) => members.flatMap((atom) => (atom > body ? [body | atom] : []))),
    );
  return bySize.flat();
}
