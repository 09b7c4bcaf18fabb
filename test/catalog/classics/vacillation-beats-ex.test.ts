import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  recurringOf,
  runOf,
  stepsOf,
} from '../../support/runs';
import { saying } from '../../verdicts/inputs';

const run = (options) => runOf('vacillation-beats-ex', options);
const duel = (opponent, stages = 60) => run({ half: 'adversary', opponent, stages });

describe('the learner', () => {
  it('keeps to two right indices when the list is infinite', async () => {
    const session = await run({ stages: 600 });
    expect(recurringOf(session).map((e) => membersOf(session, e, 6))).toEqual([
      [2, 3, 4, 5],
      [2, 3, 4, 5],
    ]);
    expect(findingsOf(session).Vac.status).toBe('holds');
  });

  it('ends right when the list is finite and slow', () =>
    forAll(
      fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(3000), fc.boolean(), fc.nat(99)),
      async ([size, late, isRay, seed]) => {
        const session = await run({
          shelf: `{}\n{1..${size}}, 1 at ${late + 1}`,
          target: isRay ? '[1, inf)' : `{1..${1 + size}}`,
          text: `shuffled ${seed}, pauses 25%`,
          stages: 150,
        });
        expect(namesOf(session).slice(-40)).toEqual(Array(40).fill(isRay ? 'H₁' : 'L₁'));
        expect(membersOf(session, outputsOf(session).at(-1), 14)).toHaveLength(isRay ? 13 : size + 1);
      },
      12,
    ));
});

describe('the adversary', () => {
  it('counts upward against the content learner, and sticks against the ray', async () => {
    const [e, ...rest] = dataOf(await duel('says what it sees'));
    expect(rest.slice(0, 3)).toEqual([e + 1, e + 2, e + 3]);
    expect(dataOf(await duel('always the ray'))).toHaveLength(1);
  });

  it('makes the theorem’s learner switch back and forth', async () => {
    const session = await duel('the vacillating learner', 200);
    const guesses = stepsOf(session, 'commit').map(({ stem }) => stem.guess);
    expect(guesses.slice(0, 4)).toEqual([guesses[0], guesses[1], guesses[0], guesses[1]]);
  });

  it('lists one member for each new number of the text', () =>
    forAll(
      fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(12)),
      async ([every, most]) => {
        const session = await duel(saying(`pad(0, min(${most}, len(set(data) - {None}) // ${every}))`));
        const [e, ...rest] = dataOf(session).filter((x) => x >= 0);
        expect(membersOf(session, e, 80, 2 ** 30).slice(0, rest.length)).toEqual(rest.map((x) => x - e - 1));
        expect(stepsOf(session, 'commit').at(-1)?.size ?? 0).toBe(rest.length);
      },
      12,
    ));
});

it('says that it waits for the least member while that is late', async () => {
  const values = { target: '[1, inf)', text: 'ascending, delay 1 until 200' };
  const early = findingsOf(await runOf('vacillation-beats-ex', { ...values, stages: 100 })).Vac;
  expect(early).toMatchObject({ status: 'unknown', text: expect.stringContaining('least member, $1$') });
  expect(findingsOf(await runOf('vacillation-beats-ex', { ...values, stages: 500 })).Vac.status).toBe(
    'holds',
  );
});

it('goes on when the learner takes more than a stage over its first guess', async () => {
  const opponent = 'def learner(data):\n    for i in range(150000):\n        pass\n    return len(data)';
  const session = await runOf('vacillation-beats-ex', { preset: 'made to switch', opponent, stages: 12 });
  expect(session.state).toBe('paused');
  expect(stepsOf(session, 'commit').length).toBeGreaterThan(3);
});
