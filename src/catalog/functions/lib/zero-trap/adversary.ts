// The adversary of Theorem 35, which Theorem 53 uses too.
import { aside, present, reach } from '../../../../kit/mathematics';
import type { InDuel, Nat, OwnIndex, Sequence, Work } from '../../../../kit/mathematics';

/** The steps that a prediction gets in its first round. They double whenever its age does. */
const STEPS = 200;

/** N's guess on σ0^p, and what that guess says of the next place, once it has answered. */
export interface ZeroRun {
  data: Sequence;
  guess: number;
  prediction?: Nat;
}

/** Builds a self-describing function that has a 1 wherever N is caught predicting a 0. */
export class ZeroTrap {
  /** What is written of φ_e for good. */
  sigma: Sequence;
  private errors = 0;
  private readonly own: OwnIndex;
  /** σ0, σ00, …, as far as they have been tried. */
  private runs: ZeroRun[] = [];

  constructor(private readonly duel: InDuel) {
    this.own = duel.ownIndex('the trap', {
      reading: 'function',
      about: 'Its own index, and then runs of zeros, each ended by a 1 where the opponent predicts a 0.',
    });
    this.sigma = duel.machine.empty;
  }

  /** How many zeros are being tried. */
  get zeros(): number {
    return this.runs.length;
  }

  /** Starts φ_e with e, and returns e. */
  *open() {
    yield* this.write(this.sigma.append(this.own.index));
    return this.own.index;
  }

  /** Tries one zero more. */
  *lengthen() {
    const data = (this.runs.at(-1)?.data ?? this.sigma).append(0);
    const run: ZeroRun = { data, guess: yield* this.duel.opponent.ask(data) };
    this.runs.push(run);
    yield present(data);
    return run;
  }

  /** One round of the dovetailed predictions. Returns those that have just answered. */
  *predict(): Work<ZeroRun[]> {
    const answered: ZeroRun[] = [];
    for (let age = 1; age <= this.zeros; age *= 2) {
      const run = this.runs[this.zeros - age];
      if (run.prediction !== undefined) continue;
      run.prediction = yield* this.duel.machine.phi(run.guess, run.data.length, STEPS * age);
      if (run.prediction !== undefined) answered.push(run);
    }
    return answered;
  }

  /** Keeps the zeros of that run, and writes 1 after them. */
  *spring({ data }: ZeroRun) {
    this.runs = [];
    this.errors++;
    yield* this.write(data.append(1));
    yield reach(this.errors);
  }

  private *write(sigma: Sequence) {
    for (let x = this.sigma.length; x < sigma.length; x++) this.own.write(x, sigma.at(x));
    this.sigma = sigma;
    yield present(sigma);
    yield aside('written', { sigma });
  }
}
