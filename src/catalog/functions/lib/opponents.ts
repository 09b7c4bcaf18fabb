const blackboard = (name: string, about: string, guess: string) => ({
  name,
  about,
  source: `def learner(data):\n    return ${guess}`,
});

export const TABLES = blackboard(
  'tables',
  'Guesses the data followed by zeros. It is consistent on every input.',
  'table(data)',
);

export const FIRST_VALUE = blackboard('first value', 'Takes the first value for an index.', 'data[0]');

/** Learners to set against "escape or collide". */
export const ESCAPE_OPPONENTS = [
  TABLES,
  FIRST_VALUE,
  blackboard(
    'copy and follow',
    'Copies the data, and then follows the program that the first value names. It is consistent.',
    'splice(data, data[0])',
  ),
  blackboard('short memory', 'Makes a table of the first six values only.', 'table(data[:6])'),
  blackboard('least value', 'Takes the least value for an index.', 'min(data)'),
  blackboard(
    'first value or table',
    'Takes the first value for an index until it sees a 0, and then makes a table.',
    'table(data[:data.index(0)]) if 0 in data else data[0]',
  ),
  blackboard('seven guesses', 'Takes the last value, modulo 7, for an index.', 'data[-1] % 7'),
];

/** The programs that small guesses name. */
export const SHELF_OF_THREE = 'zeros = (0)*\nones = (1)*\nsilent = {}';
