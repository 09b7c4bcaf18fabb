import { finite, pad, pair, Scheduler, SetComparison, STEPS } from '../../../kit/mathematics';
import type { Learner, Machine, Served, Work } from '../../../kit/mathematics';

/** How many conjectures are compared once s have been made. Comparing all of them would take quadratic space. */
export const horizon = (s: number): number => Math.min(s, Math.floor(7 * Math.sqrt(s)));
export const stageOfHorizon = (n: number): number => Math.max(n, Math.ceil((n / 7) ** 2));

/** A place where a run of equal conjectures may begin. */
export interface Seam {
  p: number;
  /** Where h_p first differs from h_{p−1}. The first conjecture has no such place. */
  d: number | undefined;
  /** h_p agrees below n with the next n conjectures. */
  n: number;
  /** The index that is owed n outputs, if n is large enough. */
  index: number | undefined;
}

/** Looks for the start of the final run of conjectures that name one set. */
export class SeamFinder {
  readonly conjectures: number[] = [];
  /** Entry p compares h_p with h_{p+1}. */
  readonly neighbours: SetComparison[] = [];
  seams: Seam[] = [];
  readonly scheduler: Scheduler;

  constructor(
    private readonly machine: Machine,
    private readonly steps = STEPS,
  ) {
    this.scheduler = new Scheduler(machine.claim(finite([])), 'earliest');
  }

  *next(conjecture: number): Work<Served & { surveyed: boolean }> {
    const made = this.conjectures.push(conjecture);
    const surveyed = horizon(made) > horizon(made - 1);
    if (surveyed) yield* this.survey(horizon(made));
    return { surveyed, ...this.scheduler.serve() };
  }

  private *survey(s: number): Work {
    const { machine, conjectures: h } = this;
    const differences: number[] = [];
    for (let p = 0; p + 1 < s; p++) {
      this.neighbours[p] ??= new SetComparison(machine, h[p], h[p + 1]);
      differences.push(yield* this.neighbours[p].firstDifference(s * this.steps, s));
    }
    const seams: Seam[] = [];
    for (let p = 0; p < s; p++, yield) {
      const d = p === 0 ? undefined : differences[p - 1];
      if (d === s) continue;
      // Rows agree below n with h_p exactly when each agrees below n with the one before it.
      let n = 0;
      for (let least = s; 2 * (n + 1) < s && p + n + 1 < s; n++)
        if ((least = Math.min(least, differences[p + n])) <= n) break;
      const index =
        n > 0 && n >= p - 1 ? machine.claim(pad(h[p], pair(p, d === undefined ? 0 : d + 1))) : undefined;
      if (index !== undefined) this.scheduler.raise(index, n);
      seams.push({ p, d, n, index });
    }
    this.seams = seams;
  }
}

/** Theorem 20: a confident partial learner from one that converges semantically on every text. */
export function fromConfidentBC(converging: Learner, steps = STEPS): Learner {
  return {
    key: `fromConfidentBC(${converging.key}, ${steps})`,
    start(machine) {
      const [mind, finder] = [converging.start(machine), new SeamFinder(machine, steps)];
      return {
        *next(datum) {
          return (yield* finder.next(yield* mind.next(datum))).index;
        },
      };
    },
  };
}
