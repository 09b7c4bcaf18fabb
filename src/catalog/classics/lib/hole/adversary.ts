import { aside, fork, Move, stemOf, step } from '../../../../kit/mathematics';
import type { Branch, Continuation, InDuel, Sequence } from '../../../../kit/mathematics';

/** φ_e as it stands: defined below `end`, except at the hole. Beyond σ it has only zeros. */
export interface Holed {
  readonly e: number;
  /** The text so far. It ends at the hole, or sooner if M has been slow. */
  readonly sigma: Sequence;
  readonly hole: number;
  readonly end: number;
}

/** The values after σ of the function that has `value` in the hole. */
export const filling =
  ({ sigma, hole }: Holed, value: number): Continuation =>
  (i) =>
    sigma.length + i === hole ? value : 0;

/**
 * Writes a function φ_e with at most one hole. Either M changes its guess for ever on φ_e, or it fails on one of
 * the two fillings of a hole that stays. Each change to φ_e is told as `written`.
 */
export function* holeAdversary({ machine, opponent, ownIndex }: InDuel) {
  const own = ownIndex('the program with a hole', {
    reading: 'function',
    about:
      'Its own index, and then zeros and ones. It leaves one place undefined until the learner changes its guess.',
    // Keeps e apart from the other values.
    above: 1,
  });
  const e = own.index;
  let holed: Holed = { e, sigma: machine.empty.append(e), hole: 1, end: 2 };

  function writeZerosBelow(end: number) {
    for (let x = holed.end; x < end; x++) own.write(x, 0);
    if (end > holed.end) holed = { ...holed, end };
  }

  /** The zeros must go on while M is silent too, or φ_e would stay finite. */
  function* writingZeros<Made, Result>(search: Generator<Made, Result, void>) {
    for (;;) {
      const next = search.next();
      if (next.done) return next.value;
      const move = next.value;
      if (move instanceof Move && (move.name === 'same' || move.name === 'waiting')) {
        writeZerosBelow(move.name === 'same' ? (move.fields as Branch).input.length : holed.end + 1);
        yield aside('written', holed);
      }
      yield move;
    }
  }

  own.write(0, e);
  yield aside('written', holed);
  yield step('begin', { e });
  let stem = yield* writingZeros(stemOf(opponent, machine.empty, e));
  yield step('open', { hole: 1, guess: stem.guess });
  for (;;) {
    stem = yield* writingZeros(fork(opponent, stem, [filling(holed, 0), filling(holed, 1)]));
    const [filled, value] = [holed.hole, stem.side!];
    own.write(filled, value);
    writeZerosBelow(stem.input.length);
    holed = { e, sigma: stem.input, hole: holed.end, end: holed.end + 1 };
    yield aside('written', holed);
    yield step('fill', { filled, value, hole: holed.hole, stem });
  }
}
