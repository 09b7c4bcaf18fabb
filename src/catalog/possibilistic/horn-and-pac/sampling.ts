import { Seeded } from '../../../kit/mathematics';
import { gridStep, truncated, type Degree } from '../lib/degrees';
import { BOTTOM, membersOf } from '../lib/horn';
import type { Atoms, HornClause, Layers, WeightedClause } from '../lib/horn';
import { clausesWith } from '../lib/learners/small-bodies-learner';
import type { Teacher } from '../lib/teachers';
import { laddersOf, valuationsOf } from '../lib/valuations';

export const DIGITS = 3;
const DRAWS_AT_ONCE = 256;

/** All pairs of a clause with one of these bodies and a degree with three digits, each equally likely. */
export class Examples {
  readonly size: number;
  private readonly heads: Atoms[];

  constructor(
    atoms: Atoms,
    private readonly bodies: readonly Atoms[],
  ) {
    this.heads = membersOf(atoms | BOTTOM);
    this.size = 10 ** DIGITS * clausesWith(bodies, atoms);
  }

  draw(random: Seeded): WeightedClause {
    for (;;) {
      const body = this.bodies[random.below(this.bodies.length)];
      const heads = this.heads[random.below(this.heads.length)];
      if (!(body & heads))
        return { body, heads, degree: (1 + random.below(10 ** DIGITS)) * gridStep(DIGITS) };
    }
  }

  /** How many of them a theory entails. */
  *entailedBy(theory: Layers) {
    const ladderOf = laddersOf(theory);
    let count = 0;
    for (const body of this.bodies) {
      const rungs = ladderOf(body);
      for (let i = 1; i < rungs.length; i++) {
        const gained = Math.min(rungs[i].size, this.heads.length) - rungs[i - 1].size;
        count += gained * (truncated(rungs[i].degree, DIGITS) / gridStep(DIGITS));
      }
      yield 20 * rungs.length;
    }
    return count;
  }
}

/** A hypothesis with error above ε passes the i-th test with probability below δ / 2ⁱ. */
export const sampleSize = (test: number, epsilon: number, delta: number): number =>
  Math.ceil((Math.log(1 / delta) + test * Math.LN2) / epsilon);

export interface SampleTest {
  number: number;
  quota: number;
  drawn: number;
  /** The first example that the hypothesis mislabels. */
  mistake?: WeightedClause;
}

/** Passes membership queries on, and answers an equivalence query from seeded examples that `labeller` labels. */
export class SamplingTeacher implements Teacher {
  last: SampleTest = { number: 0, quota: 0, drawn: 0 };
  private readonly random;

  constructor(
    private readonly labeller: Teacher,
    private readonly goal: { epsilon: number; delta: number; seed: number },
  ) {
    this.random = new Seeded(goal.seed);
  }

  membership(clause: HornClause, degree: Degree): Atoms {
    return this.labeller.membership(clause, degree);
  }

  /** Draws the test of the hypothesis that the learner asks about next. That takes long, and a query cannot pause. */
  *prepare(hypothesis: Layers, examples: Examples) {
    const number = this.last.number + 1;
    const quota = sampleSize(number, this.goal.epsilon, this.goal.delta);
    const val = valuationsOf(hypothesis);
    let drawn = 0;
    let mistake: WeightedClause | undefined;
    while (drawn < quota && !mistake) {
      const example = examples.draw(this.random);
      const predicted = val(example) >= example.degree;
      if (predicted !== (this.membership(example, example.degree) !== 0n)) mistake = example;
      drawn++;
      if (drawn % DRAWS_AT_ONCE === 0) yield DRAWS_AT_ONCE;
    }
    this.last = { number, quota, drawn, mistake };
  }

  equivalence(): WeightedClause | undefined {
    return this.last.mistake;
  }
}
