import type { Machine, Work } from '../../../kit/mathematics';
import { ONE } from '../lib/degrees';
import { certain, clausesOf, entails, type Atoms, type Layers } from '../lib/horn';
import type { Teacher } from '../lib/teachers';

/** A learner of possibilistic theories. A classical one is the same with every degree 1. */
export type QueryLearner = (teacher: Teacher, atoms: Atoms, machine: Machine) => Work<Layers>;

/** What a negative counterexample is given: the least degree of the hypothesis, or 1 like a positive one. */
export type Relay = 'least degree' | 'degree 1';

/** Plays the teacher of the target with all degrees 1, by asking the classical teacher. */
const simulated = (teacher: Teacher, relay: Relay): Teacher => ({
  member: (clause) => teacher.member(clause, ONE),
  counterexample(hypothesis) {
    const example = teacher.counterexample(certain(clausesOf(hypothesis)));
    if (!example) return undefined;
    const lowered = relay === 'least degree' && entails(hypothesis, example);
    return {
      ...example,
      degree: lowered ? hypothesis.find(({ clauses }) => clauses.length > 0)!.degree : ONE,
    };
  },
});

/** Theorem 10. `tap` may listen in between the learner and its simulated teacher. */
export const classical = (
  learner: QueryLearner,
  relay: Relay = 'least degree',
  tap = (teacher: Teacher) => teacher,
): QueryLearner =>
  function* (teacher, atoms, machine) {
    return certain(clausesOf(yield* learner(tap(simulated(teacher, relay)), atoms, machine)));
  };
