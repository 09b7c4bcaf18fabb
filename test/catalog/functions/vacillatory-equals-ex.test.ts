import fc from 'fast-check';
import { expect, it } from 'vitest';
import { amalgamating } from '../../../src/catalog/functions/vacillatory-equals-ex/learner';
import { namesOnDataOf } from '../../support/replay-learner';
import { dataOf, findingsOf, forAll, namesOf, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'vacillatory-equals-ex';
const mixOf = (...members) => `mix of ${members.map((e) => `№${e}`).join(', ')}`;

/** A program for x % 3 that is silent at one place, and perhaps slowly wrong at another. */
const flawed = fc.record({ gap: fc.nat(8), lie: fc.option(fc.nat(8)), delay: fc.nat(100) });
const written = ({ gap, lie, delay }, k) => `p${k}:
    def main(x):
        while x == ${gap}:
            pass
        if x == ${lie ?? -1}:
            for _ in range(${delay}):
                pass
            return 7
        return x % 3`;

it('settles on the mix of just the guesses without a wrong value, which is the target', () =>
  forAll(fc.array(flawed, { minLength: 1, maxLength: 4 }), async (programs) => {
    const k = programs.length;
    const opponent = `def learner(data):\n    return min(len(data) - 1, ${k})`;
    const session = await runOf(ID, {
      shelf: programs.map(written).join('\n'),
      opponent,
      target: 'x % 3',
      stages: 50,
    });
    const honest = programs.flatMap(({ gap, lie }, e) => (lie === null || lie === gap ? [e] : []));
    expect(new Set(namesOf(session).slice(-15))).toEqual(new Set([mixOf(...honest, k)]));
    expect(valuesOf(session, outputsOf(session).at(-1))).toEqual(dataOf(session).slice(0, 20));
  }));

it('changes its mind once more when a late lie shows', async () => {
  const names = namesOf(await runOf(ID, { preset: 'a late lie' }));
  expect([names[30], names[90], names.at(-1)]).toEqual([
    mixOf(1, 2, 4, 5),
    mixOf(1, 2, 4, 5),
    mixOf(1, 4, 5),
  ]);
});

it('never settles under a learner that is only BC', async () => {
  const session = await runOf(ID, { preset: 'only BC' });
  expect(new Set(outputsOf(session)).size).toBe(60);
  expect(findingsOf(session)['N: Ex'].status).toBe('unsettled');
});

it('is the same as a function on learners', async () => {
  const session = await runOf(ID, { stages: 40 });
  expect(namesOnDataOf(session, amalgamating(session.values.opponent))).toEqual(namesOf(session));
});

const SAYS_0 = 'def learner(data):\n    return 0';
const SLOW = 'def main(x):\n    for _ in range(5000):\n        pass\n    return x % 3';

it.each([
  ['slip = x if x != 40 else 0', 'x', 200, ['unsettled', 'unsettled']],
  ['nowhere = {}', SLOW, 60, ['unsettled', 'unknown']],
  ['quick = x % 3', SLOW, 60, ['holds', 'holds']],
])('judges a constant M whose guess is %s', async (shelf, target, stages, statuses) => {
  const session = await runOf(ID, { opponent: SAYS_0, shelf, target, stages });
  const findings = Object.values(findingsOf(session));
  expect(findings.map(({ status }) => status)).toEqual(statuses);
  expect(Boolean(findings[1].because)).toBe(statuses[1] !== 'holds');
  const isRight = valuesOf(session, outputsOf(session).at(-1), 50).every((y, x) => y === dataOf(session)[x]);
  expect(isRight).toBe(statuses[1] === 'holds');
});

it('says when a survivor that is wrong beyond the data will have been struck out', async () => {
  const values = {
    opponent: 'def learner(data):\n    return min(len(data) - 1, 1)',
    shelf: 'slip = x if x != 150 else 0',
    target: 'x',
  };
  const waiting = findingsOf(await runOf(ID, { ...values, stages: 100 }))['N: Ex'];
  expect(waiting).toMatchObject({ status: 'unknown', until: 302 });
  const session = await runOf(ID, { ...values, stages: 302 });
  expect(findingsOf(session)['N: Ex'].status).toBe('holds');
  expect(stepsOf(session, 'strike')).toMatchObject([{ stage: 150, e: 0, x: 150 }]);
  expect(valuesOf(session, outputsOf(session).at(-1), 302)).toEqual(dataOf(session));
});
