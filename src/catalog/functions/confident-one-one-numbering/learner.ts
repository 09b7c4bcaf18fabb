import { aside, asLearner, conjecture, OPPONENT, step, template } from '../../../kit/mathematics';
import type { Learner, Ledger, OnText, Sequence, Work } from '../../../kit/mathematics';

function* holeThenZeros(ledger: Ledger, hole: number): Work {
  for (let x = hole + 1; ; x++, yield) ledger.write(x, 0);
}

/**
 * f_σ. If M's guess on σ is new, it grows along that guess's function, up to each place where M repeats the guess.
 * If not, σ is followed by one hole and then zeros.
 */
export const member = template('one-one member', (given: Learner, sigma: Sequence) => ({
  name: () => `member for ${sigma.name(' ')}`,
  about:
    'Starts with this string. It grows along M’s guess there if that guess is new; if not, it has one hole and then zeros.',
  reading: 'function',
  *enumerate(ledger, machine) {
    const M = given.start(machine);
    const guesses: number[] = [];
    ledger.startWith(sigma);
    for (const value of sigma.items()) guesses.push(yield* M.next(value));
    const e = guesses.pop()!;
    if (guesses.includes(e)) return yield* holeThenZeros(ledger, sigma.length);

    for (let x = 0; x < sigma.length; x++) if ((yield* machine.phi(e, x)) !== sigma.at(x)) return;
    for (let x = sigma.length, waiting: number[] = []; ; x++) {
      const value = yield* machine.phi(e, x);
      if (typeof value !== 'number') return;
      waiting.push(value);
      if ((yield* M.next(value)) !== e) continue;
      for (const kept of waiting) ledger.write(ledger.size, kept);
      waiting = [];
    }
  },
}));

/** Names each guess of the given learner by the shortest prefix of the data on which it was made. */
export function* learner({ text, machine }: OnText, given: Learner) {
  const M = given.start(machine);
  const firstMadeOn = new Map<number, Sequence>();
  for (let sigma = machine.empty; ;) {
    sigma = sigma.append(yield* text.next());
    const guess = yield* M.next(sigma.last);
    const isNew = !firstMadeOn.has(guess);
    if (isNew) firstMadeOn.set(guess, sigma);
    const tau = firstMadeOn.get(guess)!;
    const index = machine.claim(member(given, tau));
    yield conjecture(guess, OPPONENT);
    yield aside('prefix', { sigma, guess, isNew, index });
    yield isNew
      ? step('fresh', { length: sigma.length, guess })
      : step('old', { length: sigma.length, guess });

    yield conjecture(index);
    yield step('rename', { length: tau.length, index });
  }
}

/** A confident learner, turned into one whose hypotheses all come from its own one-one numbering. */
export const withinOwnNumbering = (given: Learner): Learner =>
  asLearner(`withinOwnNumbering(${given.key})`, learner, given);
