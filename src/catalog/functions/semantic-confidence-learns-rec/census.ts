import { Curves, type Run } from '../../../kit/charts';
import { Column, KeyLog, recurs, type Work } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { firstFitting } from './follower';
import type { Fit, Guess, Race } from './learner';

type Group = number | 'empty' | 'other';

/** An output g(e, n) that was counted as empty, until the step at which a fit showed otherwise. */
interface Bet {
  e: number;
  revised: number;
}

/** Counts the outputs by the program that they follow. One counts as empty until a program is known that it could follow. */
export class Census {
  readonly curves: Curves;
  private readonly totals = new Map<Group, number>();
  /** For each n, the outputs g(e, n) that count as empty. */
  private readonly empty = new Map<number, Bet[]>();
  /** What each output was counted as, in order, and the step of that. A revised output is counted again. */
  private readonly log = new KeyLog<number | Bet>();
  private readonly steps = new Column();

  constructor(
    private readonly run: Run,
    private readonly race: Race,
  ) {
    this.curves = new Curves(run, 'census');
    this.curves.declare('empty', { label: 'empty so far', ink: 'ink', stroke: 'step' });
    this.count('empty', 0);
  }

  /** Returns the program that this output follows, if one is known. */
  *enter({ e, n }: Pick<Guess, 'e' | 'n'>): Work<number | undefined> {
    if (n !== undefined && this.race.least[n + 1] > e) {
      const bet = { e, revised: Infinity };
      this.empty.set(n, [...(this.empty.get(n) ?? []), bet]);
      this.record(bet);
      this.count('empty', 1);
      return undefined;
    }
    const { machine, prefixes } = this.race;
    const d =
      n === undefined || this.isAlone(e, n + 1) ? e : (yield* firstFitting(machine, e, prefixes[n + 1]))!;
    this.record(d);
    this.count(d < machine.shelfSize ? d : 'other', 1);
    return d;
  }

  /** A late fit can show that earlier outputs were not empty after all. */
  *revise(fits: Fit[]): Work {
    for (const fit of fits) {
      const n = fit.n - 1;
      const bets = this.empty.get(n);
      if (!bets?.some(({ e }) => e >= fit.e)) continue;
      this.empty.delete(n);
      this.count('empty', -bets.length);
      for (const bet of bets) {
        bet.revised = this.run.length;
        yield* this.enter({ e: bet.e, n });
      }
    }
  }

  /** The programs that outputs keep following. */
  followed(step: number): number[] {
    return this.log.recurring(this.steps.countUpTo(step)).filter((key) => typeof key === 'number');
  }

  /** Whether outputs g(e, n) with e below the bound, and empty as far as is known at that step, keep coming. */
  emptyRecurs(step: number, bound = Infinity): boolean {
    return recurs(this.steps.countUpTo(step), (from, to) => {
      for (let row = from; row < to; row++) {
        const key = this.log.indexAt(row);
        if (typeof key !== 'number' && key.e < bound && key.revised > step) return true;
      }
      return false;
    });
  }

  private record(key: number | Bet): void {
    this.steps.push(this.run.stamp(2));
    this.log.add(key);
  }

  /** Whether all below e are known to miss f[n], so that a search up to e can find no other. */
  private isAlone(e: number, n: number): boolean {
    const { runners } = this.race;
    return (
      e <= runners.length && runners.slice(0, e).every(({ matched, refuted }) => refuted && matched <= n)
    );
  }

  private count(group: Group, change: number): void {
    if (group !== 'empty' && !this.totals.has(group)) {
      const look =
        group === 'other' ? { label: 'all others', ink: 'grey' as const } : { label: hyp(group), ink: group };
      this.curves.declare(group, { ...look, stroke: 'step' });
      if (group !== 'other') this.run.featured.add(group);
    }
    this.totals.set(group, (this.totals.get(group) ?? 0) + change);
    this.curves.add(group, this.totals.get(group)!);
  }
}
