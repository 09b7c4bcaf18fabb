// A learner with the oracle K is one whose φ_e(x) always answers: "undefined" where it would never halt.
import { aside, Examiner } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Sequence, Work } from '../../../kit/mathematics';

/** Each stage gives a question to K this many more steps. */
export const STEPS_PER_STAGE = 20;

/** "Does φ_e(x) halt?" */
export type HaltingQuestion = readonly [e: Nat, x: Nat];

/** K's present answer to a question. */
export const answered = ([e, x]: HaltingQuestion, halts: boolean) => aside('answer', { e, x, halts });
export type OracleAnswer = ReturnType<typeof answered>;

/** The same machine, with another φ. */
const withPhi = (machine: Machine, phi: Machine['phi']): Machine =>
  new Proxy(machine, {
    get(_, key: keyof Machine) {
      const member = machine[key];
      return key === 'phi' ? phi : typeof member === 'function' ? member.bind(machine) : member;
    },
  });

/** The first of the questions that is answered "yes" within `steps`. */
export function* firstHalting(
  machine: Machine,
  questions: Iterable<HaltingQuestion>,
  steps: number,
): Work<HaltingQuestion | undefined> {
  for (const [e, x] of questions) if ((yield* machine.phi(e, x, steps)) !== undefined) return [e, x];
  return undefined;
}

/** Asks a learner about strings, and answers its questions to K by running them for `steps` steps. */
export class OracleExaminer {
  /** The answers "no" on which all that it remembers rests. */
  readonly denied = new Map<string, HaltingQuestion>();
  private readonly approximate: Machine;
  private readonly examiner: Examiner;

  /** Each answer that it gives or retracts is appended to `answers`. */
  constructor(
    private readonly learner: Learner,
    private readonly machine: Machine,
    public steps: number,
    private readonly answers?: OracleAnswer[],
  ) {
    this.approximate = withPhi(machine, (e, x, bound = Infinity) =>
      bound === Infinity ? this.answer(e, x) : machine.phi(e, x, bound),
    );
    this.examiner = new Examiner(learner, this.approximate);
  }

  ask(sequence: Sequence): Work<number> {
    return this.examiner.ask(sequence);
  }

  /** Allows more steps. If that turns a "no" into a "yes", all is asked afresh. */
  *allow(steps: number): Work {
    this.steps = steps;
    const retracted = yield* firstHalting(this.machine, this.denied.values(), steps);
    if (!retracted) return;
    this.answers?.push(answered(retracted, true));
    this.denied.clear();
    this.examiner.forget();
  }

  /** Just those answers "no" on which the conjectures on these strings rest. */
  *groundsOf(...sequences: Sequence[]): Work<HaltingQuestion[]> {
    const afresh = new OracleExaminer(this.learner, this.machine, this.steps);
    if (this.denied.size > 0) for (const sequence of sequences) yield* afresh.ask(sequence);
    afresh.examiner.forget();
    return [...afresh.denied.values()];
  }

  private *answer(e: Nat, x: Nat): Work<Nat | undefined> {
    const value = yield* this.machine.phi(e, x, this.steps);
    if (value === undefined) this.denied.set(`${e} ${x}`, [e, x]);
    this.answers?.push(answered([e, x], value !== undefined));
    return value;
  }
}
