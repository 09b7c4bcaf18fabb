import { Match, Matches, table, template, upTo } from '../../../kit/mathematics';
import type { Machine, Sequence, Work } from '../../../kit/mathematics';

/** φ_e has been seen to extend f[n]. */
export interface PrefixFit {
  e: number;
  n: number;
}

/** The dovetailed search for programs that extend the prefixes of the data. */
export class FitSearch {
  /** f[n], for each n. */
  readonly prefixes: Sequence[] = [];
  /** How far each candidate has given the data. */
  readonly matches: Match[] = [];
  /** For each n, the least index known to extend f[n]. */
  readonly least: number[] = [];

  constructor(
    readonly machine: Machine,
    private readonly stepsPerDatum: number,
  ) {}

  /** Reads a datum and returns the new fits. `withTable` counts the table of the data as one. */
  *read(datum: number, withTable: boolean): Work<PrefixFit[]> {
    const { machine, prefixes, matches, least } = this;
    const data = (prefixes.at(-1) ?? machine.empty).append(datum);
    const fits = withTable ? [{ e: machine.claim(table(data)), n: prefixes.length }] : [];
    prefixes.push(data);
    least.push(fits[0]?.e ?? Infinity);
    while (matches.length < machine.shelfSize + Math.sqrt(data.length))
      matches.push(new Match(machine, matches.length));
    for (const [e, match] of matches.entries()) {
      const known = match.length;
      yield* match.reaches(data, this.stepsPerDatum * data.length);
      for (let n = known; n < match.length; n++) {
        least[n] = Math.min(least[n], e);
        fits.push({ e, n });
      }
    }
    return fits;
  }
}

/** The first d ≤ e found whose function extends the data. Each round doubles the candidates and their steps. */
export function* firstFitting(machine: Machine, e: number, data: Sequence): Work<number | undefined> {
  const matches = new Matches(machine);
  const refuted = new Set<number>();
  for (let width = 8; refuted.size <= e; width *= 2)
    for (const d of [e, ...upTo(Math.min(e, width))]) {
      if (yield* matches.of(d).reaches(data, 8 * width)) return d;
      if (matches.of(d).wrong) refuted.add(d);
    }
  return undefined;
}

/** g(e, n), where the data are f[n + 1]. */
export const follower = template('first fitting', (e: number, data: Sequence) => ({
  name: () => `g(${e}, ${data.length - 2})`,
  about: `Searches the programs up to ${e} for one that gives the first ${data.length} data, and follows the first found. If there is none, it is nowhere defined.`,
  reading: 'function',
  *compute(x, machine) {
    const d = yield* firstFitting(machine, e, data);
    return d === undefined ? undefined : yield* machine.phi(d, x);
  },
}));
