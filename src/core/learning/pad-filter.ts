import type { Machine } from '../machine/term';
import { pad } from '../machine/templates';
import type { Learner } from './learner';

/** Counts how many numbers seen so far lie below a given one, in logarithmic time. */
export class RankCounter {
  // A Fenwick tree in a map, since indices may be far apart.
  private readonly sums = new Map<number, number>();
  private size = 1;

  add(n: number): void {
    for (; this.size <= n; this.size *= 2) this.sums.set(2 * this.size, this.sums.get(this.size) ?? 0);
    for (let i = n + 1; i <= this.size; i += lowestBit(i)) this.sums.set(i, (this.sums.get(i) ?? 0) + 1);
  }

  below(n: number): number {
    let count = 0;
    for (let i = Math.min(n, this.size); i > 0; i -= lowestBit(i)) count += this.sums.get(i) ?? 0;
    return count;
  }
}

const lowestBit = (i: number): number =>
  i % 2 ** 32 === 0 ? 2 ** 32 * lowestBit(i / 2 ** 32) : (i & -i) >>> 0;

/**
 * Turns each guess j into pad(j, t), where t counts the earlier guesses below j. Of the guesses that recur,
 * only the least keeps its t, so only one index still recurs.
 */
export class PadFilter {
  private readonly earlier = new RankCounter();

  constructor(private readonly machine: Machine) {}

  pass(guess: number): { index: number; tag: number } {
    const tag = this.earlier.below(guess);
    this.earlier.add(guess);
    return { index: this.machine.claim(pad(guess, tag)), tag };
  }
}

export function padFiltered(learner: Learner): Learner {
  return {
    key: `padFiltered(${learner.key})`,
    start(machine) {
      const [state, filter] = [learner.start(machine), new PadFilter(machine)];
      return {
        *next(datum) {
          return filter.pass(yield* state.next(datum)).index;
        },
      };
    },
  };
}
