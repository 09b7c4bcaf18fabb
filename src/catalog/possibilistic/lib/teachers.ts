import { Seeded } from '../../../kit/mathematics';
import { gridStep, precision, type Degree } from './degrees';
import { entails, membersOf, type Atoms, type HornClause, type Layers, type WeightedClause } from './horn';
import type { Target } from './target';
import { knownAt, laddersOf, val } from './valuations';

/** All that a learner can find out about the target. */
export interface Teacher {
  /** One membership query for each head of the clause. Returns the heads that follow. */
  membership(clause: HornClause, degree: Degree): Atoms;
  /** An equivalence query. Returns a pair that just one of the two theories entails, or nothing for "yes". */
  equivalence(hypothesis: Layers): WeightedClause | undefined;
}

/** What a classical learner of one cut may ask: the same, with the degree filled in. */
export type Membership = (clause: HornClause) => Atoms;

export function atDegree(teacher: Teacher, degree: Degree): Membership {
  return (clause) => teacher.membership(clause, degree);
}

/** How a truthful teacher chooses its counterexamples. */
export type Manner = 'first failing' | 'random' | 'awkward';

/** Answers for the target by Lemma 2. It looks for a positive counterexample first, and then for a negative one. */
export class TruthfulTeacher implements Teacher {
  private readonly ladderOf;
  private readonly random;
  /** Layers never change, so one that the target entails need not be checked again. */
  private readonly sound = new WeakSet<object>();

  constructor(
    private readonly target: Target,
    private readonly manner: Manner = 'first failing',
    seed = 0,
  ) {
    this.ladderOf = laddersOf(target.layers);
    this.random = new Seeded(seed);
  }

  membership({ body, heads }: HornClause, degree: Degree): Atoms {
    return heads & knownAt(this.ladderOf(body), degree);
  }

  equivalence(hypothesis: Layers): WeightedClause | undefined {
    const { pairs } = this.target;
    const order = this.manner === 'first failing' ? pairs : this.random.shuffle([...pairs]);
    const missing = order.find((pair) => !entails(hypothesis, pair, pair.degree));
    if (!missing) return this.excess(hypothesis);
    return this.manner === 'awkward' ? this.disguised(missing, hypothesis) : missing;
  }

  private excess(hypothesis: Layers): WeightedClause | undefined {
    for (const layer of hypothesis.filter((each) => !this.sound.has(each))) {
      for (const clause of layer.clauses) {
        const [wrong] = membersOf(clause.heads & ~this.membership(clause, layer.degree));
        if (wrong) return { body: clause.body, heads: wrong, degree: layer.degree };
      }
      this.sound.add(layer);
    }
    return undefined;
  }

  /** A weaker pair that the hypothesis still lacks. */
  private disguised({ body, heads, degree }: WeightedClause, hypothesis: Layers): WeightedClause {
    const { random, target } = this;
    for (const atom of random.shuffle(membersOf(target.signature.all & ~body)).slice(0, 4))
      if (!entails(hypothesis, { body: body | atom, heads }, degree)) body |= atom;
    const held = val(hypothesis, { body, heads });
    const step = gridStep(precision([held, degree]) + 2);
    return { body, heads, degree: degree - step * random.below((degree - held) / step) };
  }
}
