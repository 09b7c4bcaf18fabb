import {
  aside,
  asLearner,
  conjecture,
  finite,
  OPPONENT,
  OWN,
  pad,
  pair,
  Scheduler,
  SetComparison,
  step,
  STEPS,
} from '../../../kit/mathematics';
import type { Learner, OnText, Work } from '../../../kit/mathematics';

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

/**
 * How long p lasts, where entry q of `differences` is the first difference of h_q and h_{q+1}. Conjectures agree
 * below n with h_p exactly when each agrees below n with the one before it.
 */
function lasts(p: number, differences: readonly number[], s: number): number {
  let n = 0;
  for (let least = s; 2 * (n + 1) < s && p + n + 1 < s; n++) {
    least = Math.min(least, differences[p + n]);
    if (least <= n) break;
  }
  return n;
}

/** The seam before the leading one, and one of the former survey that has closed since. */
function othersThan(leading: Seam, seams: Seam[], former: Seam[]) {
  const places = new Map(seams.map(({ p, d }) => [p, d]));
  const before = seams.findLast(({ p }) => p < leading.p);
  const healed = former.find(({ p, d }) => d !== undefined && (places.get(p) ?? Infinity) > d);
  return { before: before?.p, beforeLasts: before?.n, healed: healed?.p, healedAt: healed?.d };
}

/** Keeps returning to the conjecture with which M's final run of equal sets starts. */
export function* learner({ text, machine }: OnText, converging: Learner, steps: number) {
  const M = converging.start(machine);
  const quotas = new Scheduler(machine.claim(finite([])), 'earliest');
  const h: number[] = [];
  /** Entry p compares h_p with h_{p+1}. */
  const neighbours: SetComparison[] = [];

  /** Finds the seams among the first s conjectures, and raises their quotas. */
  function* survey(s: number): Work<Seam[]> {
    const differences: number[] = [];
    for (let p = 0; p + 1 < s; p++) {
      neighbours[p] ??= new SetComparison(machine, h[p], h[p + 1]);
      differences.push(yield* neighbours[p].firstDifference(s * steps, s));
    }
    const seams: Seam[] = [];
    for (let p = 0; p < s; p++, yield) {
      const d = p === 0 ? undefined : differences[p - 1];
      if (d === s) continue;
      const n = lasts(p, differences, s);
      const index =
        n > 0 && n >= p - 1 ? machine.claim(pad(h[p], pair(p, d === undefined ? 0 : d + 1))) : undefined;
      if (index !== undefined) quotas.raise(index, n);
      seams.push({ p, d, n, index });
    }
    return seams;
  }

  let seams: Seam[] = [];
  for (let p = 0; ; p++) {
    const guess = yield* M.next(yield* text.next());
    h.push(guess);
    yield conjecture(guess, OPPONENT);
    yield step('read', { p, guess });

    if (horizon(p + 1) > horizon(p)) {
      const former = seams;
      seams = yield* survey(horizon(p + 1));
      const owed = seams.filter(({ index }) => index !== undefined);
      const leading =
        owed.length > 0 ? owed.reduce((best, seam) => (best.n > seam.n ? best : seam)) : undefined;
      yield aside('surveyed', { neighbours, seams, owed, leading });
      if (leading) {
        const told = { ...leading, ...othersThan(leading, seams, former) };
        yield leading.p === 0 ? step('first', told) : step('seam', told);
      }
    }

    const { index, idle } = quotas.serve();
    yield conjecture(index, OWN, idle);
    yield step('serve', { index, idle });
  }
}

/** Theorem 20: a confident partial learner from one that converges semantically on every text. */
export const fromConfidentBC = (converging: Learner, steps = STEPS): Learner =>
  asLearner(`fromConfidentBC(${converging.key}, ${steps})`, learner, converging, steps);
