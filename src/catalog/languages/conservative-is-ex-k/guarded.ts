import { firstLock, GrowingSet, Lock, PAUSE, template } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Term, Work } from '../../../kit/mathematics';
import { firstHalting, OracleExaminer, STEPS_PER_STAGE, type Question } from './oracle';

/**
 * Copies W_e, where e = M(σ). It waits as long as some extension of σ over W_e seems to change M's mind,
 * and it stops for good if one of `grounds`, the answers "no" that led to σ, is retracted. K starts at `steps` steps.
 */
const guarded = template(
  'guarded copy',
  (learner: Learner, sigma: Sequence, e: number, grounds: readonly Question[], steps: number) => ({
    name: (nameOf) => `guarded ${nameOf(e)}`,
    about: `Copies program ${e}, and stops if some members of it, after ${sigma.name()}, change the learner’s mind${grounds.length > 0 ? ', or if K retracts an answer that led to that string' : ''}.`,
    reading: 'set',
    *enumerate(ledger, machine) {
      const [lock, M] = [new Lock(sigma, e), new OracleExaminer(learner, machine, steps)];
      for (const members: number[] = []; ;) {
        const x = (yield* machine.member(e, members.length))!;
        members.push(Number(x));
        yield* M.allow(M.steps + STEPS_PER_STAGE);
        const { input } = (yield* lock.round(M, members)).at(-1)!;
        while ((yield* M.ask(input)) !== e) {
          if (M.denied.size === 0) return;
          yield* M.allow(2 * M.steps);
        }
        if (yield* firstHalting(machine, grounds, M.steps)) return;
        ledger.write(x);
      }
    },
  }),
);

/** The program that a guarded copy copies, and the answers "no" that it rests on. */
export function partsOf({ args }: Term): { e: number; grounds: readonly Question[] } {
  const [, , e, grounds] = args as Parameters<typeof guarded>;
  return { e, grounds };
}

/** A candidate σ, with the answers "no" that led to it from the one before, and its guarded copy. */
interface Link {
  readonly lock: Lock;
  readonly grounds: readonly Question[];
  readonly index: number;
}

/** What the last datum did to the search. */
export type Move = 'held' | 'on' | 'back';

/** Searches for a locking sequence σ of an Ex learner with the oracle K, and names the guarded copy of M(σ). */
export class GuardedMind implements LearnerState {
  move: Move = 'held';
  /** Each candidate dislodged the one before it. */
  private readonly chain: Link[] = [];
  private readonly content = new GrowingSet();
  private readonly M: OracleExaminer;
  private opening: Sequence | undefined;

  constructor(
    private readonly learner: Learner,
    private readonly machine: Machine,
    asked?: (question: Question, halts: boolean) => void,
  ) {
    this.M = new OracleExaminer(learner, machine, 0, asked);
  }

  /** M(σ), for the present σ. */
  get guess(): number {
    return this.chain.at(-1)!.lock.guess;
  }

  *next(datum: number): Work<number> {
    const { chain, M } = this;
    if (datum !== PAUSE) this.content.add(datum);
    this.opening ??= this.machine.empty.append(datum);
    yield* M.allow(M.steps + STEPS_PER_STAGE);
    // After going back it must not move on at once, or the true σ might never be output again.
    this.move = (yield* this.retreat()) ? 'back' : 'held';
    if (chain.length === 0) yield* this.adopt(yield* firstLock(this.opening, M));
    else if (this.move === 'held') yield* this.probe(chain.at(-1)!.lock);
    return chain.at(-1)!.index;
  }

  /** Drops the first candidate whose grounds have given way, and all after it. */
  private *retreat(): Work<boolean> {
    for (const [k, { grounds }] of this.chain.entries())
      if (yield* firstHalting(this.machine, grounds, this.M.steps)) {
        this.chain.length = k;
        return true;
      }
    return false;
  }

  private *probe(lock: Lock): Work {
    const { members } = this.content;
    const { input, guess } = (yield* lock.round(this.M, members)).at(-1)!;
    if (guess !== lock.guess) yield* this.adopt(yield* lock.after(input, this.M, members), input);
  }

  private *adopt(lock: Lock, ...mindChange: Sequence[]): Work {
    const known = this.chain.flatMap(({ grounds }) => grounds);
    const grounds = (yield* this.M.groundsOf(...mindChange, lock.sigma)).filter(
      ([e, x]) => !known.some((question) => question[0] === e && question[1] === x),
    );
    const index = this.machine.claim(
      guarded(this.learner, lock.sigma, lock.guess, [...known, ...grounds], this.M.steps),
    );
    this.chain.push({ lock, grounds, index });
    this.move = 'on';
  }
}

/** Conservative on every infinite set that the given learner learns explanatorily, with or without asking K. */
export const madeConservative = (learner: Learner): Learner => ({
  key: `madeConservative(${learner.key})`,
  start: (machine) => new GuardedMind(learner, machine),
});
