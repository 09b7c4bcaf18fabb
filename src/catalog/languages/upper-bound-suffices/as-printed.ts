import { finite, pad, Scheduler, type Machine } from '../../../kit/mathematics';
import { Fit } from './learner';

/** The printed rule: pad(e, d) is owed n outputs if e, as it stood at stage n, is as good as every k ≤ d at a later stage. */
export class PrintedRace {
  private readonly fit: Fit;
  private readonly scheduler: Scheduler;
  private readonly times = new Map<number, number>();
  /** The agreements at each earlier stage. */
  private readonly past: number[][] = [];
  private largest = 0;

  constructor(
    private readonly machine: Machine,
    steps: number,
  ) {
    this.fit = new Fit(machine, steps);
    this.scheduler = new Scheduler(machine.claim(finite([])), 'earliest');
  }

  *heat(datum: number, bound: number) {
    const { fit, past, scheduler } = this;
    const times = (this.times.get(bound) ?? 0) + 1;
    this.times.set(bound, times);
    this.largest = Math.max(this.largest, bound);
    fit.see(datum);
    const all = yield* fit.lengths(this.largest, fit.stage);
    const lengths = all.slice(0, bound + 1);
    const best = lengths.reduce((a, b) => Math.max(a, b));
    let [earlier, owed] = [0, 0];
    for (let n = 1; n <= times && n < past.length; n++, yield) {
      const then = past[n].slice(0, bound + 1);
      const e = then.findIndex((length) => length >= best);
      earlier = then.reduce((a, b) => Math.max(a, b), earlier);
      if (e >= 0 && scheduler.raise(this.machine.claim(pad(e, bound)), n)) owed = n;
    }
    past.push(all);
    return { lengths, best, earlier, owed, ...scheduler.serve() };
  }
}
