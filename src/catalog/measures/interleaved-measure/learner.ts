import { asLearner, conjecture, Exhausted, OPPONENT, step } from '../../../kit/mathematics';
import type { Learner, Machine, OnText, Sequence, Work } from '../../../kit/mathematics';
import { asBit } from '../lib/bits';
import { share } from '../lib/mass';
import { addTo, BranchCensus, heaviest, newLevel, type Bloc, type Ward } from '../lib/votes/electorate';
import { Ballots, predictor, type BitVote } from './ballots';

export const MOST_LEVELS = 200;
const STEPS_PER_BIT = 5000;

export type Goal = 'EX' | 'EX as printed' | 'BC';

/** The votes on levels 1 to n. Those with silent branches are counted again whenever the step bound doubles. */
function* recounted(ballots: Ballots, before: readonly BitVote[], n: number): Work<BitVote[]> {
  const power = 2 ** Math.floor(Math.log2(n));
  const counts = [...before];
  for (let m = 1; m <= n; m++)
    if (m === n || (n === power && counts[m - 1].silent > 0n))
      counts[m - 1] = yield* ballots.count(m, 256 * power);
  return counts;
}

/** The least level since which so many sixths of the branches have kept their guess. */
function* steadySince(blocs: Bloc[], lastChanges: BranchCensus<number>, sixths: bigint): Work<number> {
  const changed = new Map<number, bigint>();
  for (const bloc of blocs)
    for (const [level, branches] of yield* lastChanges.of(bloc)) addTo(changed, level, branches);
  for (let since = 1, steady = 0n; ; since++) {
    steady += changed.get(since) ?? 0n;
    if (6n * steady >= sixths << BigInt(blocs[0].level)) return since;
  }
}

/** Just past the last level at which more than a sixth answered without voting for Z's bit. */
function afterLastDissent(counts: readonly BitVote[], real: Sequence): number {
  const dissents = ({ votes, neither, whole }: BitVote, i: number) =>
    i + 1 < real.length && 6n * (votes[1 - real.at(i + 1)] + neither) > whole;
  return counts.findLastIndex(dissents) + 2;
}

/** For each index output: the last length at which it was, and how many of its bits have been checked. */
type EarlierOutputs = Map<number, { at: number; checked: number }>;

/** The last length at which an output was made that is now seen to contradict Z. */
function* lastRefuted(machine: Machine, earlier: EarlierOutputs, real: Sequence): Work<number> {
  let last = 1;
  for (const [index, output] of earlier)
    for (; output.checked < real.length; output.checked++) {
      const value = yield* machine.phi(index, output.checked, STEPS_PER_BIT * real.length);
      if (value === real.at(output.checked)) continue;
      if (value !== undefined) last = Math.max(last, output.at);
      break;
    }
  return last;
}

/** Outputs a program that copies some bits of Z, and leaves the others to the vote of V's guesses. */
export function* learner({ text, machine }: OnText, voter: Learner, goal: Goal) {
  const ballots = new Ballots(voter, machine);
  const { electorate } = ballots;
  const sizes = new BranchCensus(machine, 0, function* () {
    return 0;
  });
  const lastChanges = new BranchCensus(machine, 0, function* (before, _, from, to) {
    return from.index === to.index ? before : to.level;
  });
  const earlier: EarlierOutputs = new Map();
  let counts: readonly BitVote[] = [];
  for (let n = 1, real = machine.empty; ; n++) {
    const bit = asBit(yield* text.next());
    if (n > MOST_LEVELS) throw new Exhausted(`The tree is followed for ${MOST_LEVELS} levels.`);
    real = real.append(bit);
    const blocs = yield* electorate.grow([bit]);
    counts = yield* recounted(ballots, counts, n);
    const { votes, whole } = counts[n - 1];

    const weights = new Map<number, bigint>();
    const wards: Ward[] = [];
    for (const bloc of blocs.toSorted((a, b) => a.index - b.index)) {
      const branches = (yield* sizes.of(bloc)).get(0)!;
      addTo(weights, bloc.index, branches);
      wards.push({ index: bloc.index, share: share(branches, whole) });
    }
    yield newLevel(electorate.levels[0][0], blocs.length, wards, 1 / 2);
    yield conjecture(heaviest(weights)!, OPPONENT);
    yield step('ask', { n, bit, real, states: blocs.length });
    yield step('vote', { n, counts, zero: share(votes[0], whole), one: share(votes[1], whole) });

    if (goal === 'BC') {
      const index = machine.claim(predictor(voter, real));
      yield conjecture(index);
      yield step('copy', { n, index });
      continue;
    }
    const printed = goal === 'EX as printed';
    const steady = yield* steadySince(blocs, lastChanges, printed ? 4n : 5n);
    const sound = printed ? yield* lastRefuted(machine, earlier, real) : afterLastDissent(counts, real);
    const index = machine.claim(predictor(voter, real.prefix(Math.max(steady, sound))));
    earlier.set(index, { at: n, checked: earlier.get(index)?.checked ?? 0 });
    yield conjecture(index);
    yield step('settle', { steady, sound, printed, index });
  }
}

/** From a weak learner of the measures μ_Z to a learner of the reals Z. */
export const byPrediction = (voter: Learner, goal: Goal = 'EX'): Learner =>
  asLearner(`prediction for ${goal}(${voter.key})`, learner, voter, goal);
