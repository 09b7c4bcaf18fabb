import { describe, expect, it } from 'vitest';
import { loadEntry } from '../../src/catalog';
import { allExercises, loadExercise, markAnswer } from '../../src/catalog/exercises';
import { presetOf, presetValues } from '../../src/core/run/scenario';
import { Session } from '../../src/core/run/session';
import { expectWellSet } from '../support/prose';
import { ATTEMPTS } from './exercise-attempts';

const exercises = await allExercises();

it('gives each exercise its own id', () => {
  expect(new Set(exercises.map(({ id }) => id)).size).toBe(exercises.length);
});

it.each(exercises.filter(({ answer }) => answer.placeholder))(
  'makes fresh instances of $id',
  async ({ id }) => {
    const answers = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const { task, model, start } = await loadExercise(`${id}/${seed}`);
      [task, model.why].forEach(expectWellSet);
      expect((await loadExercise(`${id}/${seed}`)).start).toEqual(start);
      // The model answer comes from a formula, and the mark from a run.
      expect.soft(await markAnswer(`${id}/${seed}`, model.answer), task).toMatchObject({ passed: true });
      const other = [...answers].find((answer) => answer !== model.answer);
      if (other) expect((await markAnswer(`${id}/${seed}`, other)).passed).toBe(false);
      answers.add(model.answer);
    }
    expect(answers.size).toBeGreaterThan(2);
  },
);

describe.each(exercises)('$id', ({ id, task, hint, start, answer, model }) => {
  it('passes its model answer, and does not call that a proof', async () => {
    const { passed, text } = await markAnswer(id, model.answer);
    expect([passed, text]).toEqual([true, expect.stringMatching(/this run|these \d+ runs/)]);
    [task, hint, model.why].forEach(expectWellSet);
  });

  it('answers a wrong attempt with a run that shows why', async () => {
    const entry = await loadEntry(start.entry);
    const initial = { ...presetValues(entry, presetOf(entry, start.preset)), ...start.values };
    const wrong = answer.key
      ? initial[answer.key]
      : /^\d+$/.test(model.answer)
        ? '987'
        : answer.placeholder.split(' or ')[0];
    const { passed, text, spot } = await markAnswer(id, wrong);
    expect(passed).toBe(false);
    expectWellSet(text);
    expect(text).not.toContain('⟦');
    expect(
      new Session(await loadEntry(spot.entry), spot).finish(spot.at.stage + 1).run.length,
    ).toBeGreaterThan(0);
  });

  const spelled = (attempt) => {
    if (!Array.isArray(attempt)) return attempt;
    expect(model.answer).toContain(attempt[0]);
    return model.answer.replace(...attempt);
  };

  it('accepts other right answers, and says what is wrong with cheats and near misses', async () => {
    const { right, wrong } = ATTEMPTS[id];
    for (const attempt of right.map(spelled))
      expect.soft(await markAnswer(id, attempt), attempt).toMatchObject({ passed: true });
    for (const [attempt, reason] of wrong) {
      const { passed, text } = await markAnswer(id, spelled(attempt));
      expect.soft([passed, text], String(attempt)).toEqual([false, expect.stringContaining(reason)]);
      expectWellSet(text);
    }
  });

  it('says so when it cannot read an answer', async () => {
    expect(await markAnswer(id, '(((')).toMatchObject({
      passed: false,
      text: expect.stringContaining('cannot be read'),
    });
  });
});
