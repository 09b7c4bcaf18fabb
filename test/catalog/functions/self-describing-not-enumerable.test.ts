import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'self-describing-not-enumerable';

it('is self-describing, learnt, and one above member x at x + 1', () =>
  forAll(fc.tuple(fc.nat(9), fc.nat(9), fc.nat(9)), async ([a, b, c]) => {
    const family = `def main(i, x):\n    return (${a} * i + ${b} * x + ${c} * i * x) % 11`;
    const session = await runOf(ID, { family, stages: 20 });
    const [e, ...rest] = dataOf(session);
    expect(rest).toEqual(Array.from({ length: 19 }, (_, i) => ((a * i + (b + c * i) * (i + 1)) % 11) + 1));
    expect(valuesOf(session, e)).toEqual([e, ...rest]);
    expect(new Set(outputsOf(session))).toEqual(new Set([e]));
  }));

it('escapes members that copy it', async () => {
  const [, ...rest] = dataOf(await runOf(ID, { preset: 'copycats', stages: 8 }));
  expect(rest).toEqual([1, 2, 3, 1, 2, 3, 1]);
});

it('waits for ever where it is a member itself', async () => {
  const session = await runOf(ID, { preset: 'listed after all' });
  expect(dataOf(session)).toHaveLength(5);
  expect(findingsOf(session).diagonal.status).toBe('searching');
});

it('stops at a value too large to be a datum', async () => {
  const session = await runOf(ID, { family: '2 ** 60' });
  expect([session.state, session.message]).toEqual(['limit', expect.stringContaining('2⁵³')]);
});

it('waits out a slow member', async () => {
  const family = 'def main(i, x):\n    for _ in range(3000):\n        pass\n    return 7';
  expect(dataOf(await runOf(ID, { family })).slice(1, 4)).toEqual([8, 8, 8]);
});

it('tells a member that is undefined from one that is slow, and then claims no learning', async () => {
  const session = await runOf(ID, { family: 'def main(i, x):\n    return None if i == 30 else i' });
  expect([dataOf(session).length, stepsOf(session, 'wait').at(-1).i]).toEqual([31, 30]);
  const findings = findingsOf(session);
  expect([findings.diagonal.status, findings['it is learnt'].status]).toEqual(['unsettled', 'unsettled']);
});

it('learns the user’s target just if it describes itself', async () => {
  const [member, other] = await Promise.all(
    ['self, 4, (1, 2)*', '1, (2)*'].map((target) => runOf(ID, { preset: 'the learner', target })),
  );
  expect(dataOf(member).slice(0, 4)).toEqual([0, 4, 1, 2]);
  expect(valuesOf(member, outputsOf(member)[0])).toEqual(dataOf(member).slice(0, 20));
  expect(findingsOf(member)).toMatchObject({ confident: { status: 'holds' }, partial: { status: 'holds' } });
  expect(new Set(outputsOf(other))).toEqual(new Set([1]));
  expect(findingsOf(other).partial.status).not.toBe('holds');
});
