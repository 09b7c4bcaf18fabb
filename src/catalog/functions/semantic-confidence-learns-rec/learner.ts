import { table, type Learner, type Machine, type Sequence, type Work } from '../../../kit/mathematics';
import { follower } from './follower';

/** φ_e has been seen to extend f[n]. */
export interface Fit {
  e: number;
  n: number;
}

/** The dovetailed search for programs that extend the prefixes of the data. */
export class Race {
  /** f[n], for each n. */
  readonly prefixes: Sequence[] = [];
  /** For each candidate, how many data it has given, and whether it got the next wrong. */
  readonly runners: { matched: number; refuted: boolean }[] = [];
  /** For each n, the least index known to extend f[n]. */
  readonly least: number[] = [];

  constructor(
    readonly machine: Machine,
    private readonly stepsPerDatum: number,
  ) {}

  /** Reads a datum and returns the new fits. `withTable` counts the table of the data as one. */
  *read(datum: number, withTable: boolean): Work<Fit[]> {
    const { machine, prefixes, runners, least } = this;
    const data = (prefixes.at(-1) ?? machine.empty).append(datum);
    const fits = withTable ? [{ e: machine.claim(table(data)), n: prefixes.length }] : [];
    prefixes.push(data);
    least.push(fits[0]?.e ?? Infinity);
    while (runners.length < machine.shelfSize + Math.sqrt(data.length))
      runners.push({ matched: 0, refuted: false });
    for (const [e, runner] of runners.entries())
      while (!runner.refuted && runner.matched < data.length) {
        const n = runner.matched;
        const value = yield* machine.phi(e, n, this.stepsPerDatum * data.length);
        if (value === undefined) break;
        if ((runner.refuted = value !== data.at(n))) break;
        runner.matched++;
        least[n] = Math.min(least[n], e);
        fits.push({ e, n });
      }
    return fits;
  }
}

/** An output: g(e, n), or e itself if there is no n. */
export interface Guess {
  index: number;
  e: number;
  n?: number;
}

export interface Rule {
  readonly usesTables: boolean;
  /** Takes in the new fits, and gives the next output, if there is one. */
  next(fits: Fit[]): Guess | undefined;
}

const guessFor = ({ machine, prefixes }: Race, { e, n }: Fit): Guess => ({
  e,
  n,
  index: machine.claim(follower(e, prefixes[n + 1])),
});

function firstBelow(queue: Set<number>, bound: number): number {
  for (const n of queue) if (n < bound) return n;
  throw new Error('The prefix before the last is always queued.');
}

/** Queues n whenever its least index falls, and outputs g(e, n) for the least e known when its turn comes. */
export function repairedRule(race: Race): Rule {
  const queue = new Set<number>();
  return {
    usesTables: true,
    next(fits) {
      for (const { e, n } of fits) if (e === race.least[n]) queue.add(n);
      // g(e, n) needs f(n + 1), so the very first output is just a program that fits.
      if (race.prefixes.length === 1) return { index: race.least[0], e: race.least[0] };
      const ready = firstBelow(queue, race.prefixes.length - 1);
      queue.delete(ready);
      return guessFor(race, { e: race.least[ready], n: ready });
    },
  };
}

/** The two printed rules. Both wait for an e that fits f[n] with n ≥ e: one outputs e again, and the other g(e, n). */
export function printedRule(race: Race): Rule {
  const queue: { e: number; n?: number }[] = [];
  let served = 0;
  return {
    usesTables: false,
    next(fits) {
      for (const { e, n } of fits) {
        if (n < e) continue;
        for (let owed = n === e ? e : 1; owed > 0; owed--) queue.push({ e });
        queue.push({ e, n });
      }
      const due = queue.at(served);
      if (!due || due.n === race.prefixes.length - 1) return undefined;
      served++;
      return due.n === undefined ? { index: due.e, e: due.e } : guessFor(race, { e: due.e, n: due.n });
    },
  };
}

/** On any function, the indices of just one partial function recur. It is the function itself, if that is recursive. */
export const semanticallyConfidentLearner: Learner = {
  key: 'semantically confident',
  start(machine) {
    const race = new Race(machine, 10);
    const rule = repairedRule(race);
    return {
      *next(datum) {
        return rule.next(yield* race.read(datum, rule.usesTables))!.index;
      },
    };
  },
};
