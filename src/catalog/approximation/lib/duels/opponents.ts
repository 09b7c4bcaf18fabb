// Learners for the duels. Each duel adds some of its own.

/** The start of a learner that looks at the gaps in its data. */
export const WITH_HOLES = `def learner(data):
    seen = set(data)
    holes = [x for x in range(data[-1]) if x not in seen]
`;

export const HOLES = {
  name: 'holes below the newest',
  about: 'The learner for the cofinite sets: ℕ without the unseen numbers below the newest datum.',
  source: `${WITH_HOLES}    return cofinite(holes)`,
};

export const PATIENT = {
  name: 'patient',
  about: 'Believes in a hole only when the data are six past it.',
  source: `${WITH_HOLES}    return cofinite([x for x in holes if x + 6 <= data[-1]])`,
};

export const GIVES_UP = {
  name: 'gives up',
  about: 'Believes in holes below 10, and in no others.',
  source: `${WITH_HOLES}    return cofinite([x for x in holes if x < 10])`,
};

export const EVERYTHING = {
  name: 'always everything',
  about: 'Always guesses ℕ.',
  source: 'def learner(data):\n    return cofinite([])',
};

export const JUST_THE_DATA = {
  name: 'just the data',
  about: 'Guesses the finite set that it has seen.',
  source: 'def learner(data):\n    return finite(data)',
};

export const SLOW = {
  name: 'slow to accept',
  about: 'Always guesses index 0, which on the usual shelf is a very slow program for ℕ.',
  source: 'def learner(data):\n    return 0',
};
