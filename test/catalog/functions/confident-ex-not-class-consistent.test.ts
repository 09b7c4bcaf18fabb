import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  arithmeticOpponent,
  endsRight,
  literalEscapes,
  ownIndexOf,
  padded,
  writtenBy,
} from '../../support/collisions';
import { dataOf, findingsOf, forAll, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'confident-ex-not-class-consistent';

it('proof 1 builds functions whose least value is their index', async () => {
  const cases = new Set();
  await forAll(arithmeticOpponent, async ({ source, guess }) => {
    const session = await runOf(ID, { opponent: source, stages: 30 });
    const [a, b, i] = ['a', 'b', 'i'].map((name) => ownIndexOf(session, name));
    const { text, pair } = literalEscapes(guess, i, i, (written) => i + written.length, 30);
    cases.add(Boolean(pair));
    if (!pair) return expect([writtenBy(session, 'i'), Math.min(...text)]).toEqual([text, i]);
    const [f, g] = [writtenBy(session, 'a'), writtenBy(session, 'b')];
    expect([f, g]).toEqual([padded([...text, pair[0]], 30, a), padded([...text, pair[1]], 30, b)]);
    expect([Math.min(...f), Math.min(...g), outputsOf(session).at(-1)]).toEqual([a, b, a]);
  });
  expect(cases.size).toBe(2);
});

it('proof 2 builds a member of L, which its learner learns', () =>
  forAll(
    fc.tuple(arithmeticOpponent, fc.constantFrom('', 'zeros = 0')),
    async ([{ source, guess }, shelf]) => {
      const session = await runOf(ID, { proof: 'first zero', opponent: source, shelf, stages: 30 });
      const { text, pair } = literalEscapes(guess, 1, 1, (written) => written.length, 30);
      expect(dataOf(session)).toEqual(pair ? padded([...text, pair[0]], 30) : text);
      expect(valuesOf(session, outputsOf(session).at(-1), 30)).toEqual(dataOf(session));
    },
  ));

it.each(['least value', 'first zero'])('the learner of "%s" converges on any text', (proof) =>
  forAll(fc.tuple(fc.array(fc.nat(6)), fc.array(fc.nat(6), { minLength: 1 })), async ([opening, cycle]) => {
    const text = [...opening, `(${cycle})*`].join(',');
    const outputs = outputsOf(await runOf(ID, { proof, half: 'learner', text, stages: 60 }));
    expect(new Set(outputs.slice(opening.length + cycle.length)).size).toBe(1);
  }),
);

// No run shows that a program gives no smaller value, so the first target is not known to be in the class.
it.each([
  ['the least value', 'unsettled'],
  ['the first zero', 'refuted'],
])('"%s" is learnt, but not consistently', async (preset, status) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(endsRight(session)).toBe(true);
  expect(valuesOf(session, outputsOf(session)[2], 3)).not.toEqual(dataOf(session).slice(0, 3));
  const findings = findingsOf(session);
  expect([findings.Ex.status, findings['class consistent'].status]).toEqual(['holds', status]);
});

it('the learner of proof 2 keeps the table up to the first zero, whatever follows', () =>
  forAll(
    fc.tuple(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }), fc.nat(6)),
    async ([opening, y]) => {
      const text = [...opening, 0, y, 5].join();
      const session = await runOf(ID, { proof: 'first zero', half: 'learner', text });
      expect(valuesOf(session, outputsOf(session).at(-1), 8)).toEqual(padded(opening, 8));
    },
  ));
