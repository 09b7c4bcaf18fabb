import {
  Agreement,
  GrowingSet,
  Listing,
  pad,
  pairNat,
  PAUSE,
  RankCounter,
  STEPS,
} from '../../../kit/mathematics';
import type { Learner, Machine, Work } from '../../../kit/mathematics';

/** A bound may be huge, so on its n-th output only the indices below `HEAD_START` + n take part. */
export const HEAD_START = 24;

/** How far each W_k agrees with the data. */
export class Fit {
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
export interface Heat {
  bound: number;
  /** For each index that took part, its best agreement in the rounds under this bound. */
  records: number[];
  /** The least index whose record rose, or the bound plus one. */
  chosen: number;
  /** How often a smaller index has been chosen under this bound. */
  tag: number;
  index: number;
}

/** Turns upper bounds into hypotheses. Each bound d has a race of its own between W_0, …, W_d. */
export class Race {
  private readonly fit: Fit;
  private readonly tracks = new Map<number, { rounds: number; records: number[]; choices: RankCounter }>();

  constructor(
    private readonly machine: Machine,
    steps = STEPS,
  ) {
    this.fit = new Fit(machine, steps);
  }

  /** How often an index below k has been chosen under the bound. */
  tagOf(bound: number, k: number): number {
    return this.tracks.get(bound)?.choices.below(k) ?? 0;
  }

  *heat(datum: number, bound: number): Work<Heat> {
    const track = this.tracks.get(bound) ?? { rounds: 0, records: [], choices: new RankCounter() };
    this.tracks.set(bound, track);
    this.fit.see(datum);
    const before = track.records;
    const lengths = yield* this.fit.lengths(bound, ++track.rounds);
    const records = (track.records = lengths.map((length, k) => Math.max(length, before[k] ?? 0)));
    const risen = records.findIndex((record, k) => record > (before[k] ?? 0));
    if (risen >= 0) track.choices.add(risen);
    const chosen = risen < 0 ? bound + 1 : risen;
    const tag = this.tagOf(bound, chosen);
    return { bound, records, chosen, tag, index: this.machine.claim(pad(chosen, pairNat(bound, tag))) };
  }
}

/** Theorem 17: a confident partial learner from one whose recurring output only bounds a correct index. */
export function fromUpperBound(bounding: Learner, steps = STEPS): Learner {
  return {
    key: `fromUpperBound(${bounding.key}, ${steps})`,
    start(machine) {
      const [mind, race] = [bounding.start(machine), new Race(machine, steps)];
      return {
        *next(datum) {
          return (yield* race.heat(datum, yield* mind.next(datum))).index;
        },
      };
    },
  };
}
