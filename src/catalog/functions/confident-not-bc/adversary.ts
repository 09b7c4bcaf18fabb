import { Variable, type Run } from '../../../kit/charts';
import { Examiner, type Learner, type Nat, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { trapCases } from './case';

/** The steps that a prediction gets in its first round. They double whenever its age does. */
const STEPS = 200;

/** N's guess on σ0^p, and what that guess says of the next place, once it has answered. */
export interface Trial {
  data: Sequence;
  guess: number;
  prediction?: Nat;
}

/** Builds a self-describing function that has a 1 wherever N is caught predicting a 0. */
export class ZeroTrap {
  /** What is written of φ_e for good. */
  sigma: Sequence;
  /** σ followed by the zeros being tried. */
  tried: Sequence;
  readonly progress: Progress;
  private readonly sigmas: Variable<Sequence>;
  private errors = 0;
  private readonly own;
  private trials: Trial[] = [];

  constructor(
    private readonly run: Run,
    learner: Learner,
    readonly opponent = new Examiner(learner, run.machine),
  ) {
    this.own = run.ownIndex('the trap', {
      reading: 'function',
      about: 'Its own index, and then runs of zeros, each ended by a 1 where the opponent predicts a 0.',
    });
    this.sigma = this.tried = run.machine.empty.append(this.index);
    this.own.write(0, this.index);
    this.sigmas = new Variable(run);
    this.sigmas.set(this.sigma);
    this.progress = new Progress(run, trapCases(learner, this.index, this.sigmas));
  }

  get index(): number {
    return this.own.index;
  }

  /** How many zeros are being tried. */
  get zeros(): number {
    return this.trials.length;
  }

  /** Tries one zero more. */
  *lengthen(): Work<Trial> {
    const data = (this.tried = this.tried.append(0));
    const trial = { data, guess: yield* this.opponent.ask(data) };
    this.trials.push(trial);
    return trial;
  }

  /** One round of the dovetailed predictions. Returns those that have just answered. */
  *listen(): Work<Trial[]> {
    const answered: Trial[] = [];
    for (let age = 1; age <= this.zeros; age *= 2) {
      const trial = this.trials[this.zeros - age];
      if (trial.prediction !== undefined) continue;
      trial.prediction = yield* this.run.machine.phi(trial.guess, trial.data.length, STEPS * age);
      if (trial.prediction !== undefined) answered.push(trial);
    }
    return answered;
  }

  /** Keeps the zeros of that trial, and writes 1 after them. */
  spring({ data }: Trial): void {
    const caught = data.append(1);
    for (let x = this.sigma.length; x < caught.length; x++) this.own.write(x, caught.at(x));
    this.sigma = this.tried = caught;
    this.trials = [];
    this.sigmas.set(caught);
    this.progress.reach(++this.errors);
  }
}
