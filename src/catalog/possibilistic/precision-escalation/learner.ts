import { sum } from 'd3-array';
import { upTo } from '../../../kit/mathematics';
import { findValuation, mostHalvings } from '../find-valuation/bisection';
import { hornBound, HornLearner } from '../horn-from-entailment/learner';
import { gridStep, type Degree } from '../lib/degrees';
import type { Atoms, Layer, Layers, Pair } from '../lib/horn';
import type { Learning } from '../lib/learning';
import type { Tally } from '../lib/queries';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';

/** About what one classical learner spends on a counterexample. */
const FEEDING_STEPS = 500;

/** Each move comes with the precision being tried, and the hypothesis after it. */
export type Move = { digits: number; hypothesis: Layers } & (
  | { kind: 'start' }
  | { kind: 'counterexample'; pair: Pair }
  | { kind: 'valuation' | 'spawn' | 'coarse'; pair: Pair; level: Degree }
  | { kind: 'fed'; pair: Pair; level: Degree; fed: Degree[] }
);

/** Whether the learner is done with a counterexample after this move. */
export const isSettled = ({ kind }: Move): boolean => kind === 'spawn' || kind === 'fed' || kind === 'coarse';

/** Classical learners by level, each paused at an equivalence query. */
class Pool {
  /** Their hypotheses, labelled with their levels. */
  hypothesis: Layers = [];
  readonly learners = new Map<Degree, HornLearner>();

  constructor(
    private readonly teacher: Teacher,
    private readonly atoms: Atoms,
  ) {}

  spawn(degree: Degree): void {
    this.learners.set(degree, new HornLearner((clause) => this.teacher.member(clause, degree), this.atoms));
    this.hypothesis = [...this.hypothesis, { degree, clauses: [] }].sort((a, b) => a.degree - b.degree);
  }

  /** Resumes one learner until its next equivalence query, if the pair is a counterexample for it. */
  feed(layer: Layer, pair: Pair): Layer {
    const learner = this.learners.get(layer.degree)!;
    if (learner.entails(pair)) return layer;
    Array.from(learner.feed(pair));
    return { degree: layer.degree, clauses: learner.clauses };
  }
}

/** Lemma 15. Returns the target, or nothing once it is clear that its degrees need more digits. */
function* learnAtPrecision(
  teacher: Teacher,
  atoms: Atoms,
  digits: number,
): Learning<Move, Layers | undefined> {
  const pool = new Pool(teacher, atoms);
  const state = () => ({ digits, hypothesis: pool.hypothesis });
  pool.spawn(gridStep(digits));
  yield { kind: 'start', ...state() };
  for (let pair; (pair = teacher.counterexample(pool.hypothesis));) {
    yield { kind: 'counterexample', pair, ...state() };
    const level = findValuation(teacher, pair, digits);
    yield { kind: 'valuation', pair, level, ...state() };
    if (level === 0 || pool.learners.get(level)?.entails(pair)) {
      yield { kind: 'coarse', pair, level, ...state() };
      return undefined;
    }
    if (!pool.learners.has(level)) {
      pool.spawn(level);
      yield { kind: 'spawn', pair, level, ...state() };
      continue;
    }
    const before = pool.hypothesis;
    const after = [];
    for (const layer of before) {
      after.push(layer.degree <= level ? pool.feed(layer, pair) : layer);
      if (layer.degree <= level) yield FEEDING_STEPS;
    }
    pool.hypothesis = after;
    const fed = after.flatMap((layer, i) => (layer === before[i] ? [] : [layer.degree]));
    yield { kind: 'fed', pair, level, fed, ...state() };
  }
  return pool.hypothesis;
}

/** The main theorem: try one digit, then two, and so on. */
export function* escalate(teacher: Teacher, atoms: Atoms): Learning<Move> {
  for (let digits = 1; ; digits++) {
    const result = yield* learnAtPrecision(teacher, atoms, digits);
    if (result) return result;
  }
}

/** The most queries up to the end of the round with that many digits. A pool has one learner more than the target has degrees. */
export function escalationBound({ signature, pairs, layers }: Target, digits: number): Tally {
  const each = hornBound(signature.names.length, pairs.length);
  const learners = layers.length + 1;
  const eq = learners * each.eq + 1;
  return { eq: digits * eq, mq: sum(upTo(digits), (i) => learners * each.mq + eq * mostHalvings(i + 1)) };
}
