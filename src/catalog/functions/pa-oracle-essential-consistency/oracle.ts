import { aside, Matches, upTo, type Machine, type Sequence, type Work } from '../../../kit/mathematics';

/** Stands in for A. It rests on the declared fact that a program halts within `patience` steps or never. */
export class DeclaredOracle {
  private readonly matches: Matches;
  /** The target runs here, so that it claims none of the run's indices. */
  private readonly apart: Machine;
  private audited = 0;
  private isBreached = false;

  /** `target` is the target's index, if it has one. */
  constructor(
    private readonly machine: Machine,
    private readonly patience: number,
    private readonly picks: 'least' | 'largest',
    private readonly target: number | undefined,
  ) {
    this.matches = new Matches(machine);
    this.apart = machine.scratch();
  }

  /** Some d ≤ bound that extends the data. If there is none, it says `bound`, and the learner cannot tell. */
  *choose(data: Sequence, bound: number): Work<{ d: number; fits: boolean }> {
    const candidates = upTo(bound + 1);
    for (const d of this.picks === 'least' ? candidates : candidates.reverse())
      if (yield* this.matches.of(d).reaches(data, this.patience)) return { d, fits: true };
    return { d: bound, fits: false };
  }

  /** Holds the computations that are known to halt against the declared time: the triples up to s, and f(n). */
  *audit(list: readonly { e: number; x: number }[], s: number, n: number) {
    for (; this.audited <= s; this.audited++)
      yield* this.time(this.machine, list[this.audited].e, list[this.audited].x);
    if (this.target !== undefined) yield* this.time(this.apart, this.target, n);
  }

  private *time(machine: Machine, e: number, x: number) {
    if (this.isBreached || (yield* machine.phi(e, x, this.patience)) !== undefined) return;
    this.isBreached = true;
    yield aside('breach', { e, x });
  }
}
