import { countWhile, template } from '../../../kit/mathematics';
import type { LearnerState, Machine, Sequence, Work } from '../../../kit/mathematics';
import { Race } from './schedule';

/** Copies σ, and then follows a leader, who gives way to any smaller index that makes progress on σ. */
export const theta = template('theta', (e: number, sigma: Sequence) => ({
  name: () => `ϑ(${e}, ${sigma.length})`,
  about: `Copies the first ${sigma.length} data. Then it follows program ${e}, until a smaller index makes progress on those data and takes over.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    let x = 0;
    for (; x < sigma.length; x++, yield) ledger.write(x, sigma.at(x));
    const race = new Race(machine);
    for (let leader = e; ;) {
      const c = yield* race.advance();
      const challenges = race.step > sigma.length && c < leader;
      if (challenges && (yield* race.progress(c, sigma)) === race.revealed(c)) leader = c;
      for (; sigma.length + x <= race.step && x < race.revealed(leader); x++)
        ledger.write(x, yield* machine.phi(leader, x));
    }
  },
}));

/** A step, and the program that makes progress at it. */
export interface Progress {
  e: number;
  step: number;
}

/** One guess, with the reasons for it. */
export interface Decision {
  first: Progress;
  /** The last progress by a smaller index, which σ must outlast. */
  last: Progress | undefined;
  sigma: Sequence;
  index: number;
}

export class UniversalMind implements LearnerState {
  readonly race: Race;
  /** The prefixes of τ, by length. */
  private readonly prefixes: Sequence[];

  constructor(private readonly machine: Machine) {
    this.race = new Race(machine);
    this.prefixes = [machine.empty];
  }

  get data(): Sequence {
    return this.prefixes.at(-1)!;
  }

  *next(datum: number): Work<number> {
    return (yield* this.decide(datum)).index;
  }

  *decide(datum: number): Work<Decision> {
    this.prefixes.push(this.data.append(datum));
    const first = yield* this.firstProgress();
    const last = yield* this.lastBelow(first.e);
    // The paper also wants no smaller index to have covered σ by step |σ|. One that had would have
    // made progress at that very step, so this rules out only the empty σ.
    const copied = first.e === 0 ? 0 : (last?.step ?? 0) + 1;
    const sigma = this.prefixes[copied];
    return { first, last, sigma, index: this.machine.claim(theta(first.e, sigma)) };
  }

  /** The first progress on τ from step |τ| on. It never comes if no program computes the text. */
  private *firstProgress(): Work<Progress> {
    const { race, data } = this;
    let first: Progress | undefined;
    for (const [e, steps] of race.reveals) {
      const made = yield* race.progress(e, data);
      const early = countWhile(made, (x) => steps[x] < data.length);
      if (early < made && steps[early] < (first?.step ?? Infinity)) first = { e, step: steps[early] };
    }
    while (!first) {
      const e = yield* race.advance();
      if (race.step >= data.length && (yield* race.progress(e, data)) === race.revealed(e))
        first = { e, step: race.step };
    }
    return first;
  }

  /** The last progress on τ before step |τ| by an index below e. */
  private *lastBelow(e: number): Work<Progress | undefined> {
    const { race, data } = this;
    let last: Progress | undefined;
    for (const [c, steps] of race.reveals) {
      if (c >= e) continue;
      const early = countWhile(yield* race.progress(c, data), (x) => steps[x] < data.length);
      if (early > 0 && steps[early - 1] > (last?.step ?? 0)) last = { e: c, step: steps[early - 1] };
    }
    return last;
  }
}
