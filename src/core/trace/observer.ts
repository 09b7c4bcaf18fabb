import { Computation } from '../machine/computation';
import { attempt, Driver } from '../machine/driver';
import type { Exact, Machine, Term } from '../machine/term';
import { MOST_OBSERVED } from '../memory';
import type { Nat } from '../numbers';

/** The steps that a chart gives φ_e(x). */
export const CHART_STEPS = 4000;

/** The effort between two looks at the memory. */
const SLICE = 200_000;

/** A value; null if the computation has ended without one, so that there never is one; undefined if it is still silent. */
export type Answer = Nat | null | undefined;

/** `effort` bounds the real work, which is less than the steps where a program only waits. */
export interface Limit {
  steps: number;
  effort: number;
}

/** An answer, and what it took. */
export interface Outcome extends Limit {
  answer: Answer;
}

/** Evaluates hypotheses for charts, the judge and the inspector, in a scratch machine. */
export class Observer {
  readonly machine: Machine;
  private readonly memos = new Map<unknown, Map<unknown, unknown>>();

  constructor(
    machine: Machine,
    readonly chartSteps = CHART_STEPS,
  ) {
    this.machine = machine.scratch('looking');
  }

  /** Whether it has used the memory that one look may. */
  get isFull(): boolean {
    return this.machine.memory.bytes > 2 * MOST_OBSERVED;
  }

  /** φ_{e,steps}(x). Undefined means only "not seen". */
  value(e: number, x: number, steps = this.chartSteps): Nat | undefined {
    e = this.unpadded(e);
    const seen = this.memo(steps, e, () => new Map<number, Nat | undefined>());
    if (!seen.has(x)) seen.set(x, this.glimpse(e, x, steps));
    return seen.get(x);
  }

  /** The same, not remembered. */
  glimpse(e: number, x: number, steps: number): Nat | undefined {
    return attempt(this.machine.phi(e, x, steps), steps + 3);
  }

  /** φ_e(x), telling a computation that has ended without a value from one that is still going. */
  probe(e: number, x: number, { steps, effort }: Limit): Outcome {
    const root = new Computation(this.machine.phi(e, x));
    const [process, driver] = [root.process!, new Driver(root)];
    // In slices, since one long computation can fill the look's memory.
    while (driver.effort < effort && !this.isFull) {
      const end = Math.min(effort, driver.effort + SLICE);
      if (driver.complete(steps + 3, end - driver.effort) !== undefined || driver.effort < end) break;
    }
    const answer = root.fault && !root.fault.atLimit ? null : (root.result as Nat | undefined);
    return { answer, steps: process.clock, effort: driver.effort };
  }

  /** Padded copies compute the same, so they share their evaluations. */
  unpadded(e: number): number {
    for (;;) {
      const inner = this.machine.peek(e)?.copies;
      if (typeof inner !== 'number') return e;
      e = inner;
    }
  }

  exact(e: number): Exact | undefined {
    return this.memo('exact', e, () => this.machine.exact(e));
  }

  /** An index, in the scratch machine, for a term such as the target. */
  indexOf(term: Term): number {
    return this.memo('index', term, () => this.machine.claim(term));
  }

  /** Remembers an answer until the run goes on. */
  memo<T>(topic: unknown, key: unknown, compute: () => T): T {
    const answers = this.memos.get(topic) ?? this.memos.set(topic, new Map()).get(topic)!;
    let answer = answers.get(key);
    if (answer === undefined && !answers.has(key)) answers.set(key, (answer = compute()));
    return answer as T;
  }
}
