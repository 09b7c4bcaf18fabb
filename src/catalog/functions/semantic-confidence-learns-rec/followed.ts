import { aside } from '../../../kit/mathematics';
import { firstFitting, type FitSearch, type PrefixFit } from './search';

/**
 * Finds the program that each output follows, which the learner itself need not know.
 * An output counts as empty until a program is known that it could follow.
 */
export class FollowedPrograms {
  /** For each n, the outputs g(e, n) that count as empty. */
  private readonly empty = new Map<number, { e: number }[]>();

  constructor(private readonly search: FitSearch) {}

  /** What g(e, n) follows, or −1 if it counts as empty. Without n, the output is e itself. */
  *find(e: number, n: number | undefined) {
    const { machine, prefixes, least } = this.search;
    if (n !== undefined && least[n + 1] > e) {
      const output = { e };
      this.empty.set(n, [...(this.empty.get(n) ?? []), output]);
      yield aside('empty', { output });
      return -1;
    }
    const d =
      n === undefined || this.isAlone(e, n + 1) ? e : (yield* firstFitting(machine, e, prefixes[n + 1]))!;
    yield aside('follows', { d });
    return d;
  }

  /** A late fit can show that earlier outputs were not empty after all. */
  *revise(fits: PrefixFit[]) {
    for (const fit of fits) {
      const n = fit.n - 1;
      const outputs = this.empty.get(n);
      if (!outputs?.some(({ e }) => e >= fit.e)) continue;
      this.empty.delete(n);
      yield aside('revised', { outputs });
      for (const { e } of outputs) yield* this.find(e, n);
    }
  }

  /** Whether all below e are known to miss f[n], so that a search up to e can find no other. */
  private isAlone(e: number, n: number): boolean {
    const { matches } = this.search;
    return e <= matches.length && matches.slice(0, e).every(({ length, wrong }) => wrong && length <= n);
  }
}
