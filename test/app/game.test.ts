import { expect, it } from 'vitest';
import { moveOf, patternIn, scenarioOf, SECRET_COUNT } from '../../src/app/game/rules';
import { play } from '../../src/worker/game';

it.each([
  ['Even numbers', 'evens'],
  ['the odds', 'odds'],
  ['multiples of 3', '3ℕ'],
  ['everything', 'ℕ'],
  ['all numbers except 4', 'ℕ − {4}'],
  ['7', '{7}'],
  ['1 2  5', '{1, 2, 5}'],
  ['0, 3, 6, ...', '3ℕ'],
  ['prime numbers', 'primes'],
])('reads the guess “%s”', async (typed, name) => {
  expect((await play(scenarioOf('secret', 0, [moveOf(typed)]))).guesses).toEqual([name]);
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
