import { range } from 'd3-array';
import { PeriodicSet } from '../texts/periodic-set';
import type { Observer } from '../trace/observer';
import { RUNNING } from './budget';
import { constantsOf } from './hypothesis';
import type { Hypothesis } from './hypothesis';
import { EVERY_PLACE, Scan } from './scan';
import type { Truth } from './truth';

/** How many places are tried where a hypothesis stops copying, and beyond the data. */
export const AHEAD = 32;

/** A scan of a fixed list of places. */
export interface Spots {
  places: readonly number[];
  scan: Scan;
}

/** All that has been tried of one hypothesis against one target. */
export class Dossier {
  private readonly scans: {
    data?: Scan;
    negatives?: Scan;
    places?: Scan;
    exceptions?: Spots;
    landmarks?: Spots;
  } = {};

  constructor(
    private readonly truth: Truth,
    readonly hypothesis: Hypothesis,
  ) {}

  /** The cost of comparing one place. */
  get unit(): number {
    return this.hypothesis.isKnown ? 1 : RUNNING;
  }

  /** The data in the order in which they came. Those that it merely copies are skipped. */
  get data(): Scan {
    const { data } = this.truth;
    if (data.inOrder) return this.places;
    const places = { at: (i: number) => data.placeAt(i), expected: (i: number) => data.valueAt(i) };
    return (this.scans.data ??= new Scan(this.truth, this.hypothesis, places, this.copied));
  }

  get negatives(): Scan {
    const { truth } = this;
    return (this.scans.negatives ??= new Scan(truth, this.hypothesis, {
      at: (i) => truth.negatives.placeAt(i),
    }));
  }

  /** 0, 1, 2, … */
  get places(): Scan {
    const { truth } = this;
    return (this.scans.places ??= new Scan(
      truth,
      this.hypothesis,
      EVERY_PLACE,
      truth.data.inOrder ? this.copied : 0,
    ));
  }

  /** Where a target that is known outright leaves its pattern, and one whole period after that. */
  get exceptions(): Spots {
    const { exact } = this.truth;
    if (!exact) return (this.scans.exceptions ??= this.spots([]));
    if (this.scans.exceptions) return this.scans.exceptions;
    const [odd, period] =
      exact instanceof PeriodicSet
        ? [exact.exceptions, exact.pattern.length]
        : [range(exact.opening.length), exact.cycle.length];
    const after = (odd.at(-1) ?? -1) + 1;
    return (this.scans.exceptions = this.spots([...odd, ...range(after, after + period)]));
  }

  /** Where its table ends, and beside the constants of both programs. Only an error counts there. */
  landmarks(observer: Observer): Spots {
    const { term, end, opening } = this.hypothesis;
    if (this.scans.landmarks) return this.scans.landmarks;
    const constants = constantsOf(observer, term, this.truth.target);
    const places = [
      ...(opening ? range(end, end + AHEAD) : []),
      ...constants.flatMap((c) => (c < AHEAD ? [] : [c - 1, c, c + 1, c + 2])),
    ];
    return (this.scans.landmarks = this.spots([...new Set(places)].sort((a, b) => a - b)));
  }

  /** How many of the first data its table copies. */
  get copied(): number {
    const { opening, term } = this.hypothesis;
    const fits = opening && (term!.reading === 'set') === this.truth.isSet;
    return fits ? this.truth.data.copiedIn(opening) : 0;
  }

  private spots(places: readonly number[]): Spots {
    return { places, scan: new Scan(this.truth, this.hypothesis, { at: (i) => places[i] }) };
  }
}
