import { conjecture, END_OF_STAGE, OPPONENT, present, reach, step, upTo } from '../../../kit/mathematics';
import type { InDuel, Sequence } from '../../../kit/mathematics';

export const LONGEST = 2000;

/** The Blums' adversary. It builds a real that describes itself, on which N changes its mind whenever it can be made to. */
export function* adversary({ machine, opponent, ownIndex }: InDuel) {
  const own = ownIndex('adversary', {
    reading: 'function',
    about: 'The real on which N keeps changing its mind.',
  });
  let real = machine.empty;
  function extendTo(longer: Sequence) {
    for (let x = real.length; x < longer.length; x++) own.write(x, longer.at(x));
    real = longer;
    return present(real);
  }
  yield extendTo(real.concat([...upTo(own.index).map(() => 0), 1]));
  yield step('classes', { e: own.index });

  let guess = yield* opponent.ask(real);
  let sides = [real, real.append(1)];
  for (let changes = 0; sides[1].length < LONGEST; yield END_OF_STAGE) {
    sides = sides.map((side) => side.append(0));
    const answers = [yield* opponent.ask(sides[0]), yield* opponent.ask(sides[1])];
    const side = answers.findIndex((answer) => answer !== guess);
    if (side < 0) {
      yield conjecture(guess, OPPONENT);
      yield step('search', { k: sides[0].length - real.length, guess });
      continue;
    }
    guess = answers[side];
    changes++;
    yield extendTo(sides[side]);
    yield conjecture(guess, OPPONENT);
    yield reach(changes);
    yield step('extend', { changes, guess, length: real.length });
    sides = [real, real.append(1)];
  }
  return `The real is followed for ${LONGEST} bits.`;
}
