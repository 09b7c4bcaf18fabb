import { aside, conjecture, Move, splice, step } from '../../../kit/mathematics';
import type { InDuel, Learner, OnText } from '../../../kit/mathematics';
import { holeAdversary } from '../lib/hole/adversary';

/** The guesses of the Ex* learner, as a key in exports. */
export const ROUGH = 'rough';

/** S copies the data over the guess of the Ex* learner E. */
export function* learner({ text, machine }: OnText, rough: Learner) {
  const E = rough.start(machine);
  for (let data = machine.empty; ;) {
    const value = yield* text.next();
    data = data.append(value);
    const guess = yield* E.next(value);
    yield conjecture(guess, ROUGH);
    yield step('rough', { n: data.length, value, guess });
    const index = machine.claim(splice(data, guess));
    yield conjecture(index);
    yield step('pave', { n: data.length, guess, index });
  }
}

/** The duel of the moving hole. S reads each string that M has answered on, with "guess f(0)" for E. */
export function* besideTheHole(duel: InDuel) {
  let e = 0;
  for (const move of holeAdversary(duel)) {
    if (move instanceof Move && move.name === 'begin') e = move.fields.e;
    if (move instanceof Move && (move.name === 'same' || move.name === 'differs')) {
      const branch = move.fields;
      const index = duel.machine.claim(splice(branch.input, e));
      yield aside('paved', { branch, index });
    }
    yield move;
  }
}
