import {
  aside,
  conjecture,
  firstLock,
  GrowingSet,
  Lock,
  OPPONENT,
  PAUSE,
  step,
  template,
} from '../../../kit/mathematics';
import type { Learner, Machine, OnText, Sequence, Term, Work } from '../../../kit/mathematics';
import { firstHalting, OracleExaminer, STEPS_PER_STAGE } from './oracle';
import type { HaltingQuestion, OracleAnswer } from './oracle';

/**
 * Copies W_e, where e = M(σ). It waits as long as some extension of σ over W_e seems to change M's mind,
 * and it stops for good if one of `grounds`, the answers "no" that led to σ, is retracted. K starts at `steps` steps.
 */
const guarded = template(
  'guarded copy',
  (learner: Learner, sigma: Sequence, e: number, grounds: readonly HaltingQuestion[], steps: number) => ({
    name: (nameOf) => `guarded copy of ${nameOf(e)}`,
    about: `Copies program ${e}, and stops if some members of it, after ${sigma.name()}, change the learner’s mind${grounds.length > 0 ? ', or if K retracts an answer that led to that string' : ''}.`,
    reading: 'set',
    *enumerate(ledger, machine) {
      const lock = new Lock(sigma, e);
      const M = new OracleExaminer(learner, machine, steps);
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
export function partsOf({ args }: Term): { e: number; grounds: readonly HaltingQuestion[] } {
  const [, , e, grounds] = args as Parameters<typeof guarded>;
  return { e, grounds };
}

/** Each stage runs so many of the copies that were output last, for this many more steps. */
export const COPIES_RUN = 5;
const STEPS_PER_COPY = 3000;

/**
 * Runs the latest copies a little further, to show which of them stall, and returns the size of the one just output.
 * No output depends on this. `stepsHad` is in the order of the copies' latest outputs.
 */
function* runCopies(machine: Machine, stepsHad: Map<number, number>, index: number) {
  const steps = stepsHad.get(index) ?? 0;
  stepsHad.delete(index);
  stepsHad.set(index, steps);
  const sizes = new Map<number, number>();
  for (const copy of [...stepsHad.keys()].slice(-COPIES_RUN)) {
    stepsHad.set(copy, stepsHad.get(copy)! + STEPS_PER_COPY);
    sizes.set(copy, (yield* machine.W(copy, stepsHad.get(copy)!)).size);
  }
  yield aside('copies', { index, isNew: steps === 0, sizes });
  return sizes.get(index)!;
}

/** Searches for a locking sequence σ of an Ex learner with the oracle K, and names the guarded copy of M(σ). */
export function* conservativeLearner({ text, machine }: OnText, learner: Learner) {
  const answers: OracleAnswer[] = [];
  const M = new OracleExaminer(learner, machine, 0, answers);
  const alongText = new OracleExaminer(learner, machine, 0);
  const content = new GrowingSet();
  const stepsHad = new Map<number, number>();
  /** The candidates σ. Each dislodged the one before, and has the answers "no" that led to it, and its guarded copy. */
  const chain: { lock: Lock; grounds: readonly HaltingQuestion[]; index: number }[] = [];

  /** Drops the first candidate whose grounds have given way, and all after it. */
  function* retreat(): Work<boolean> {
    for (const [k, { grounds }] of chain.entries())
      if (yield* firstHalting(machine, grounds, M.steps)) {
        chain.length = k;
        return true;
      }
    return false;
  }

  /** Tries more extensions of σ, and moves on if one changes M's mind. */
  function* probe(lock: Lock): Work {
    const { input, guess } = (yield* lock.round(M, content.members)).at(-1)!;
    if (guess !== lock.guess) yield* adopt(yield* lock.after(input, M, content.members), input);
  }

  function* adopt(lock: Lock, ...mindChange: Sequence[]): Work {
    const known = chain.flatMap(({ grounds }) => grounds);
    const grounds = (yield* M.groundsOf(...mindChange, lock.sigma)).filter(
      ([e, x]) => !known.some((question) => question[0] === e && question[1] === x),
    );
    const index = machine.claim(guarded(learner, lock.sigma, lock.guess, [...known, ...grounds], M.steps));
    chain.push({ lock, grounds, index });
  }

  for (let read = machine.empty; ;) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    read = read.append(datum);
    // The search never uses M's conjecture on the text itself. It is made for comparison.
    yield* alongText.allow(alongText.steps + STEPS_PER_STAGE);
    yield conjecture(yield* alongText.ask(read), OPPONENT);
    if (alongText.denied.size > 0) yield aside('denied');

    yield* M.allow(M.steps + STEPS_PER_STAGE);
    const wentBack = yield* retreat();
    const kept = chain.length;
    if (kept === 0) yield* adopt(yield* firstLock(read.prefix(1), M));
    // After going back it must not move on at once, or the true σ might never be output again.
    else if (!wentBack) yield* probe(chain.at(-1)!.lock);
    yield* answers.splice(0);

    const { lock, index } = chain.at(-1)!;
    const moved = chain.length > kept;
    yield wentBack && !moved ? step('retract', { index }) : step('lock', { guess: lock.guess, moved });

    const size = yield* runCopies(machine, stepsHad, index);
    yield conjecture(index);
    yield step('guard', { index, size });
  }
}
