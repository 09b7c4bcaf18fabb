import {
  aside,
  asLearner,
  conjecture,
  Exhausted,
  finite,
  GrowingSet,
  OPPONENT,
  OWN,
  pairNat,
  PAUSE,
  Scheduler,
  SetComparison,
  step,
  STEPS,
  template,
  unpairNat,
} from '../../../kit/mathematics';
import type { Learner, LearnerState, OnText, Work } from '../../../kit/mathematics';
import { RaceBelowBound } from '../lib/upper-bound/race';

/** f(i, j, k): an index of W_i if k is even, and of W_j if k is odd. */
const either = template('either', (i: number, j: number, k: number) => {
  const named = k % 2 === 0 ? i : j;
  return {
    above: named,
    copies: named,
    compute: (x, machine) => machine.phi(named, x),
    enumerate: (ledger, machine) => machine.copy(named, ledger),
    exact: (exactOf) => exactOf(named),
    name: (nameOf) => `${nameOf(named)}, by ruling ${k}`,
    about: `This is f(${i}, ${j}, ${k}). It runs program ${named}, since ${k} is ${k % 2 === 0 ? 'even' : 'odd'}.`,
  };
});

/** How often one learner has output each index. */
class Counts {
  /** Most indices are passing guesses, so the r-th to appear is paired only once it has been output √r times. */
  readonly admitted = new Set<number>();
  private readonly accounts = new Map<number, { rank: number; times: number }>();

  of(index: number): number {
    return this.accounts.get(index)?.times ?? 0;
  }

  add(index: number): void {
    const account = this.accounts.get(index) ?? { rank: this.accounts.size + 1, times: 0 };
    this.accounts.set(index, account);
    if (++account.times * account.times >= account.rank) this.admitted.add(index);
  }
}

/** The second learner, M′, as `by` and as a key in exports. */
export const SECOND = 'second';

/** Runs M and N, and pairs their outputs by count: the recurring two may never come together. */
class PairedLearners {
  private readonly ofM = new Counts();
  private readonly ofN = new Counts();

  constructor(
    private readonly M: LearnerState,
    private readonly N: LearnerState,
  ) {}

  /** Counts one output of each, and returns the pairs that hold either, with c the smaller of their counts. */
  *read(datum: number) {
    const { ofM, ofN } = this;
    const i = yield* this.M.next(datum);
    const j = yield* this.N.next(datum);
    ofM.add(i);
    ofN.add(j);
    yield conjecture(i, OPPONENT);
    yield conjecture(j, SECOND);
    yield step('count', { i, j });

    const row = ofM.admitted.has(i) ? [...ofN.admitted].map((other) => [i, other]) : [];
    const column = ofN.admitted.has(j)
      ? [...ofM.admitted].filter((other) => other !== i).map((other) => [other, j])
      : [];
    return [...row, ...column].map(([i, j]) => ({ i, j, c: Math.min(ofM.of(i), ofN.of(j)) }));
  }
}

/** What the data say of the pair (i, j), whose count is c. */
export interface PairRuling {
  i: number;
  j: number;
  c: number;
  /** The first difference of W_i and W_j, or the stage if none is seen below it. */
  o: number;
  /** 0 while the two agree. */
  k: number;
  index: number;
  comparison: SetComparison;
}

/** Proof 1: the data decide between W_i and W_j at their first difference. */
export function* byFirstDifference({ text, machine }: OnText, M: Learner, N: Learner, steps: number) {
  const pairs = new PairedLearners(M.start(machine), N.start(machine));
  const quotas = new Scheduler(machine.claim(finite([])), 'earliest');
  const content = new GrowingSet();
  const comparisons = new Map<string, SetComparison>();

  function* rule(s: number, i: number, j: number, c: number): Work<PairRuling> {
    const comparison = comparisons.get(`${i} ${j}`) ?? new SetComparison(machine, i, j);
    comparisons.set(`${i} ${j}`, comparison);
    const o = yield* comparison.firstDifference(s * steps, s);
    const equal = machine.claim(either(i, j, 0));
    quotas.raise(equal, Math.min(c, o));
    if (o === s) return { i, j, c, o, k: 0, index: equal, comparison };
    const k = comparison.left.has(o) === content.has(o) ? 2 * o + 2 : 2 * o + 1;
    const index = machine.claim(either(i, j, k));
    quotas.raise(index, c);
    return { i, j, c, o, k, index, comparison };
  }

  for (let s = 1; ; s++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    const rulings: PairRuling[] = [];
    for (const { i, j, c } of yield* pairs.read(datum)) rulings.push(yield* rule(s, i, j, c));

    // Every pair has had its ruling. The step tells of the one with the largest count.
    if (rulings.length > 0) {
      const leading = rulings.reduce((best, next) => (best.c > next.c ? best : next));
      const { i, j, c, o, k, index } = leading;
      yield aside('ruled', { rulings, leading, content });
      yield k === 0
        ? step('agree', { i, j, o, c })
        : step('differ', { i, j, k, o, seen: content.has(o), index, c });
    }

    const { index, idle } = quotas.serve();
    yield conjecture(index, OWN, idle);
    yield step('serve', { index, idle });
  }
}

/** Proof 2: the code ⟨i, j⟩ is at least i and at least j, so it serves as an upper bound. */
export function* byUpperBound({ text, machine }: OnText, M: Learner, N: Learner, steps: number) {
  const pairs = new PairedLearners(M.start(machine), N.start(machine));
  const quotas = new Scheduler(0, 'earliest');
  const race = new RaceBelowBound(machine, steps);
  for (;;) {
    const datum = yield* text.next();
    for (const { i, j, c } of yield* pairs.read(datum)) {
      const code = pairNat(i, j);
      if (typeof code !== 'number') throw new Exhausted(`The code of ${i} and ${j} is above 2⁵³.`);
      quotas.raise(code, c);
    }
    const bound = quotas.serve().index;
    const { index } = yield* race.outputBelow(datum, bound);
    const [i, j] = unpairNat(bound);
    yield step('code', { i, j, bound, index });
  }
}

/** Theorem 19, proof 1: one confident partial learner for the classes of two. */
export const united = (M: Learner, N: Learner, steps = STEPS): Learner =>
  asLearner(`united ${steps}(${M.key}, ${N.key})`, byFirstDifference, M, N, steps);
