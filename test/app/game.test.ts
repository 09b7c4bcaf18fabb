import { expect, it } from 'vitest';
import { patternIn, scenarioOf, SECRET_COUNT } from '../../src/app/game/rules';
import { adviceOn, moveOf, plainly } from '../../src/app/game/words';
import { play } from '../../src/worker/game';

it.each([
  ['Even numbers', 'evens'],
  ['the odds.', 'odds'],
  ['multiples of 3', 'multiples of 3'],
  ['numbers divisible by 3', 'multiples of 3'],
  ['everything', 'all numbers'],
  ['I think it’s the natural numbers', 'all numbers'],
  ['all numbers except 4', 'all but {4}'],
  ['all but 4 and 7', 'all but {4, 7}'],
  ['not 3', 'all but {3}'],
  ['positive numbers', 'all but {0}'],
  ['7', '{7}'],
  ['1 2  5', '{1, 2, 5}'],
  ['just 1, 2 and 5', '{1, 2, 5}'],
  ['{1,2', '{1, 2}'],
  ['1 to 3', '{1, 2, 3}'],
  ['1-3, 7', '{1, 2, 3, 7}'],
  ['1,2,...,5', '{1, 2, 3, 4, 5}'],
  ['less than 3', '{0, 1, 2}'],
  ['x <= 2', '{0, 1, 2}'],
  ['numbers greater than 1', 'all but {0, 1}'],
  ['x > 3', 'all from 4 on'],
  ['from 2 on', 'all but {0, 1}'],
  ['0, 3, 6, ...', 'multiples of 3'],
  ['2,4,6,...', 'evens but not {0}'],
  ['0,4,8 and so on', 'multiples of 4'],
  ['1, 4, 7, etc.', '1, 4, 7, …'],
  ['3n+1', '1, 4, 7, …'],
  ['odd numbers and 4', 'odds and {4}'],
  ['evens except 2', 'evens but not {2}'],
  ['even numbers less than 5', '{0, 2, 4}'],
  ['prime numbers', 'primes'],
  ['square numbers', 'squares'],
  ['powers of 2', 'powers of 2'],
  ['the numbers so far', '{0}'],
  ['nothing', 'none'],
  ['I don’t know', '?'],
])('reads the guess “%s”', async (typed, name) => {
  const { guesses, problem } = await play(scenarioOf('secret', 0, [moveOf(typed)]));
  expect(problem ?? plainly(guesses[0])).toBe(name);
});

it.each(['banana', 'maybe', '5 times', 'table', '1.5', '-1', 'all but', 'less than', '...'])(
  'reads no set into “%s”',
  (typed) => expect(moveOf(typed)).toBeUndefined(),
);

it('says what is amiss in plain words', () => {
  expect(adviceOn('1, 2, 4, ...')).toContain('equal steps');
  expect(adviceOn('-1, 2')).toContain('0, 1, 2');
});

it.each([
  ['squares', [0, -1]],
  ['powers of 2', [0, -1]],
  ['no idea', [0, 1]],
])('lets the adversary answer “%s”', async (typed, data) => {
  expect((await play(scenarioOf('adversary', 0, [moveOf(typed)]))).data).toEqual(data);
});

it('offers the thinnest pattern through the numbers seen', () => {
  expect([[4], [0, 1, 2], [9, 3, 15], [2, 3]].map(patternIn)).toEqual([
    undefined,
    undefined,
    '3, 9, 15, …',
    '2, 3, 4, …',
  ]);
});

it('shows the same secret numbers whatever is guessed, and never pauses', async () => {
  for (let secret = 0; secret < SECRET_COUNT; secret++) {
    const [one, other] = await Promise.all(
      ['N', 'content'].map((move) => play(scenarioOf('secret', secret, [`${move} 7 times`]))),
    );
    expect(one.data).toEqual(other.data);
    expect(one.data.filter((datum) => datum >= 0)).toHaveLength(8);
  }
});

it('holds back just the numbers that the guess has, however long the game', async () => {
  const { data } = await play(
    scenarioOf('adversary', 0, ['evens', 'evens', 'odds', 'primes 2 times', 'N 300 times']),
  );
  expect(data.slice(0, 6)).toEqual([0, 1, -1, 2, -1, -1]);
  expect(data).toHaveLength(306);
});
