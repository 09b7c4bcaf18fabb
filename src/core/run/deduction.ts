import type { CriteriaMap, Relation, ShortProof } from './relations';

/** A relation, with the entry that proves it. Without one it holds by definition, for a `reason`, or has a proof of its own. */
export type Fact = Relation & ({ entry: string; source: string } | { reason: string } | ShortProof);

export interface Deduced {
  verdict: 'included' | 'separated' | 'open' | 'unknown';
  /** The fewest facts that show it, in order. For a separation, its witness comes first. */
  derivation: Fact[];
  /** Facts about just these two that hold under a side condition. */
  conditional: Fact[];
}

const leftOf = ({ left }: Fact): string[] => [left].flat();

/** What follows about one domain's criteria from the facts that have no side condition. */
export class Deduction {
  readonly criteria: readonly string[];
  private readonly facts: Fact[];
  /** For each criterion, the shortest chain of inclusions to each that contains it. */
  private readonly chains = new Map<string, Map<string, Fact[]>>();

  constructor({ domain, criteria }: CriteriaMap, facts: Fact[]) {
    this.criteria = criteria;
    this.facts = facts.filter((fact) => fact.domain === domain);
    for (const start of this.criteria) {
      const reached = new Map<string, Fact[]>([[start, []]]);
      for (const [criterion, chain] of reached)
        for (const fact of this.plain('included'))
          if (leftOf(fact).every((left) => left === criterion) && !reached.has(fact.right))
            reached.set(fact.right, [...chain, fact]);
      this.chains.set(start, reached);
    }
  }

  inclusion(a: string, b: string): Fact[] | undefined {
    return this.chains.get(a)!.get(b);
  }

  /** A class in L but not in R is in all that contain L, and in none that R contains. */
  separation(a: string, b: string): Fact[] | undefined {
    const derivations = this.plain('separated').flatMap((fact) =>
      leftOf(fact).flatMap((left) => {
        const [up, down] = [this.inclusion(left, a), this.inclusion(b, fact.right)];
        return up && down ? [[fact, ...up, ...down]] : [];
      }),
    );
    return derivations.sort((one, other) => one.length - other.length)[0];
  }

  /** Is every class that is learnable under `a` learnable under `b`? */
  ask(a: string, b: string): Deduced {
    const about = (fact: Fact) => fact.right === b && leftOf(fact).includes(a);
    const conditional = this.facts.filter(
      (fact) =>
        about(fact) && (fact.condition !== undefined || (fact.is !== 'separated' && leftOf(fact).length > 1)),
    );
    const [inclusion, separation] = [this.inclusion(a, b), this.separation(a, b)];
    const open = this.plain('open').filter((fact) => about(fact) && leftOf(fact).length === 1);
    const verdict = inclusion ? 'included' : separation ? 'separated' : open.length > 0 ? 'open' : 'unknown';
    return { verdict, derivation: inclusion ?? separation ?? open, conditional };
  }

  /** The pairs that are both included and separated, each with all the facts involved. */
  contradictions(): { a: string; b: string; facts: Fact[] }[] {
    return this.criteria.flatMap((a) =>
      this.criteria.flatMap((b) => {
        const [inclusion, separation] = [this.inclusion(a, b), this.separation(a, b)];
        return inclusion && separation ? [{ a, b, facts: [...inclusion, ...separation] }] : [];
      }),
    );
  }

  /** The Hasse diagram. Equivalent criteria share a node, named by the first. A cover is `proper` if it is known to be strict. */
  hasse(): { nodes: string[][]; covers: { below: string; above: string; proper: boolean }[] } {
    const equal = (a: string) => this.criteria.filter((b) => this.inclusion(a, b) && this.inclusion(b, a));
    const names = this.criteria.filter((a) => equal(a)[0] === a);
    const under = (a: string, b: string) => a !== b && this.inclusion(a, b) !== undefined;
    const covers = names.flatMap((below) =>
      names
        .filter(
          (above) =>
            under(below, above) && !names.some((between) => under(below, between) && under(between, above)),
        )
        .map((above) => ({ below, above, proper: this.separation(above, below) !== undefined })),
    );
    return { nodes: names.map(equal), covers };
  }

  private plain(is: Relation['is']): Fact[] {
    return this.facts.filter((fact) => fact.is === is && fact.condition === undefined);
  }
}

/** "BC ∩ ConfPart ⊈ Ex" */
export const spelled = (fact: Fact): string =>
  `${leftOf(fact).join(' ∩ ')} ${{ included: '⊆', separated: '⊈', open: '⊆?' }[fact.is]} ${fact.right}`;

/** On whose word a fact stands, in plain text. */
export function authorityOf(fact: Fact): string {
  if ('entry' in fact) return fact.is === 'open' ? `left open in ${fact.source}` : fact.source;
  if ('reason' in fact) return 'by definition';
  return fact.source
    ? `our proof; usually credited to ${fact.source}, which we have not checked`
    : 'our proof';
}

export const VERDICT_WORDS = {
  included: 'included',
  separated: 'separated',
  open: 'open in the papers',
  unknown: 'unknown to us',
};
