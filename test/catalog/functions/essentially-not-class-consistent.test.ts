import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  arithmeticOpponent,
  endsRight,
  largestGuess,
  literalEscapes,
  padded,
  recurringNames,
  writtenBy,
} from '../../support/collisions';
import { dataOf, findingsOf, forAll, namesOf, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'essentially-not-class-consistent';

it('learns a target with at most one flaw, and is consistent from some point on', () =>
  forAll(
    fc.tuple(fc.constantFrom('none', 'hole', 'wrong'), fc.nat(9), fc.integer({ min: 1, max: 25 })),
    async ([flaw, y, pace]) => {
      const domain = `${flaw === 'hole' ? `N - {${y}}` : 'N'}, pace ${pace}`;
      const session = await runOf(ID, { domain, wrong: flaw === 'wrong' ? `{${y}}` : '{}', stages: 80 });
      const outputs = outputsOf(session);
      expect(recurringNames(session)).toEqual([flaw === 'none' ? 'E' : `E with ${y + 10} at ${y + 1}`]);
      for (const e of new Set(outputs.slice(-10))) expect(valuesOf(session, e, 80)).toEqual(dataOf(session));
    },
  ));

it('is inconsistent while a slow place hides the hole', async () => {
  const session = await runOf(ID);
  expect(
    outputsOf(session)
      .slice(4, 9)
      .map((e) => valuesOf(session, e)[4]),
  ).toEqual([null, null, null, 13, 13]);
});

it.each([
  ['as printed', 'E with 12 at 3', null],
  ['wrong value, unnoticed', 'E', 14],
])('settles on a wrong guess in "%s"', async (preset, name, value) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(new Set(namesOf(session).slice(10))).toEqual(new Set([name]));
  expect([valuesOf(session, outputsOf(session).at(-1))[4], dataOf(session)[4]]).toEqual([value, 13]);
  expect(findingsOf(session).partial.status).toBe('unsettled');
});

it('writes the description one place behind the text, with a hole at the collision', () =>
  forAll(arithmeticOpponent, async ({ source, guess }) => {
    const session = await runOf(ID, { half: 'adversary', opponent: source, stages: 20 });
    const { text, pair } = literalEscapes(guess, 3, 0, largestGuess(guess), 20);
    expect(writtenBy(session, 'e').slice(0, 19)).toEqual(
      (pair ? padded([...text, null], 20) : text).slice(1),
    );
  }));

it('refuses wrong places that are given by a program', async () => {
  await expect(runOf(ID, { wrong: 'def main(x):\n    return 0' })).rejects.toThrow(/\bwrong\b/i);
});

it('reads wrong places that are given by a periodic condition', async () => {
  const { wrong } = (await runOf(ID, { wrong: 'x % 7 == 1', stages: 1 })).values;
  expect([wrong.pattern, wrong.exceptions]).toEqual([[false, true, false, false, false, false, false], []]);
});

it('sees that every late guess contradicts a second flaw', async () => {
  const session = await runOf(ID, { domain: 'N', wrong: '{3, 40}', stages: 300 });
  for (const e of new Set(outputsOf(session).slice(41)))
    expect(valuesOf(session, e, 42)[41]).not.toBe(dataOf(session)[41]);
  const findings = findingsOf(session);
  for (const title of ['partial', 'essentially consistent'])
    expect(findings[title]).toMatchObject({ status: 'unsettled', because: expect.any(String) });
});

it('waits for a slow place, says how long, and then holds', async () => {
  const domain = 'N - {3}, 1 at 5000';
  const waiting = findingsOf(await runOf(ID, { domain, stages: 200 })).partial;
  expect(waiting.status).toBe('unknown');
  for (const stages of [waiting.until, 1200]) {
    const session = await runOf(ID, { domain, stages });
    expect(endsRight(session)).toBe(true);
    const findings = findingsOf(session);
    expect([findings.partial.status, findings['essentially consistent'].status]).toEqual(['holds', 'holds']);
  }
});
