import { sum } from 'd3-array';
import { END_OF_STAGE, quietly, step, upTo, type QueryCounts } from '../../../../kit/mathematics';
import { gridStep, type Degree } from '../degrees';
import type { Layers } from '../horn';
import type { Signature, Target } from '../target';
import { atDegree, type Teacher } from '../teachers';
import { bisection, mostHalvings } from './bisection';
import { hornBound, HornLearner } from './horn-learner';

/** About what one classical learner spends on a counterexample. */
const FEEDING_STEPS = 500;

/** Lemma 15. Returns the target, or nothing once it is clear that its degrees need more digits. */
function* learnAtPrecision(teacher: Teacher, signature: Signature, digits: number) {
  /** Classical learners by level, each paused at an equivalence query. */
  const pool = new Map<Degree, HornLearner>();
  /** Their hypotheses, labelled with their levels. A layer is replaced only when its learner is fed. */
  let hypothesis: Layers = [];
  const state = () => ({ signature, digits, hypothesis });
  function spawn(degree: Degree): void {
    pool.set(degree, new HornLearner(atDegree(teacher, degree), signature));
    hypothesis = [...hypothesis, { degree, clauses: [] }].sort((a, b) => a.degree - b.degree);
  }

  spawn(gridStep(digits));
  yield step('start', state());
  for (; ; yield END_OF_STAGE) {
    const pair = teacher.equivalence(hypothesis);
    if (!pair) return hypothesis;
    yield step('ask', { pair, ...state() });

    const level = yield* quietly(bisection(teacher, pair, digits));
    yield step('value', { pair, level, ...state() });

    if (level > 0 && !pool.has(level)) {
      spawn(level);
      yield step('spawn', { level, ...state() });
    } else if (level > 0 && !pool.get(level)!.entails(pair)) {
      const fed: Degree[] = [];
      for (const [i, { degree }] of hypothesis.entries()) {
        if (degree > level) break;
        const learner = pool.get(degree)!;
        if (!learner.entails(pair)) {
          yield* quietly(learner.feed(pair));
          hypothesis = hypothesis.with(i, { degree, clauses: learner.clauses });
          fed.push(degree);
        }
        yield FEEDING_STEPS;
      }
      yield step('feed', { pair, level, fed, ...state() });
    } else {
      yield step('coarse', { pair, level, ...state() });
      yield END_OF_STAGE;
      return undefined;
    }
  }
}

/** The main theorem: try one digit, then two, and so on. A stage is one equivalence query, and all that follows from it. */
export function* escalate(teacher: Teacher, signature: Signature) {
  for (let digits = 1; ; digits++) {
    const hypothesis = yield* learnAtPrecision(teacher, signature, digits);
    if (hypothesis) return { digits, hypothesis };
  }
}

/** The most queries up to the end of the round with that many digits. A pool has one learner more than the target has degrees. */
export function escalationBound({ signature, pairs, layers }: Target, digits: number): QueryCounts<Teacher> {
  const each = hornBound(signature.names.length, pairs.length);
  const learners = layers.length + 1;
  const perRound = learners * each.equivalence + 1;
  return {
    equivalence: digits * perRound,
    membership: sum(upTo(digits), (i) => learners * each.membership + perRound * mostHalvings(i + 1)),
  };
}
