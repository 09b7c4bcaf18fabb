import { Column, type Machine, type Work } from '../../../kit/mathematics';
import { Compressor, lengthByMeasure, literalLength } from './code-length';
import { Mass } from './mass';
import { Allowance, type Walk } from './measure';

/** The machine steps that each stage adds to a measure's allowance. */
export const STEPS_PER_STAGE = 1000;

/** On a measure's own samples, a greater deficiency has a chance below 2 to the minus this. */
export const DAMNING = 20;

export const signed = (amount: number): string =>
  amount === Infinity ? '∞' : String(amount).replace('-', '−');

/** One measure being tried on the sample. */
export class TestedMeasure {
  /** ⌈−log₂ μ(X↾m)⌉, for each m on which the measure has answered. */
  readonly lengths = new Column();
  /** D: the greatest deficiency of those prefixes, and at least 0. It never falls. */
  worst = 0;
  readonly mass = new Mass();

  constructor(
    public walk: Walk,
    readonly place: number,
    readonly allowance: Allowance,
  ) {
    this.lengths.push(0);
  }

  /** How many bits it has answered on. */
  get reach(): number {
    return this.lengths.length - 1;
  }
}

/** The deficiencies of some measures on one growing sample. Each measure that is tested also serves K̂ as a model. */
export class Deficiencies {
  readonly bits: number[] = [];
  private readonly measures: TestedMeasure[] = [];
  private readonly compressor = new Compressor();
  /** For each prefix, the shortest code found. */
  private readonly shortest = [literalLength(0)];
  /** Codes count for the prefixes up to this length. Longer ones are still written out. */
  horizon = 0;

  /** A `lagging` approximation to K has compressed only the first half of the sample. */
  constructor(
    private readonly machine: Machine,
    private readonly lagging = false,
  ) {}

  read(bit: number): void {
    const n = this.bits.push(bit);
    this.compressor.read(bit);
    this.shortest.push(this.compressor.length);
    this.horizon = this.lagging ? n >> 1 : n;
    this.review(this.horizon);
  }

  admit(walk: Walk, about?: () => string): TestedMeasure {
    this.measures.push(new TestedMeasure(walk, this.measures.length, new Allowance(about)));
    return this.measures.at(-1)!;
  }

  /** Takes a measure as far along the sample as `steps` in all allow. */
  *follow(tested: TestedMeasure, steps: number): Work {
    const { bits, shortest } = this;
    const { mass, lengths } = tested;
    for (let m = lengths.length; m <= bits.length; m++) {
      const odds = yield* tested.allowance.ask(tested.walk, steps);
      if (!odds) return;
      mass.extend(odds, bits[m - 1]);
      tested.walk = tested.walk.after(bits[m - 1]);
      lengths.push(mass.length);
      this.machine.memory.book(mass.length < Infinity ? 4 : 8);
      const offered = lengthByMeasure(m, tested.place, mass.length);
      if (offered < shortest[m]) {
        shortest[m] = offered;
        this.review(m);
      } else tested.worst = Math.max(tested.worst, this.at(tested, m));
      if (m < bits.length) yield;
    }
  }

  /** K̂(X↾m), as far as it is known. */
  codeLength(m: number): number {
    return m <= this.horizon ? this.shortest[m] : literalLength(m);
  }

  /** d(X↾m), for a prefix on which the measure has answered. */
  at(tested: TestedMeasure, m = tested.reach): number {
    return tested.lengths.at(m) - this.codeLength(m);
  }

  private review(m: number): void {
    for (const tested of this.measures)
      if (m <= tested.reach) tested.worst = Math.max(tested.worst, this.at(tested, m));
  }
}
