import { expect, it } from 'vitest';
import { automata } from '../../support/measures';
import { dataOf, findingsOf, forAll, namesOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'measure-corollaries';

it('builds a real that describes itself, on which N changes its mind as often as is claimed', () =>
  forAll(automata(3), async (opponent) => {
    const session = await runOf(ID, { opponent: opponent.source, stages: 30 });
    const real = dataOf(session);
    expect(valuesOf(session, real.indexOf(1), real.length)).toEqual(real);
    const guesses = real.map((_, i) => opponent.on(real.slice(0, i + 1))).slice(real.indexOf(1));
    const changes = guesses.filter((e, i) => i > 0 && e !== guesses[i - 1]).length;
    expect(changes).toBeGreaterThanOrEqual(stepsOf(session, 'extend').at(-1)?.changes ?? 0);
    const search = stepsOf(session, 'search').find(({ stage }) => stage === 29);
    if (!search) return;
    const zeros = Array(search.k).fill(0);
    for (const turn of [[], [1]]) expect(opponent.on([...real, ...turn, ...zeros])).toBe(guesses.at(-1));
  }));

it.each([
  ['tries both', 'rising', expect.toSatisfy((changes) => changes >= 10)],
  ['ends in zeros', 'rising', 60],
  ['self-describing', 'stuck', 0],
])('puts "%s" in the case %s', async (opponent, course, changes) => {
  const session = await runOf(ID, { opponent });
  expect(findingsOf(session).case.course).toBe(course);
  expect(stepsOf(session, 'extend').length).toEqual(changes);
  if (course === 'stuck') expect(stepsOf(session, 'search').at(-1).k).toBe(60);
});

it.each([
  ['1(1)*', ['atom 1(1)*']],
  ['01(0)*', ['atom 1(0)*', 'atom 01(0)*']],
  ['001(1)*', ['atom 1(0)*', 'atom 001(0)*', 'atom 001(1)*']],
])('settles on %s once the approximation does', async (text, names) => {
  expect([...new Set(namesOf(await runOf(ID, { preset: 'one query', text })))]).toEqual(names);
});
