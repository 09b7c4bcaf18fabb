// Learners for functions that their first value describes, but for a hole.
import { patch, splice, template } from '../../../../kit/mathematics';
import type { Machine, Nat, Sequence, Work } from '../../../../kit/mathematics';
import { immediateLearner } from '../self-describing';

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

/** A guess, and what the learner went by. */
export interface FrontierGuess {
  data: Sequence;
  /** It equals the length of the data if all are confirmed. */
  frontier: number;
  /** The place that the guess patches. */
  patched: number | undefined;
  guess: number;
  /** The place of the datum since which the guess has stood. */
  since: number;
}

/** The frontier is the first place of the data that φ_{f(0)} has not confirmed. The guess patches it. */
export class FrontierLearner {
  private last: FrontierGuess | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly rule: Patching,
  ) {}

  *read(datum: number): Work<FrontierGuess> {
    const { machine, rule, last } = this;
    const data = (last?.data ?? machine.empty).append(datum);
    const before = last?.frontier ?? rule.shift;
    let frontier = before;
    while (frontier < data.length && (yield* this.confirms(data, frontier))) frontier++;
    const base = rule.shift ? machine.claim(shifted(data.at(0))) : data.at(0);
    const isPlain = frontier === data.length || (rule.fallsBack && frontier > before);
    const patched = isPlain ? undefined : frontier - (rule.slip ?? 0);
    const guess = patched === undefined ? base : machine.claim(patch(base, patched, data.at(patched)));
    const since = last?.guess === guess ? last.since : data.length - 1;
    this.last = { data, frontier, patched, guess, since };
    return this.last;
  }

  private *confirms(data: Sequence, x: number): Work<boolean> {
    const { rule } = this;
    const value = yield* this.machine.phi(data.at(0), x - rule.shift, STEPS_PER_DATUM * data.length);
    return rule.checksValues ? value === data.at(x) : value !== undefined;
  }
}
