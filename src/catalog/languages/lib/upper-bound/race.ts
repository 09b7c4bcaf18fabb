// The race of Theorem 17, which Theorems 18 and 19 also end in.
import {
  Agreement,
  aside,
  conjecture,
  GrowingSet,
  Listing,
  pad,
  pairNat,
  PAUSE,
  RankCounter,
} from '../../../../kit/mathematics';
import type { Machine, Work } from '../../../../kit/mathematics';

/** A bound may be huge, so on its n-th output only the indices below `HEAD_START` + n take part. */
export const HEAD_START = 24;

/** How far each W_k agrees with the data. */
export class DataAgreements {
  /** The number of data read, which also caps every agreement. */
  stage = 0;
  private readonly content = new GrowingSet();
  private readonly rivals: { listing: Listing; agreement: Agreement; read: number }[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly steps: number,
  ) {}

  see(datum: number): void {
    this.stage++;
    if (datum !== PAUSE) this.content.add(datum);
  }

  /** The agreements of W_0, …, W_d, as far as they are admitted on the n-th output of d. */
  *lengths(d: number, n: number): Work<number[]> {
    const lengths = [];
    for (let k = 0; k <= d && k < HEAD_START + n; k++) {
      const rival = (this.rivals[k] ??= {
        listing: new Listing(this.machine, k),
        agreement: new Agreement(),
        read: 0,
      });
      while (rival.read < this.content.size) rival.agreement.note(this.content.members[rival.read++]);
      for (const x of yield* rival.listing.fresh(this.stage * this.steps)) rival.agreement.note(x);
      lengths.push(rival.agreement.length(this.stage));
    }
    return lengths;
  }
}

/** One round of the race under a bound. */
export interface RaceRound {
  bound: number;
  /** How many rounds this bound has had, counting this one. */
  number: number;
  /** For each index that took part, its best agreement in the rounds under this bound. */
  records: number[];
  /** The least index whose record rose, or the bound plus one. */
  chosen: number;
  /** The choices under this bound. Those below an index are its tag. */
  choices: RankCounter;
  index: number;
}

/** The round's index has been chosen, and has been output. */
export const choiceMade = (round: RaceRound) => aside('choice', round);
export const roundEnded = (round: RaceRound) => aside('round', round);

/** Turns upper bounds into hypotheses. Each bound d has a race of its own between W_0, …, W_d. */
export class RaceBelowBound {
  private readonly agreements: DataAgreements;
  private readonly latest = new Map<number, RaceRound>();

  constructor(
    private readonly machine: Machine,
    steps: number,
  ) {
    this.agreements = new DataAgreements(machine, steps);
  }

  *round(datum: number, bound: number): Work<RaceRound> {
    const { number = 0, records: before = [], choices = new RankCounter() } = this.latest.get(bound) ?? {};
    this.agreements.see(datum);
    const lengths = yield* this.agreements.lengths(bound, number + 1);
    const records = lengths.map((length, k) => Math.max(length, before[k] ?? 0));
    const risen = records.findIndex((record, k) => record > (before[k] ?? 0));
    if (risen >= 0) choices.add(risen);
    const chosen = risen < 0 ? bound + 1 : risen;
    const index = this.machine.claim(pad(chosen, pairNat(bound, choices.below(chosen))));
    const round = { bound, number: number + 1, records, chosen, choices, index };
    this.latest.set(bound, round);
    return round;
  }

  /** A round and its output, for a proof that cites Theorem 17 in one line. */
  *outputBelow(datum: number, bound: number) {
    const round = yield* this.round(datum, bound);
    yield choiceMade(round);
    yield roundEnded(round);
    yield conjecture(round.index);
    return round;
  }
}
