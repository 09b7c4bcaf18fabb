interface EscapeOrCollision {
  /** The last value tried, and the learner's guess after it. */
  value: number;
  guess: number;
  /** In a collision, the smaller value that drew the same guess. */
  rival?: number;
}

/**
 * Tries the values from `least` up as the next datum, until a guess escapes above `bound` or two values draw
 * one guess. There are only bound + 1 small guesses, so a learner that always answers needs bound + 2 tries at most.
 */
export function* escapeOrCollide<Made>(
  guessAfter: (value: number) => Generator<Made, number, void>,
  bound: number,
  least = 0,
): Generator<Made, EscapeOrCollision, void> {
  const drawnBy = new Map<number, number>();
  for (let value = least; ; value++) {
    const guess = yield* guessAfter(value);
    if (guess > bound || drawnBy.has(guess)) return { value, guess, rival: drawnBy.get(guess) };
    drawnBy.set(guess, value);
  }
}
