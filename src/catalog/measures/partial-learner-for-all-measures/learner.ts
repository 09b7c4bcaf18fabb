import { pad, type Learner, type LearnerState, type Machine, type Work } from '../../../kit/mathematics';
import { Deficiencies, STEPS_PER_STAGE, type Trial } from '../lib/deficiency';
import { NOWHERE } from '../lib/laws';
import { measureTerm, Totality, walkOf } from '../lib/measure';

const NO_MEASURE = measureTerm(
  'none',
  { name: () => 'no guess', about: 'Undefined beyond the empty string.' },
  () => NOWHERE,
);

/** The two places at which the printed learner differs, and a slow approximation to K. */
export interface Variant {
  printedTest?: boolean;
  printedPadding?: boolean;
  lagging?: boolean;
}

/** The i-th measure of the list. */
export interface Candidate {
  readonly i: number;
  readonly index: number;
  readonly trial: Trial;
  readonly totality: Totality;
  /** The last stage at which it did what moves the padding of those after it. */
  acted: number;
}

export class FiringMind implements LearnerState {
  readonly deficiencies: Deficiencies;
  readonly candidates: Candidate[] = [];
  readonly trials = new Map<number, Trial>();
  /** Those for which this stage is expansionary, and those of them that fire. */
  expanded: Candidate[] = [];
  fired: Candidate[] = [];
  /** The last stage at which a candidate before the first of `fired` acted, or −1. */
  disturbed = -1;

  constructor(
    private readonly machine: Machine,
    private readonly variant: Variant = {},
  ) {
    this.deficiencies = new Deficiencies(variant.lagging);
  }

  *next(bit: number): Work<number> {
    const { machine, deficiencies, candidates } = this;
    const s = deficiencies.bits.length;
    const steps = (s + 1) * STEPS_PER_STAGE;
    deficiencies.read(bit);
    while (candidates.length < 2 * machine.shelfSize + Math.log2(s + 2)) this.admit(candidates.length);
    for (let e = 0; e < machine.shelfSize; e++) yield* deficiencies.follow(this.trials.get(e)!, steps);

    this.expanded = [];
    for (const candidate of candidates) {
      // Dovetailing: candidate i has a turn at every (i + 2)-th stage.
      if ((s + 1) % (candidate.i + 2) !== 0) continue;
      yield* deficiencies.follow(candidate.trial, steps);
      if (yield* candidate.totality.expand(steps)) this.expanded.push(candidate);
    }
    this.fired = this.expanded.filter((candidate) => this.passes(candidate));

    const [least] = this.fired;
    this.disturbed = -1;
    for (let k = 0; k < (least?.i ?? 0); k++) this.disturbed = Math.max(this.disturbed, candidates[k].acted);
    const acting = this.variant.printedPadding
      ? this.expanded.filter(({ trial, i }) => this.passesOn(trial, i, i))
      : this.fired;
    for (const candidate of acting) candidate.acted = s;
    return machine.claim(least ? pad(least.index, this.disturbed + 1) : pad(machine.claim(NO_MEASURE), s));
  }

  passes({ trial, i }: Candidate): boolean {
    return this.variant.printedTest
      ? this.passesOn(trial, this.deficiencies.bits.length, i)
      : trial.worst <= i;
  }

  private passesOn(trial: Trial, length: number, threshold: number): boolean {
    return length <= trial.reach && this.deficiencies.at(trial, length) <= threshold;
  }

  /** The list repeats the shelf for ever, and after each pass takes the next of all programs. */
  private admit(i: number): void {
    const { machine, trials } = this;
    const { shelfSize } = machine;
    const [pass, place] = [Math.floor(i / (shelfSize + 1)), i % (shelfSize + 1)];
    const index = place < shelfSize ? place : shelfSize + 3 + 4 * pass;
    const start = walkOf(machine, index);
    if (!trials.has(index)) trials.set(index, this.deficiencies.admit(start));
    this.candidates.push({ i, index, trial: trials.get(index)!, totality: new Totality(start), acted: -1 });
  }
}

export const partialMeasureLearner: Learner = {
  key: 'partial learner of measures',
  start: (machine) => new FiringMind(machine),
};
