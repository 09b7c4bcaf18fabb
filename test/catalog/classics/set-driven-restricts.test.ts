import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, runOf, stepsOf } from '../../support/runs';
import { saying } from '../../verdicts/inputs';

const run = (options) => runOf('set-driven-restricts', options);

describe('the adversary', () => {
  it.each([
    ['always the ray', 0],
    ['the ray from three on', 2],
    ['says what it sees', undefined],
    [saying('"?"'), undefined],
  ])('finds where %s overhangs', async (opponent, d) => {
    expect(stepsOf(await run({ opponent }), 'halt')[0]?.d).toBe(d);
  });

  it('leaves a set-driven learner wrong on a text that M learns', () =>
    forAll(
      fc.integer({ min: 1, max: 6 }),
      async (size) => {
        const opponent = saying(
          `finite(data) if len(set(data) - {None}) < ${size} else pad(cofinite([]), 1)`,
        );
        const session = await run({ opponent, stages: 150 });
        const content = dataOf(session).filter((x) => x >= 0);
        expect(content).toHaveLength(size);
        expect(membersOf(session, outputsOf(session).at(-1))).toEqual(content);
        expect(membersOf(session, outputsOf(session, 'opponent').at(-1))).toContain(content.at(-1) + 1);
        expect(findingsOf(session).case.status).toBe('exact');
      },
      6,
    ));

  it('finds an overhang that a guess is slow to show', async () => {
    const shelf = 'slow = N, pace 700';
    const session = await run({ shelf, opponent: saying('0 if n == 2 else finite(data)'), stages: 600 });
    expect(stepsOf(session, 'halt')).toMatchObject([{ d: 1, guess: 0 }]);
  });

  it('catches a learner that uses the pauses', async () => {
    expect(findingsOf(await run({ preset: 'escapes by counting' })).case.status).toBe('refuted');
  });
});

it.each([
  ['six lamps go out', '✕✕✕✓✕✕✕'],
  ['all lamps lit', '✓✓✓✓✓✓✓'],
  ['a moving gap', '✓✓✕✕✓✓✓'],
])('lights the lamps of “%s”', async (preset, signs) => {
  const session = await run({ preset });
  const { shapes } = session.run.charts[0].view(session.look());
  expect(
    shapes
      .filter(({ id }) => id.startsWith('lamp'))
      .map(({ label }) => label)
      .join(''),
  ).toBe(signs);
});
