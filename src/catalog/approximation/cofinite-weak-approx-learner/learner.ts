import { naturals, type Learner, type LearnerState, type Machine, type Work } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';

/** On a new number x, says ℕ without the unseen numbers below x. */
export class CofiniteMind implements LearnerState {
  readonly unseen = new Unseen();
  private guess: number;

  constructor(private readonly machine: Machine) {
    this.guess = machine.claim(naturals());
  }

  *next(datum: number): Work<number> {
    if (this.unseen.see(datum)) this.guess = this.machine.claim(this.unseen.belowNewest());
    return this.guess;
  }
}

export const cofiniteLearner: Learner = { key: 'cofinite', start: (machine) => new CofiniteMind(machine) };
