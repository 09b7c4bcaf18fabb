import { END_OF_STAGE, step, type InDialogue, type Machine, type Work } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { ONE } from '../lib/degrees';
import { compare } from '../lib/distributions';
import { certain, clauseCount, clausesOf, entails, type Layers, type WeightedClause } from '../lib/horn';
import type { Signature, Target } from '../lib/target';
import { atDegree, type Teacher } from '../lib/teachers';

/** A learner of possibilistic theories. */
export type QueryLearner = (teacher: Teacher, signature: Signature, machine: Machine) => Work<Layers>;

/** What a negative counterexample is given: the least degree of the hypothesis, or 1 like a positive one. */
export type NegativeDegree = 'least degree' | 'degree 1';

/** Plays the teacher of the target with all degrees 1, by asking the classical teacher. */
export const simulated = (teacher: Teacher, relay: NegativeDegree): Teacher => ({
  membership: atDegree(teacher, ONE),
  equivalence(hypothesis) {
    const example = teacher.equivalence(certain(clausesOf(hypothesis)));
    if (!example) return undefined;
    const lowered = relay === 'least degree' && entails(hypothesis, example);
    return {
      ...example,
      degree: lowered ? hypothesis.find(({ clauses }) => clauses.length > 0)!.degree : ONE,
    };
  },
});

/**
 * Theorem 10, where `teacher` is the simulated one. The learner is paused wherever it yields, and its queries
 * since the last pause become a stage. The target's clauses serve only to check the answers and the result.
 */
export function* construction(
  { teacher, asked, machine }: InDialogue<Teacher>,
  { signature, layers }: Target,
  learner: QueryLearner,
) {
  let refusal: { hypothesis: Layers; pair: WeightedClause } | undefined;
  function equivalence(hypothesis: Layers) {
    const pair = teacher.equivalence(hypothesis);
    refusal = pair && { hypothesis, pair };
    return pair;
  }
  const work = learner({ ...teacher, equivalence }, signature, machine);
  let next = work.next();
  yield step('pretend');

  for (let told = 0; ; next = work.next()) {
    const queries = asked.membership - told;
    told += queries;
    if (queries > 0) yield step('member', { queries });
    if (refusal) {
      const { hypothesis, pair } = refusal;
      const valid = entails(layers, pair, pair.degree) !== entails(hypothesis, pair, pair.degree);
      yield step(entails(layers, pair) ? 'positive' : 'negative', { signature, hypothesis, pair, valid });
      if (!valid) return 'The learner has been told something false, so nothing more is promised of it.';
    }
    if (queries > 0 || refusal) yield END_OF_STAGE;
    refusal = undefined;
    if (next.done) break;
    yield next.value;
  }

  const result = certain(clausesOf(next.value));
  yield* compare(layers, result, signature);
  yield step('output', { clauses: clauseCount(result) });
  yield END_OF_STAGE;
  return `The learner has stopped. The teacher was asked ${grouped(asked.membership)} MQ and ${grouped(asked.equivalence)} EQ.`;
}
