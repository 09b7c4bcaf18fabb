import { template, upTo, type Learner, type Machine, type Nat, type Work } from '../../../kit/mathematics';
import { setName } from '../../../kit/words';

/** Runs all members side by side, and gives the first answer. They must be in ascending order, so that a set has one index. */
const amalgam = template('amalgam of functions', (members: readonly number[]) => ({
  name: () => `mix${setName(members).replaceAll(' ', '')}`,
  about: 'Runs these programs side by side, and gives the first answer that comes.',
  reading: 'function',
  *compute(x, machine) {
    for (let steps = 16; members.length > 0; steps *= 2)
      for (const e of members) {
        const value = yield* machine.phi(e, x, steps);
        if (value !== undefined) return value;
      }
    return undefined;
  },
}));

/** φ_e has been seen to give `value` at x. */
export interface Answer {
  e: number;
  x: number;
  value: Nat;
  wrong: boolean;
}

/** The set S of past guesses that the data have not contradicted. */
export class Survivors {
  private readonly data: number[] = [];
  private readonly met = new Set<number>();
  /** For each survivor, the places at which it has not answered. */
  private readonly silent = new Map<number, number[]>();

  constructor(
    private readonly machine: Machine,
    private readonly stepsPerDatum: number,
  ) {}

  get members(): number[] {
    return [...this.silent.keys()].sort((a, b) => a - b);
  }

  get steps(): number {
    return this.data.length * this.stepsPerDatum;
  }

  /** Takes in a datum and M's guess on it. Returns whether that guess is new. */
  admit(datum: number, guess: number): boolean {
    for (const places of this.silent.values()) places.push(this.data.length);
    this.data.push(datum);
    if (this.met.has(guess)) return false;
    this.met.add(guess);
    this.silent.set(guess, upTo(this.data.length));
    return true;
  }

  /** Gives the survivors more time, and drops those that answer wrongly. Returns the new answers. */
  *test(): Work<Answer[]> {
    const answers: Answer[] = [];
    for (const [e, places] of this.silent) {
      const still: number[] = [];
      this.silent.set(e, still);
      for (const x of places) {
        const value = yield* this.machine.phi(e, x, this.steps);
        if (value === undefined) still.push(x);
        else answers.push({ e, x, value, wrong: value !== this.data[x] });
        if (value === undefined || value === this.data[x]) continue;
        this.silent.delete(e);
        break;
      }
    }
    return answers;
  }

  conjecture(): number {
    return this.machine.claim(amalgam(this.members));
  }
}

/** An Ex learner of every function that `learner` learns vacillatorily. */
export function amalgamating(learner: Learner, stepsPerDatum = 10): Learner {
  return {
    key: `amalgamating(${learner.key}, ${stepsPerDatum})`,
    start(machine) {
      const [mind, survivors] = [learner.start(machine), new Survivors(machine, stepsPerDatum)];
      return {
        *next(datum) {
          survivors.admit(datum, yield* mind.next(datum));
          yield* survivors.test();
          return survivors.conjecture();
        },
      };
    },
  };
}
