import { aside, conjecture, step, type Machine, type OnText, type Work } from '../../../kit/mathematics';
import { FollowedPrograms } from './followed';
import { FitSearch, follower, type PrefixFit } from './search';

/** An output: g(e, n), or e itself if there is no n. */
interface Output {
  e: number;
  n?: number;
}

/** Takes in the new fits, and gives the next output, if there is one. */
type OutputRule = (fits: PrefixFit[]) => Output | undefined;

function firstBelow(queue: Set<number>, bound: number): number {
  for (const n of queue) if (n < bound) return n;
  throw new Error('The prefix before the last is always queued.');
}

/** Queues n whenever its least index falls, and outputs g(e, n) for the least e known when its turn comes. */
function repairedRule({ least, prefixes }: FitSearch): OutputRule {
  const queue = new Set<number>();
  return (fits) => {
    for (const { e, n } of fits) if (e === least[n]) queue.add(n);
    // g(e, n) needs f(n + 1), so the very first output is just a program that fits.
    if (prefixes.length === 1) return { e: least[0] };
    const n = firstBelow(queue, prefixes.length - 1);
    queue.delete(n);
    return { e: least[n], n };
  };
}

/** The two printed rules. Both wait for an e that fits f[n] with n ≥ e: one outputs e again, and the other g(e, n). */
function printedRule({ prefixes }: FitSearch): OutputRule {
  const queue: Output[] = [];
  let served = 0;
  return (fits) => {
    for (const { e, n } of fits) {
      if (n < e) continue;
      for (let owed = n === e ? e : 1; owed > 0; owed--) queue.push({ e });
      queue.push({ e, n });
    }
    const due = queue.at(served);
    if (!due || due.n === prefixes.length - 1) return undefined;
    served++;
    return due;
  };
}

/** On any function, the indices of just one partial function recur. It is the function itself, if that is recursive. */
export function* learner({ text, machine }: OnText, stepsPerDatum: number, printed: boolean) {
  const search = new FitSearch(machine, stepsPerDatum);
  const nextOutput = printed ? printedRule(search) : repairedRule(search);
  const followed = new FollowedPrograms(search);
  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const fits = yield* search.read(datum, !printed);
    yield aside('fits', { search, fits });
    yield* followed.revise(fits);
    yield step('race', { n, datum, least: Number.isFinite(search.least[n]) ? search.least[n] : -1 });

    const output = nextOutput(fits);
    if (!output) {
      yield step('silent');
      continue;
    }
    const { e, n: m } = output;
    const index = m === undefined ? e : machine.claim(follower(e, search.prefixes[m + 1]));
    yield conjecture(index);
    yield step('output', { index, e, n: m ?? -1, d: yield* followed.find(e, m) });
  }
}

/** f(x) = φ_x(x) + 1, or 0 where that is undefined. This is not recursive, so a step bound stands in for K. */
export function diagonal(machine: Machine, patience: number): () => Work<number> {
  let x = 0;
  return function* () {
    const value = yield* machine.phi(x, x, patience);
    x++;
    return typeof value === 'number' && value < Number.MAX_SAFE_INTEGER ? value + 1 : 0;
  };
}
