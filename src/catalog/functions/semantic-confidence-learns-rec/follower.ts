import { template, upTo, type Machine, type Sequence, type Work } from '../../../kit/mathematics';

/** The first d ≤ e found whose function extends the data. Each round doubles the candidates and their steps. */
export function* firstFitting(machine: Machine, e: number, data: Sequence): Work<number | undefined> {
  const matched = new Map<number, number>();
  const refuted = new Set<number>();
  for (let width = 8; refuted.size <= e; width *= 2)
    for (const d of [e, ...upTo(Math.min(e, width))]) {
      let x = matched.get(d) ?? 0;
      for (; x < data.length && !refuted.has(d); x++) {
        const value = yield* machine.phi(d, x, 8 * width);
        if (value === data.at(x)) continue;
        if (value !== undefined) refuted.add(d);
        break;
      }
      if (x === data.length) return d;
      matched.set(d, x);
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
