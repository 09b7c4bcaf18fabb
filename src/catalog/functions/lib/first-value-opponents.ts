// Small learners, in the Python subset, that several duels and transformations offer.

export const FIRST_VALUE = {
  name: 'first value',
  about: 'Always guesses f(0). It learns the self-describing functions.',
  source: 'def learner(data):\n    return data[0]',
};

export const TABLES = {
  name: 'tables',
  about:
    'Guesses the data followed by zeros. It learns the functions of finite support, and is not confident.',
  source: 'def learner(data):\n    return table(data)',
};

export const TABLE_OR_FIRST_VALUE = {
  name: 'table or first value',
  about: 'The confident learner of Theorem 35: a table after a zero, and f(0) after any other value.',
  source: 'def learner(data):\n    return table(data) if data[-1] == 0 else data[0]',
};

export const TWO_NAMES = {
  name: 'two names',
  about: 'Alternates between f(0) and a padded copy of it. It vacillates, and is not confident.',
  source: 'def learner(data):\n    return data[0] if len(data) % 2 else pad(data[0], 1)',
};

/** Keeps the indices of the target and of any fixed point away from the values 0, 1 and 2. */
export const THREE_FUNCTIONS = 'zeros = (0)*\nones = (1)*\nidentity = x';
