// Learners for functions that their first value describes, but for a hole.
import { patch, splice, template } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Nat, Sequence, Work } from '../../../kit/mathematics';
import { immediateLearner } from './self-describing';

export const STEPS_PER_DATUM = 10;

/** Copies the data and then follows φ_{f(0)}. It is right once the data have passed the last hole. */
export const copyAndFollowLearner = immediateLearner('copy and follow', (data, machine) =>
  machine.claim(splice(data, data.at(0))),
);

const shifted = template('shifted', (e: number) => ({
  name: () => 'E',
  about: `Gives ${e} at 0, and runs program ${e} on x − 1 at any other x.`,
  reading: 'function',
  *compute(x: Nat, machine) {
    return x === 0 ? e : yield* machine.phi(e, typeof x === 'number' ? x - 1 : x - 1n);
  },
}));

export interface Patching {
  /** φ_{f(0)}(y) is meant to be f(y + shift). */
  shift: 0 | 1;
  /** Whether a wrong answer holds up the frontier, as a missing one does. */
  checksValues: boolean;
  /** Whether the unpatched index is output each time the frontier moves, so that it recurs if that never ends. */
  fallsBack: boolean;
  /** How far before the frontier the patch is put. */
  slip?: number;
}

/** The frontier is the first place of the data that φ_{f(0)} has not confirmed. The guess patches it. */
export class FrontierMind implements LearnerState {
  data: Sequence;
  /** It equals the length of the data if all are confirmed. */
  frontier: number;
  /** The place that the latest guess patches. */
  patched: number | undefined;

  constructor(
    private readonly rule: Patching,
    private readonly machine: Machine,
  ) {
    this.data = machine.empty;
    this.frontier = rule.shift;
  }

  *next(datum: number): Work<number> {
    const { machine, rule, frontier: before } = this;
    const data = (this.data = this.data.append(datum));
    while (this.frontier < data.length && (yield* this.confirms(this.frontier))) this.frontier++;
    const base = rule.shift ? machine.claim(shifted(data.at(0))) : data.at(0);
    const plain = this.frontier === data.length || (rule.fallsBack && this.frontier > before);
    const x = (this.patched = plain ? undefined : this.frontier - (rule.slip ?? 0));
    return x === undefined ? base : machine.claim(patch(base, x, data.at(x)));
  }

  *copy(): Work<LearnerState> {
    return Object.assign(new FrontierMind(this.rule, this.machine), this);
  }

  private *confirms(x: number): Work<boolean> {
    const { data, rule } = this;
    const value = yield* this.machine.phi(data.at(0), x - rule.shift, STEPS_PER_DATUM * data.length);
    return rule.checksValues ? value === data.at(x) : value !== undefined;
  }
}

export const frontierLearner = (rule: Patching): Learner => ({
  key: `frontier ${JSON.stringify(rule)}`,
  start: (machine) => new FrontierMind(rule, machine),
});
