import { describe, expect, it } from 'vitest';
import { allEntries } from '../../../src/catalog/all';
import { gameOf } from '../../../src/core/run/entry';
import { frameOf } from '../../../src/core/run/frame';
import { dataOf, runOf, stepsOf } from '../../support/runs';

/** Answers the run's questions as the page does, and looks at the run after each. */
async function play(id, values, answers) {
  const asked = [];
  let { opponent } = values;
  for (const answer of [...answers, undefined]) {
    const session = await runOf(id, { ...values, opponent, stages: 400 });
    const { question } = session.run;
    expect(session.state, session.message).not.toBe('failed');
    frameOf(session, session.run.length - 1);
    if (question) asked.push(question.text.replace(/^You answered \S+ /, ''));
    if (!question || !answer) return { session, asked };
    opponent += `\n${answer}`;
  }
}

const functions = (await allEntries()).filter(
  ({ id, topic }) => topic === 'functions' || ['non-union', 'teams', 'bc-not-ex'].includes(id),
);

it('leaves unplayable only the duel whose learner is a program inside φ', () => {
  const left = functions.filter(({ entry }) => entry.kind === 'duel' && !entry.playable);
  expect(left.map(({ id }) => id)).toEqual(['confident-not-essentially-consistent']);
});

describe.each(functions.filter(({ entry }) => entry.playable))('$id by hand', ({ id, entry }) => {
  const game = gameOf(entry);

  it.each(entry.presets)('asks for a conjecture from "$name"', async ({ name }) => {
    expect((await runOf(id, { preset: name, ...game })).run.question.key).toBe('opponent');
  });

  it('never asks the same twice', async () => {
    const { asked } = await play(id, game, ['0', '(1)*', '1', '(0)*', '(2)*', '0', '(3)*', '(4)*']);
    expect(asked.length).toBeGreaterThan(3);
    expect(new Set(asked).size).toBe(asked.length);
  });
});

it.each(functions.filter(({ id, entry }) => entry.playable && id !== 'ex-not-iterative'))(
  '$id goes as it does against a program that gives the same answers',
  async ({ id, entry }) => {
    const game = gameOf(entry);
    const { session } = await play(id, game, ['table 60 times']);
    const stages = session.run.stage;
    const [person, program] = await Promise.all(
      ['by hand\nstring by string\ntable 60 times', 'def learner(data):\n    return table(data)'].map(
        (opponent) => runOf(id, { ...game, opponent, stages }),
      ),
    );
    expect(person.run.length).toBeGreaterThan(1);
    expect(person.run.length).toBe(program.run.length);
    expect(dataOf(person)).toEqual(dataOf(program));
  },
);

describe('strings of one length', () => {
  const id = 'bc-not-confident-tree';

  it('get answers of their own', async () => {
    const { session, asked } = await play(id, { opponent: 'by hand\nstring by string' }, ['1', '0']);
    expect(asked.slice(0, 2).map((text) => /1, (\d) \(/.exec(text)[1])).toEqual(['0', '1']);
    expect(stepsOf(session, 'grow')).toMatchObject([{ depth: 1, least: 0 }]);
  });

  it('share one in a game whose moves go by datum', async () => {
    const session = await runOf(id, { opponent: 'by hand\n1 40 times', stages: 4 });
    expect(stepsOf(session, 'grow').map(({ least }) => least)).toEqual([1, 1, 1]);
  });

  it('are read alike in a game saved with CRLF and capitals', async () => {
    const session = await runOf(id, { opponent: 'By hand\r\nString by string\r\n1\r\n0\r\n' });
    expect(stepsOf(session, 'grow')).toMatchObject([{ depth: 1, least: 0 }]);
  });
});

it('refuses an iterative learner the table of the data', async () => {
  await expect(runOf('ex-not-iterative', { opponent: 'by hand\ntable' })).rejects.toThrow(/keeps no data/);
});
