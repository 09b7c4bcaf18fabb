// The shelf's programs are timed on the data. This finds how far a guess's errors can reach without running it there.
import { Computation, Halting, step, upTo } from '../../../kit/mathematics';
import type { Machine, Nat, Sequence } from '../../../kit/mathematics';

/** Each datum gives a silent program this many more steps. */
const STEPS_PER_DATUM = 500;
/** A call of φ takes this many steps more than the program itself. */
const OVERHEAD = 2;

/** A program that has not answered at a place within so many steps. */
export interface Silent {
  program: number;
  place: number;
  steps: number;
}

/** What is known of the guess on n data. */
export interface Outlook {
  n: number;
  /** The first program on the shelf that is seen to give all the data. */
  leader?: number;
  /** The most steps that it needs for one of them. From this place on, the guess finds that it fits. */
  from: number;
  /** The first program before it that is not yet known to fit or to fail. */
  silent?: Silent;
}

interface Trial {
  /** How many data it has given. */
  fitted: number;
  slowest: number;
  isOut?: boolean;
  call?: Computation;
}

export class Trials {
  private readonly trials: Trial[];
  private from = 0;

  /** The `target` is known to answer, so it is waited for. */
  constructor(
    private readonly machine: Machine,
    private readonly target: number | undefined,
  ) {
    this.trials = upTo(machine.shelfSize).map(() => ({ fitted: 0, slowest: 0 }));
  }

  *on(data: Sequence) {
    const n = data.length;
    const steps = 2 * this.from + STEPS_PER_DATUM * n;
    const outlook: Outlook = { n, from: 0 };
    for (const [program, trial] of this.trials.slice(0, n + 1).entries()) {
      if (!trial.isOut) yield* this.advance(program, data, program === this.target ? Infinity : steps);
      if (trial.isOut) continue;
      if (trial.fitted === n) {
        outlook.leader = program;
        outlook.from = this.from = trial.slowest;
        break;
      }
      outlook.silent ??= { program, place: trial.fitted, steps };
    }
    yield step('time', outlook);
  }

  private *advance(program: number, data: Sequence, steps: number) {
    const trial = this.trials[program];
    while (trial.fitted < data.length) {
      const place = trial.fitted;
      const call = (trial.call ??= new Computation(this.machine.phi(program, place)));
      yield new Halting(call, steps + OVERHEAD);
      if (call.haltedAt > steps + OVERHEAD && (!call.fault || call.fault.atLimit)) return;
      const value = call.result as Nat | undefined;
      if (value !== data.at(place)) {
        trial.isOut = true;
        yield step('out', { program, place, value, datum: data.at(place) });
        return;
      }
      trial.slowest = Math.max(trial.slowest, call.haltedAt - OVERHEAD);
      trial.fitted++;
      trial.call = undefined;
    }
  }
}
