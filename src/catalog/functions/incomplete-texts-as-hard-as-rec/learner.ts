import { patch, PAUSE, template } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Work } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';
import { codeOf } from '../lib/incomplete-texts';

/** Shows M a pause in place of f(0) and the pairs after it, and patches f(0) into each answer. */
export class WithholdingMind implements LearnerState {
  /** M's latest guess. */
  guess = 0;
  private x = 0;
  private first = 0;

  constructor(
    private readonly machine: Machine,
    private readonly inner: LearnerState,
  ) {}

  *next(y: number): Work<number> {
    const x = this.x++;
    if (x === 0) this.first = y;
    this.guess = yield* this.inner.next(x === 0 ? PAUSE : codeOf(x, y));
    return this.machine.claim(patch(this.guess, 0, this.first));
  }
}

/** Theorem 63. `learner` reads codes of pairs, and the result reads values in order. */
export const withholding = (learner: Learner): Learner => ({
  key: `withholding(${learner.key})`,
  start: (machine) => new WithholdingMind(machine, learner.start(machine)),
});

/** The self-describing function that agrees with σ followed by zeros, except at 0. */
export const headedByItself = template('headed by itself', (values: Sequence) => ({
  name: () => `self ${listed(values.length - 1, (x) => String(values.at(x + 1)), 8, ' ')} 0^∞`,
  about: 'Gives its own index at 0, then the values that M was shown, and then zeros.',
  reading: 'function',
  *compute(x, _, self) {
    return x === 0 ? self : x < values.length ? values.at(Number(x)) : 0;
  },
}));
