import { listed, shortened, tex } from '../../../kit/words';
import { decimal, ONE, type Degree } from './degrees';
import { BOTTOM, layersOf, numbersOf } from './horn';
import type { Atoms, HornClause, Layers, WeightedClause } from './horn';
import { atomsIn, degreeOf, type WrittenClause } from './parse-theory';
import { valuationsOf } from './valuations';

const alphabetical = new Intl.Collator('en', { numeric: true }).compare;

/** The atoms of a run by name. Learners are told these, and nothing else about the target. */
export class Signature {
  readonly all: Atoms;
  readonly names: string[];

  constructor(clauses: readonly WrittenClause[]) {
    this.names = [...new Set(clauses.flatMap(atomsIn))].sort(alphabetical);
    this.all = (2n << BigInt(this.names.length)) - 2n;
  }

  read(clause: WrittenClause): WeightedClause {
    const atom = (name: string) => 2n << BigInt(this.names.indexOf(name));
    return {
      body: clause.body.reduce((body, name) => body | atom(name), 0n),
      heads: clause.head === undefined ? BOTTOM : atom(clause.head),
      degree: degreeOf(clause),
    };
  }

  /** ⊥ stands for all the rest. */
  namesOf(atoms: Atoms): string[] {
    return atoms & BOTTOM ? ['⊥'] : numbersOf(atoms).map((atom) => this.names[atom - 1]);
  }

  /** Plain text, in full: "a ∧ b → c". */
  text({ body, heads }: HornClause): string {
    return [body, heads].flatMap((side) => (side ? [this.namesOf(side).join(' ∧ ')] : [])).join(' → ');
  }

  pairText(pair: WeightedClause): string {
    return `(${this.text(pair)}, ${decimal(pair.degree)})`;
  }

  /** TeX without dollar signs, with the middle of a long list left out. */
  list(atoms: Atoms, separator = ', ', most = 6): string {
    const names = this.namesOf(atoms).map((name) => {
      if (name === '⊥') return tex`\bot`;
      return /^[a-z]$/i.test(name) ? name : tex`\textit{${shortened(name, 18).replaceAll('_', tex`\_`)}}`;
    });
    return listed(names.length, (i) => names[i], most, separator).replaceAll('…', tex`\ldots `);
  }

  set(atoms: Atoms): string {
    return atoms ? tex`\{${this.list(atoms)}\}` : tex`\varnothing`;
  }

  tex({ body, heads }: HornClause, most?: number): string {
    return [body, heads]
      .flatMap((side) => (side ? [this.list(side, tex` \land `, most)] : []))
      .join(tex` \to `);
  }

  pairTex(pair: WeightedClause, most?: number): string {
    return `(${this.tex(pair, most)}, ${decimal(pair.degree)})`;
  }
}

/** The theory that the teacher knows. */
export interface Target {
  signature: Signature;
  /** In the order typed. */
  pairs: readonly WeightedClause[];
  layers: Layers;
  /** val(φ, t) */
  val: (clause: HornClause) => Degree;
}

/** The atoms of `others` join the signature. */
export function targetOf(theory: readonly WrittenClause[], ...others: WrittenClause[]): Target {
  const signature = new Signature([...theory, ...others]);
  const pairs = theory.map((clause) => signature.read(clause));
  const layers = layersOf(pairs);
  return { signature, pairs, layers, val: valuationsOf(layers) };
}

/** The same clauses, all of degree 1. */
export const withoutDegrees = (theory: readonly WrittenClause[]): WrittenClause[] =>
  theory.map((clause) => ({ ...clause, degree: ONE }));
