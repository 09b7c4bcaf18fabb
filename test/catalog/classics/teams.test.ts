import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { dataOf, findingsOf, forAll, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'teams';

it('has B settle at the third value of 7, 0, 2, 0, 0, and the quiet merger stay with A', async () => {
  const session = await runOf(ID, { text: '7, 0, 2, (0)*', opponent: 'quiet for longest', stages: 40 });
  const b = outputsOf(session, 'B');
  expect(b.indexOf(b.at(-1))).toBe(2);
  expect(valuesOf(session, b.at(-1), 5)).toEqual([7, 0, 2, 0, 0]);
  expect(new Set(outputsOf(session))).toEqual(new Set([7]));
  expect(findingsOf(session).team.status).toBe('holds');
});

it('has one member end right on a function from either half', () =>
  forAll(
    fc.tuple(fc.boolean(), fc.array(fc.nat(3), { minLength: 1, maxLength: 5 })),
    async ([isSelf, some]) => {
      const session = await runOf(ID, { target: isSelf ? `self, (${some})*` : `${some}, (0)*`, stages: 60 });
      const late = new Set(outputsOf(session, isSelf ? 'A' : 'B').slice(5));
      expect([...late].map((e) => valuesOf(session, e, 60))).toEqual([dataOf(session)]);
      expect(findingsOf(session).team.status).toBe('holds');
    },
  ));

it.each([
  ['switching for ever', [0, 0, 1, 0, 0, 1], 'rising'],
  ['the quiet member', [0, 0, 0, 0, 0, 0], 'stuck'],
  ['testing the guess', [0, 1, 0, 1, 0, 1], 'rising'],
])('defeats the merger of “%s”', async (preset, values, course) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(dataOf(session).slice(1, 7)).toEqual(values);
  expect(findingsOf(session).case.course).toBe(course);
});

it('treats a merger as the learner that it amounts to, also when zeros are taken back', async () => {
  const merger = `seen = []

def merge(value, a, b):
    seen.append(value)
    return 3 if sum(seen[1:]) % 2 else b if seen[-2:] == [0, 0] else a`;
  const learner = `def learner(seen):
    return 3 if sum(seen[1:]) % 2 else table(seen) if seen[-2:] == [0, 0] else seen[0]`;
  for (const opponent of [merger, learner])
    expect(dataOf(await runOf(ID, { opponent, stages: 80 })).slice(1, 11)).toEqual([
      0, 0, 1, 0, 1, 0, 0, 1, 0, 1,
    ]);
});

it.each(['def merge(a, b):\n    return a', 'def choose(value, a, b):\n    return a'])(
  'says what a merger must look like: %s',
  async (source) => {
    const { parameters } = await loadEntry(ID);
    expect(() => parameters.opponent.parse(source)).toThrow('merge(value, a, b)');
  },
);
