// Two laws with few states, run side by side. Whether one fits the samples of the other is then decidable.
import type { Law } from '../measure';

export const MOST_STATES = 1024;
const MOST_PAIRS = 50_000;

/** The two laws after some string that the source gives a mass. */
interface LawPair {
  readonly next: LawPair[];
  /**
   * `same`: their odds never differ again. `alike`: on a random sample they stop differing, so it is random for
   * both. `apart`: it is not. Undefined while that depends on the bits to come.
   */
  fate?: 'same' | 'alike' | 'apart';
}

const counted = new WeakMap<Law, boolean>();

export function hasFewStates(law: Law): boolean {
  if (!counted.has(law)) {
    const states = new Set([law]);
    for (const state of states) {
      if (states.size > MOST_STATES) break;
      states.add(state.after(0)).add(state.after(1));
    }
    counted.set(law, states.size <= MOST_STATES);
  }
  return counted.get(law)!;
}

/** Those of `all` from which none of `goals` can be reached. */
function cutOffFrom(goals: LawPair[], all: LawPair[], parents: Map<LawPair, LawPair[]>): LawPair[] {
  const reaching = new Set(goals);
  for (const pair of reaching) for (const parent of parents.get(pair)!) reaching.add(parent);
  return all.filter((pair) => !reaching.has(pair));
}

/** The pair at the empty string. Undefined if there are too many states. */
export function pairing(law: Law, source: Law): LawPair | undefined {
  if (!hasFewStates(law) || !hasFewStates(source)) return undefined;
  const massless: LawPair = { next: [] };
  const parents = new Map<LawPair, LawPair[]>([[massless, []]]);
  const differing = [massless];
  const made = new Map<Law, Map<Law, LawPair>>();
  const queue: [LawPair, Law, Law][] = [];
  const pairOf = (a: Law, b: Law): LawPair => {
    const row = made.get(a) ?? made.set(a, new Map()).get(a)!;
    if (!row.has(b)) {
      const pair = { next: [] };
      row.set(b, pair);
      parents.set(pair, []);
      queue.push([pair, a, b]);
    }
    return row.get(b)!;
  };
  const root = pairOf(law, source);
  for (const [pair, a, b] of queue) {
    if (queue.length > MOST_PAIRS) return undefined;
    if (a.odds.parts[1] * b.odds.whole !== b.odds.parts[1] * a.odds.whole) differing.push(pair);
    for (const bit of [0, 1]) {
      if (b.odds.parts[bit] === 0n) continue;
      pair.next[bit] = a.odds.parts[bit] === 0n ? massless : pairOf(a.after(bit), b.after(bit));
      parents.get(pair.next[bit])!.push(pair);
    }
  }
  const all = [...parents.keys()];
  const same = cutOffFrom(differing, all, parents);
  const apart = cutOffFrom(same, all, parents);
  for (const pair of cutOffFrom(apart, all, parents)) pair.fate = 'alike';
  for (const pair of same) pair.fate = 'same';
  for (const pair of apart) pair.fate = 'apart';
  return root;
}

/** Whether two laws are one measure. Undefined unless their states are few. */
export function sameLaw(first: Law, second: Law): boolean | undefined {
  const root = pairing(first, second);
  return root && root.fate === 'same';
}
