// The paper's ψ: all programs dovetailed so that each step 1, 2, … reveals one value, each function in order.
import { Computation, Halting, Matches, pair, template, unpair, upTo } from '../../../kit/mathematics';
import type { Enumerated, Machine, Sequence, Work } from '../../../kit/mathematics';

/** The machine steps of one turn. */
const TURN = 32;
/** The counter programs share one turn in this many rounds. */
const RARELY = 8;

/** One program working on its next value. */
class Runner {
  x = 0;
  private call: Computation | undefined;
  private given = 0;
  private examined = 0;

  constructor(readonly e: number) {}

  /** Whether this turn completes the value at x. It looks ahead by doubling, since each look is charged from the start. */
  *turn(machine: Machine): Work<boolean> {
    this.call ??= new Computation(machine.phi(this.e, this.x));
    this.given += TURN;
    if (this.given > this.examined) {
      this.examined = 2 * this.given - TURN;
      yield new Halting(this.call, this.examined);
    }
    if (this.call.haltedAt > this.given) return false;
    this.call = undefined;
    this.given = this.examined = 0;
    return true;
  }
}

/** The counter program of rank r has every 2^(r+1)-th of the turns that they share. */
const rankAt = (turn: number) => 31 - Math.clz32(turn & -turn);

/** Lists ⟨e, x⟩ when ψ_e(x) is revealed. It depends on the shelf alone, so hypotheses can replay it. */
export const schedule = template('schedule', () => ({
  name: () => 'the schedule',
  about: 'Runs all programs in turn, and lists the pair ⟨e, x⟩ when program e has found its values up to x.',
  reading: 'set',
  *enumerate(ledger, machine) {
    const shelved = upTo(machine.shelfSize).map((e) => new Runner(e));
    const others: Runner[] = [];
    const other = (rank: number) => (others[rank] ??= new Runner(machine.reservedIndex(rank)));
    for (let round = 1; ; round++, yield)
      for (const runner of round % RARELY === 0 ? [...shelved, other(rankAt(round / RARELY))] : shelved)
        if (yield* runner.turn(machine)) ledger.write(pair(runner.e, runner.x++));
  },
}));

/** The schedule, read step by step and held against data that may only grow. */
export class ScheduleReader {
  /** The steps read so far. */
  step = 0;
  /** For each program, the steps that have revealed its values at 0, 1, 2, …. */
  readonly reveals = new Map<number, number[]>();
  private readonly matches: Matches;
  private readonly index: number;
  private listed: Enumerated | undefined;
  private bound = 64;

  constructor(private readonly machine: Machine) {
    this.index = machine.claim(schedule());
    this.matches = new Matches(machine);
  }

  /** Reads one more step, and returns the program that it belongs to. */
  *advance(): Work<number> {
    while (!this.listed || this.listed.size <= this.step) {
      this.bound = Math.ceil(this.bound * 1.5);
      this.listed = yield* this.machine.W(this.index, this.bound);
    }
    const [e] = this.at(++this.step);
    if (!this.reveals.has(e)) this.reveals.set(e, []);
    this.reveals.get(e)!.push(this.step);
    yield;
    return e;
  }

  /** The program and place of a step already read. */
  at(step: number): [e: number, x: number] {
    return unpair(Number(this.listed!.at(step - 1)));
  }

  revealed(e: number): number {
    return this.reveals.get(e)?.length ?? 0;
  }

  /** How many of e's steps so far make progress on the data. They are its first so many. */
  *progress(e: number, data: Sequence): Work<number> {
    const match = this.matches.of(e);
    yield* match.reaches(data, Infinity, Math.min(this.revealed(e), data.length));
    return match.length;
  }
}
