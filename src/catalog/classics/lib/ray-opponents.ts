// Attempts at classes of rays and intervals.

/** A learner that remembers the least number e, the greatest, and how many data came before, and then does `rest`. */
export const spanning = (rest: string) => `def start():
    return None, None, 0

def step(state, datum):
    e, top, t = state
    if datum is not None:
        e = datum if e is None else min(e, datum)
        top = datum if top is None else max(top, datum)
    state = e, top, t + 1
    # cofinite(range(e)) is an index of the ray from e.
    ${rest}`;

export const SAYS_WHAT_IT_SEES = {
  name: 'says what it sees',
  about: 'Always guesses the numbers seen so far.',
  source: 'def learner(data):\n    return finite(data)',
};

export const ALWAYS_THE_RAY = {
  name: 'always the ray',
  about: 'Always says the ray from the least number seen. It is set-driven.',
  source: spanning('return state, cofinite(range(e))'),
};

export const THE_RAY_FROM_THREE = {
  name: 'the ray from three on',
  about: 'Says the span of the data until it has three numbers, and then the ray. It is set-driven.',
  source: spanning('return state, (finite(range(e, top + 1)) if top - e < 2 else cofinite(range(e)))'),
};
