import { conjecture, Dovetail, END_OF_STAGE, present, reach, step } from '../../../kit/mathematics';
import type { InDuel, Probe, Work } from '../../../kit/mathematics';

/** Offers zeros until M is seen to predict another, and then puts a 1 in that place. */
export function* againstBC({ machine, opponent, ownIndex }: InDuel) {
  const built = ownIndex('the function built', {
    reading: 'function',
    about: 'Gives 1 wherever the learner was seen to predict 0, and 0 at the places between.',
  });
  built.write(0, 0);
  for (let sigma = machine.empty.append(0), errors = 1; ; errors++) {
    /** Entry k is σ0^k, with M's conjecture on it. */
    const tries: Probe[] = [];
    const predictions = new Dovetail(function* (k): Work<true | undefined> {
      return (yield* machine.phi(tries[k].guess, tries[k].input.length)) === 0 || undefined;
    });
    for (let k = 0, found; !found; k++, yield END_OF_STAGE) {
      const input = tries.at(-1)?.input.append(0) ?? sigma;
      const guess = yield* opponent.ask(input);
      tries.push({ input, guess });
      yield conjecture(guess);
      yield present(input);
      yield step('search', { k, guess, first: tries[0], latest: tries[k] });

      found = yield* predictions.round();
      if (!found) continue;
      const refuted = tries[found.candidate];
      sigma = refuted.input.append(1);
      for (let x = built.size; x < sigma.length; x++) built.write(x, sigma.at(x));
      yield present(sigma);
      yield reach(errors);
      yield step('refute', { guess: refuted.guess, place: refuted.input.length, errors });
    }
  }
}
