import { Exhausted, Fault } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Work } from '../../../kit/mathematics';
import { notABit } from '../lib/bits';
import { addTo, Census } from '../lib/votes/electorate';
import { Ballots, predictor, type Count } from './ballots';

export const MOST_LEVELS = 200;
const STEPS_PER_BIT = 5000;

export type Goal = 'EX' | 'EX as printed' | 'BC';

export class PredictingMind implements LearnerState {
  readonly ballots: Ballots;
  /** The latest count for each level from 1 on. Replaced, never changed. */
  counts: readonly Count[] = [];
  /** The least n₀ since which enough branches have kept their guess, and the least that the other test allows. */
  steadySince = 1;
  soundSince = 1;
  private real: Sequence;
  private steps = 0;
  /** The level at which a branch last changed its guess. */
  private readonly changes = new Census(0, function* (before, _, from, to) {
    return from.index === to.index ? before : to.level;
  });
  /** For each index output: the last length at which it was, and how many of its bits have been checked. */
  private readonly earlier = new Map<number, { at: number; checked: number }>();

  constructor(
    private readonly voter: Learner,
    private readonly machine: Machine,
    private readonly goal: Goal,
  ) {
    this.ballots = new Ballots(voter, machine);
    this.real = machine.empty;
  }

  *next(bit: number): Work<number> {
    if (bit !== 0 && bit !== 1) throw new Fault(notABit(bit));
    if (this.real.length === MOST_LEVELS)
      throw new Exhausted(`The tree is followed for ${MOST_LEVELS} levels.`);
    const { length: n } = (this.real = this.real.append(bit));
    yield* this.ballots.electorate.grow([bit]);
    yield* this.recount(n);
    if (this.goal === 'BC') this.steadySince = n;
    else if (this.goal === 'EX')
      [this.steadySince, this.soundSince] = [yield* this.steady(n, 5n), this.afterLastDissent(n)];
    else [this.steadySince, this.soundSince] = [yield* this.steady(n, 4n), yield* this.lastRefuted(n)];
    const index = this.machine.claim(
      predictor(this.voter, this.real.prefix(Math.max(this.steadySince, this.soundSince))),
    );
    this.earlier.set(index, { at: n, checked: this.earlier.get(index)?.checked ?? 0 });
    return index;
  }

  /** Levels with silent branches are counted again whenever the step bound doubles. */
  private *recount(n: number): Work {
    const steps = 256 * 2 ** Math.floor(Math.log2(n));
    const counts = [...this.counts];
    for (let m = 1; m <= n; m++)
      if (m === n || (steps > this.steps && counts[m - 1].silent > 0n))
        counts[m - 1] = yield* this.ballots.count(m, steps);
    [this.counts, this.steps] = [counts, steps];
  }

  private *steady(n: number, sixths: bigint): Work<number> {
    const changed = new Map<number, bigint>();
    for (const bloc of this.ballots.electorate.levels[n])
      for (const [level, branches] of yield* this.changes.of(bloc)) addTo(changed, level, branches);
    let [since, steady] = [0, 0n];
    while (6n * steady < sixths << BigInt(n)) steady += changed.get(++since) ?? 0n;
    return since;
  }

  /** Just past the last level at which more than a sixth answered without voting for Z's bit. */
  private afterLastDissent(n: number): number {
    const dissents = ({ votes, neither, whole }: Count, i: number) =>
      i + 1 < n && 6n * (votes[1 - this.real.at(i + 1)] + neither) > whole;
    return this.counts.findLastIndex(dissents) + 2;
  }

  /** The last length at which an output was made that is now seen to contradict Z. */
  private *lastRefuted(n: number): Work<number> {
    let last = 1;
    for (const [index, output] of this.earlier)
      for (; output.checked < n; output.checked++) {
        const value = yield* this.machine.phi(index, output.checked, STEPS_PER_BIT * n);
        if (value === this.real.at(output.checked)) continue;
        if (value !== undefined) last = Math.max(last, output.at);
        break;
      }
    return last;
  }
}

/** From a weak learner of the measures μ_Z to a learner of the reals Z. */
export const byPrediction = (voter: Learner, goal: Goal = 'EX'): Learner => ({
  key: `prediction for ${goal}(${voter.key})`,
  start: (machine) => new PredictingMind(voter, machine, goal),
});
