import { template } from '../../../kit/mathematics';
import type { Learner, Ledger, Machine, Sequence, Work } from '../../../kit/mathematics';

function* holeThenZeros(ledger: Ledger, hole: number): Work {
  for (let x = hole + 1; ; x++, yield) ledger.write(x, 0);
}

/**
 * f_σ. If M's guess on σ is new, it grows along that guess's function, up to each place where M repeats the guess.
 * If not, σ is followed by one hole and then zeros.
 */
export const member = template('one-one member', (learner: Learner, sigma: Sequence) => ({
  name: () => `f⟨${sigma.name(' ')}⟩`,
  about:
    'Starts with this string. It grows along M’s guess there if that guess is new; if not, it has one hole and then zeros.',
  reading: 'function',
  *enumerate(ledger, machine) {
    const mind = learner.start(machine);
    const guesses: number[] = [];
    for (const [x, value] of sigma.items().entries()) ledger.write(x, value);
    for (const value of sigma.items()) guesses.push(yield* mind.next(value));
    const e = guesses.pop()!;
    if (guesses.includes(e)) return yield* holeThenZeros(ledger, sigma.length);

    for (let x = 0; x < sigma.length; x++) if ((yield* machine.phi(e, x)) !== sigma.at(x)) return;
    for (let x = sigma.length, waiting: number[] = []; ; x++) {
      const value = yield* machine.phi(e, x);
      if (typeof value !== 'number') return;
      waiting.push(value);
      if ((yield* mind.next(value)) !== e) continue;
      for (const kept of waiting) ledger.write(ledger.size, kept);
      waiting = [];
    }
  },
}));

/** Names each guess of M by the shortest prefix of the data on which M made it. */
export class Renamer {
  private readonly births = new Map<number, Sequence>();
  private data: Sequence;

  constructor(
    private readonly learner: Learner,
    private readonly machine: Machine,
  ) {
    this.data = machine.empty;
  }

  pass(datum: number, guess: number): { data: Sequence; birth: Sequence; index: number } {
    const data = (this.data = this.data.append(datum));
    const birth = this.births.get(guess) ?? data;
    this.births.set(guess, birth);
    return { data, birth, index: this.machine.claim(member(this.learner, birth)) };
  }
}

/** A confident learner, turned into one whose hypotheses all come from its own one-one numbering. */
export function withinOwnNumbering(learner: Learner): Learner {
  return {
    key: `withinOwnNumbering(${learner.key})`,
    start(machine) {
      const [mind, renamer] = [learner.start(machine), new Renamer(learner, machine)];
      return {
        *next(datum) {
          return renamer.pass(datum, yield* mind.next(datum)).index;
        },
      };
    },
  };
}
