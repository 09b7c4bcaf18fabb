import fc from 'fast-check';
import { expect, it } from 'vitest';
import { triple } from '../../../src/catalog/languages/union-fails-in-own-numbering/learner';
import { upTo } from '../../../src/core/numbers';
import {
  channelOf,
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  recurringIn,
  runOf,
  stepsOf,
} from '../../support/runs';
import { scripted } from '../../support/set-learners';

const ID = 'union-fails-in-own-numbering';
const [D, E] = [0, 1];

it('leaves a learner that settles on the wrong one of the two sets', () =>
  forAll(fc.tuple(fc.array(fc.nat(1), { maxLength: 12 }), fc.nat(1)), async ([opening, last]) => {
    const code = (side) => triple(D, E, side);
    const session = await runOf(ID, { opponent: scripted(opening.map(code), [code(last)]), stages: 50 });
    const shown = dataOf(session).filter((x) => x >= 0);
    const short = membersOf(session, E, 60);
    expect(shown).toEqual(upTo(shown.length));
    // Settling on the long set leaves a text for the short one, and the other way round.
    if (last === 0) expect([short, dataOf(session).at(-1)]).toEqual([shown, -1]);
    else expect(shown.length).toBeGreaterThan(short.length + 30);
    expect(findingsOf(session).case.course).toBe('stuck');
  }));

it('makes both names recur against a learner that follows', async () => {
  const session = await runOf(ID, { stages: 200 });
  const recurring = [...channelOf(session, 'conjectures').recurring()];
  expect(recurring).toHaveLength(2);
  for (const index of recurring)
    expect(membersOf(session, index, 70)).toEqual(
      upTo(4)
        .map((x) => triple(D, E, x))
        .filter((x) => x < 70),
    );
});

it.each([0, 1])('has the learner of family %i keep one name', async (side) => {
  expect([...new Set(namesOf(await runOf(ID), `family ${side}`))]).toEqual([
    expect.stringContaining(`U⟨0,1,${side}⟩`),
  ]);
});

it('reports an answer that is outside the numbering', async () => {
  const session = await runOf(ID, { opponent: scripted([], [triple(D, E, 2)]) });
  expect([session.state, session.note]).toEqual([
    'failed',
    expect.stringContaining(`returned ${triple(D, E, 2)}`),
  ]);
});

it('gives M the whole triples, of which the tape shows the last parts', async () => {
  const opponent = `def learner(data):\n    return ${triple(D, E, 1)} if len(data) < 3 else None`;
  expect((await runOf(ID, { opponent })).note).toContain(
    `M on ${upTo(3)
      .map((x) => triple(D, E, x))
      .join(', ')} returned`,
  );
});

it('can be played with the two numbers that it announces', async () => {
  const [long, short] = [0, 1].map((side) => triple(D, E, side));
  const session = await runOf(ID, { opponent: `by hand\n${short}\n${long}\n${short}` });
  expect(findingsOf(session)).toMatchObject({
    names: { status: 'exact' },
    case: { status: 'early' },
  });
  expect(stepsOf(session, 'start')).toMatchObject([{ short, long }]);
  expect(stepsOf(session, 'short').map(({ arrived }) => arrived)).toEqual([true, true]);
  expect(session.run.question.free).toBe('a number');
});

it('does not call a learner stuck that has yet to see the fixed point grow', async () => {
  const opponent = `def learner(data):
    d, r = unpair(data[0])
    e, x = unpair(r)
    xs = [unpair(unpair(t)[1])[1] for t in data if t is not None]
    return pair(d, pair(e, 1 if all(phi(e, x, 100 * len(data)) is not None for x in xs) else 0))`;
  expect(findingsOf(await runOf(ID, { opponent, stages: 600 })).case.status).toBe('early');
});

it('shows a family’s learner the triples of its set', async () => {
  const session = await runOf(ID, { preset: 'one family alone' });
  expect(new Set(dataOf(session))).toEqual(new Set([-1, ...[0, 2, 3].map((x) => triple(D, E, x))]));
  expect(findingsOf(session).partial.status).toBe('holds');
  const members = [0, 2, 3].map((x) => triple(D, E, x));
  expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e, 150))).toEqual([members]);
});
