import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reportOf } from '../../../src/core/run/report';
import { dataOf, findingsOf, forAll, runOf, stagesAt, stepsOf, valuesOf } from '../../support/runs';

const ID = 'non-union';

it.each([
  ['two zeros', [0, 0, 1, 0, 0, 1], 'rising'],
  ['always the table', [0, 1, 0, 1, 0, 1], 'rising'],
  ['always the first value', [0, 0, 0, 0, 0, 0], 'stuck'],
  ['twice bitten', [0, 1, 0, 1, 0, 0], 'stuck'],
  ['slow predictions', [0, 1, 0, 1, 0, 1], 'rising'],
])('builds the expected function against “%s”', async (preset, values, course) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(dataOf(session).slice(1, 7)).toEqual(values);
  expect(findingsOf(session).case.course).toBe(course);
});

it('writes a self-describing function on which every caught guess is wrong', () =>
  forAll(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }), async (waits) => {
    const opponent = `def learner(data):
    wait = [${waits}][data[1:].count(1) % ${waits.length}]
    return pad(table(data), len(data)) if data[-wait:] == [0] * wait else "?"`;
    const session = await runOf(ID, { opponent, stages: 50 });
    const [e] = dataOf(session);
    const literal = [e];
    for (let k = 0; literal.length < 30; k++) literal.push(...Array(waits[k % waits.length]).fill(0), 1);
    expect(valuesOf(session, e, 30)).toEqual(literal.slice(0, 30));
    for (const { guess, x } of stepsOf(session, 'spring').slice(0, 5))
      expect([valuesOf(session, guess, x + 1)[x], literal[x]]).toEqual([0, 1]);
  }));

it('is not held up by a guess that never predicts', async () => {
  const shelf = 'loop:\n    def main(x):\n        while True:\n            pass';
  const opponent = 'def learner(data):\n    return table(data) if data[-3:] == [0, 0, 0] else 0';
  expect(dataOf(await runOf(ID, { shelf, opponent, stages: 20 })).slice(1, 5)).toEqual([0, 0, 0, 1]);
});

it.each(['while len(data) > 3:\n        pass', 'len(data) > 3 and phi(data[0], len(data))'])(
  'lets stages pass while the learner is silent: %s',
  async (silence) => {
    const opponent = `def learner(data):\n    ${silence}\n    return table(data)`;
    const session = await runOf(ID, { opponent, stages: 12 });
    expect(stagesAt(session, 'waiting').at(-1)).toBe(11);
    expect(findingsOf(session).case.status).toBe('searching');
  },
);

it('goes on after a catch when the learner takes more than a stage to answer', async () => {
  const opponent = 'def learner(data):\n    for i in range(150000):\n        pass\n    return table(data)';
  const session = await runOf(ID, { opponent, stages: 20 });
  expect(session.state).toBe('paused');
  expect(dataOf(session).slice(1, 7)).toEqual([0, 1, 0, 1, 0, 1]);
});

it.each([
  [ID, 'two zeros'],
  [ID, 'slow predictions'],
  [ID, 'twice bitten'],
  ['teams', 'switching for ever'],
  ['anomaly-hierarchy', undefined],
])('reports one conjecture for each datum of the text that was built: %s, %s', async (id, preset) => {
  const { conjectures, text } = reportOf(await runOf(id, { preset, stages: 42 }));
  const data = [...conjectures].map(({ datum }) => datum);
  expect(data).toContain(1);
  // The run may end before the learner has read the last 1.
  expect(data).toEqual(text.slice(0, Math.max(data.length, text.length - 1)));
});

it('counts no change of mind on zeros that were taken back', async () => {
  const session = await runOf(ID, { preset: 'slow predictions', stages: 60 });
  const { conjectures, opponent, mindChanges } = reportOf(session);
  const indices = [...conjectures].map(({ index }) => index);
  expect([...opponent].length).toBeGreaterThan(indices.length);
  expect(mindChanges).toBe(indices.filter((index, i) => i > 0 && index !== indices[i - 1]).length);
});
