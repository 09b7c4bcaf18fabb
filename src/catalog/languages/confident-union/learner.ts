import {
  Exhausted,
  finite,
  GrowingSet,
  pairNat,
  PAUSE,
  Scheduler,
  SetComparison,
  STEPS,
  template,
} from '../../../kit/mathematics';
import type { Learner, Machine, Served, Work } from '../../../kit/mathematics';
import { fromUpperBound } from '../upper-bound-suffices/learner';

/** f(i, j, k): an index of W_i if k is even, and of W_j if k is odd. */
const either = template('either', (i: number, j: number, k: number) => {
  const named = k % 2 === 0 ? i : j;
  return {
    above: named,
    copies: named,
    compute: (x, machine) => machine.phi(named, x),
    enumerate: (ledger, machine) => machine.copy(named, ledger),
    exact: (exactOf) => exactOf(named),
    name: (nameOf) => `f(${i}, ${j}, ${k}): ${nameOf(named)}`,
    about: `Runs program ${named}, since ${k} is ${k % 2 === 0 ? 'even' : 'odd'}.`,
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

interface Pair {
  i: number;
  j: number;
  /** The smaller of the two counts. */
  c: number;
}

/** The outputs of two learners, in pairs. They are paired by count: the recurring two may never come together. */
class Pairs {
  readonly first = new Counts();
  readonly second = new Counts();

  /** Counts one output of each, and returns the pairs that hold either. */
  add(i: number, j: number): Pair[] {
    const { first, second } = this;
    first.add(i);
    second.add(j);
    const row = first.admitted.has(i) ? [...second.admitted].map((other) => [i, other]) : [];
    const column = second.admitted.has(j)
      ? [...first.admitted].filter((other) => other !== i).map((other) => [other, j])
      : [];
    return [...row, ...column].map(([i, j]) => ({ i, j, c: Math.min(first.of(i), second.of(j)) }));
  }
}

export interface Ruling extends Pair {
  /** The first difference of W_i and W_j, or the stage if none is seen below it. */
  o: number;
  /** 0 while the two agree. */
  k: number;
  index: number;
  comparison: SetComparison;
}

/** Proof 1: the data decide between W_i and W_j at their first difference. */
export class Referee {
  readonly pairs = new Pairs();
  readonly content = new GrowingSet();
  private readonly comparisons = new Map<string, SetComparison>();
  private readonly scheduler: Scheduler;
  private stage = 0;

  constructor(
    private readonly machine: Machine,
    private readonly steps = STEPS,
  ) {
    this.scheduler = new Scheduler(machine.claim(finite([])), 'earliest');
  }

  *next(datum: number, i: number, j: number): Work<Served & { rulings: Ruling[] }> {
    this.stage++;
    if (datum !== PAUSE) this.content.add(datum);
    const rulings = [];
    for (const pair of this.pairs.add(i, j)) rulings.push(yield* this.rule(pair));
    return { rulings, ...this.scheduler.serve() };
  }

  private *rule({ i, j, c }: Pair): Work<Ruling> {
    const { machine, scheduler, stage } = this;
    const comparison = this.comparisons.get(`${i} ${j}`) ?? new SetComparison(machine, i, j);
    this.comparisons.set(`${i} ${j}`, comparison);
    const o = yield* comparison.firstDifference(stage * this.steps, stage);
    const equal = machine.claim(either(i, j, 0));
    scheduler.raise(equal, Math.min(c, o));
    if (o === stage) return { i, j, c, o, k: 0, index: equal, comparison };
    const k = comparison.left.has(o) === this.content.has(o) ? 2 * o + 2 : 2 * o + 1;
    const index = machine.claim(either(i, j, k));
    scheduler.raise(index, c);
    return { i, j, c, o, k, index, comparison };
  }
}

/** Proof 2: the code ⟨i, j⟩ is at least i and at least j, so it serves as an upper bound. */
export class PairCoder {
  readonly pairs = new Pairs();
  private readonly scheduler = new Scheduler(0, 'earliest');

  next(i: number, j: number): number {
    for (const pair of this.pairs.add(i, j)) {
      const code = pairNat(pair.i, pair.j);
      if (typeof code !== 'number') throw new Exhausted(`The code of ${pair.i} and ${pair.j} is above 2⁵³.`);
      this.scheduler.raise(code, pair.c);
    }
    return this.scheduler.serve().index;
  }
}

type Merger = (datum: number, i: number, j: number) => Work<number>;

function merged(
  name: string,
  first: Learner,
  second: Learner,
  merger: (machine: Machine) => Merger,
): Learner {
  return {
    key: `${name}(${first.key}, ${second.key})`,
    start(machine) {
      const [m, n, merge] = [first.start(machine), second.start(machine), merger(machine)];
      return {
        *next(datum) {
          return yield* merge(datum, yield* m.next(datum), yield* n.next(datum));
        },
      };
    },
  };
}

/** Theorem 19, proof 1: one confident partial learner for the classes of two. */
export const united = (first: Learner, second: Learner, steps = STEPS): Learner =>
  merged(`united ${steps}`, first, second, (machine) => {
    const referee = new Referee(machine, steps);
    return function* (datum, i, j) {
      return (yield* referee.next(datum, i, j)).index;
    };
  });

/** The first half of proof 2. The outputs are upper bounds, not hypotheses. */
const pairedBound = (first: Learner, second: Learner): Learner =>
  merged('pairedBound', first, second, () => {
    const coder = new PairCoder();
    return function* (_, i, j) {
      return coder.next(i, j);
    };
  });

/** Theorem 19, proof 2. */
export const unitedByBound = (first: Learner, second: Learner, steps = STEPS): Learner =>
  fromUpperBound(pairedBound(first, second), steps);
