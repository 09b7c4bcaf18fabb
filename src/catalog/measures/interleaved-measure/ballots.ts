import { Task, template } from '../../../kit/mathematics';
import type { Learner, Machine, Sequence, Work } from '../../../kit/mathematics';
import { bitsName } from '../lib/bits';
import { Odds } from '../lib/mass';
import { unpadded, walkOf, type Walk } from '../lib/measure';
import { BranchCensus, Electorate } from '../lib/votes/electorate';

const FIRST_BOUND = 64;

/** How the 2^m branches of level m stand on the next bit of Z. */
export interface BitVote {
  votes: [bigint, bigint];
  /** Their measures have answered, and favour neither bit. */
  neither: bigint;
  silent: bigint;
  whole: bigint;
}

/** A guessed measure along a branch: where it has got to, or why it has got nowhere. */
type WalkOnBranch = Walk | 'silent' | 'neither';

function* oddsWithin({ odds }: Walk, steps: number): Work<Odds | undefined> {
  return odds instanceof Odds ? odds : yield* new Task(odds()).advance(steps);
}

/** V's guesses on Z↾m ⊕ σ for all σ, and what the guessed measures predict. */
export class Ballots {
  readonly electorate: Electorate;
  private readonly censuses = new Map<number, BranchCensus<WalkOnBranch>>();
  private steps = 0;

  constructor(
    voter: Learner,
    private readonly machine: Machine,
  ) {
    this.electorate = new Electorate(voter, machine);
  }

  /** Gives each measure `steps` for each bit. */
  *count(m: number, steps: number): Work<BitVote> {
    if (steps !== this.steps) {
      for (const census of this.censuses.values()) census.forget();
      this.censuses.clear();
    }
    this.steps = steps;
    const count: BitVote = { votes: [0n, 0n], neither: 0n, silent: 0n, whole: 1n << BigInt(m) };
    for (const bloc of this.electorate.levels[m])
      for (const [walk, branches] of yield* this.censusOf(unpadded(this.machine, bloc.index)).of(bloc)) {
        const odds = typeof walk === 'string' ? undefined : yield* oddsWithin(walk, steps);
        const side = odds?.parts.findIndex((part) => 2n * part > odds.whole) ?? -1;
        if (side >= 0) count.votes[side] += branches;
        else count[odds || walk === 'neither' ? 'neither' : 'silent'] += branches;
      }
    return count;
  }

  private censusOf(e: number): BranchCensus<WalkOnBranch> {
    const { censuses, machine, steps } = this;
    function* follow(walk: WalkOnBranch, bits: number[]): Work<WalkOnBranch> {
      for (const bit of bits) {
        if (typeof walk === 'string') break;
        const odds: Odds | undefined = yield* oddsWithin(walk, steps);
        walk = !odds ? 'silent' : odds.parts[bit] === 0n ? 'neither' : walk.after(bit);
      }
      return walk;
    }
    if (!censuses.has(e))
      censuses.set(e, new BranchCensus<WalkOnBranch>(machine, walkOf(machine, e), follow));
    return censuses.get(e)!;
  }
}

/** The bit that two thirds of the branches vote for, or −1. */
export const elected = ({ votes, whole }: BitVote): number =>
  votes.findIndex((branches) => 3n * branches >= 2n * whole);

/** g(ρ): copies ρ, which is not empty, and then takes each bit that two thirds of the branches vote for. */
export const predictor = template('predictor', (voter: Learner, opening: Sequence) => ({
  name: () => `g(${bitsName(opening.items())})`,
  about: `Copies ${opening.length} bits. Each later bit is the one that two thirds of V’s guesses predict.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    const ballots = new Ballots(voter, machine);
    opening.items().forEach((bit, m) => ledger.write(m, bit));
    for (let m = 1, steps = FIRST_BOUND; ; m++) {
      yield* ballots.electorate.grow([Number(ledger.at(m - 1))]);
      while (ledger.at(m) === undefined) {
        const count = yield* ballots.count(m, steps);
        const bit = elected(count);
        if (bit >= 0) ledger.write(m, bit);
        else if (count.silent === 0n) return;
        else steps *= 2;
      }
    }
  },
}));
