import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PairSearch } from '../../../src/catalog/functions/binary-rec-not-essentially-consistent/pairs';
import { Examiner } from '../../../src/core/learning/learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { immediateLearner } from '../../../src/catalog/functions/lib/self-describing';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'binary-rec-not-essentially-consistent';
const lanesOf = (session) =>
  recordsOf(session, 'cases')
    .sort((a, b) => a.stage - b.stage)
    .map(({ lane }) => lane.at(-1))
    .join('');

it('finds a pair for each guess and fork that a comparison of all strings finds', () =>
  forAll(fc.array(fc.nat(9), { minLength: 64, maxLength: 64 }), (guesses) => {
    const guessOn = (bits) => guesses[parseInt(`1${bits}`, 2)];
    const machine = machineWithShelf();
    const learner = immediateLearner('random', (data) => guessOn(data.items().join('')));
    const search = new PairSearch(new Examiner(learner, machine), machine.empty);
    const found = Array.from({ length: 62 }, () => attempt(search.next(), 1000)).filter(Boolean);
    for (const { guess, x, sides } of found)
      expect(sides.map((side) => [guessOn(side.items().join('')), side.at(x), side.prefix(x)])).toEqual(
        [0, 1].map((bit) => [guess, bit, sides[0].prefix(x)]),
      );
    const strings = Array.from({ length: 62 }, (_, k) => (k + 2).toString(2).slice(1));
    const forks = strings.flatMap((a) =>
      strings.flatMap((b) => {
        const x = [...a].findIndex((bit, i) => i < b.length && bit !== b[i]);
        return x >= 0 && guessOn(a) === guessOn(b) ? [`${guessOn(a)} ${a.slice(0, x)}`] : [];
      }),
    );
    expect(
      found.map(({ guess, x, sides }) => `${guess} ${sides[0].items().slice(0, x).join('')}`).sort(),
    ).toEqual([...new Set(forks)].sort());
  }));

it('makes a learner with total guesses contradict θ again and again', () =>
  forAll(
    fc.array(fc.nat(1), { minLength: 7, maxLength: 7 }),
    async (guesses) => {
      const opponent = `def learner(data):\n    return [${guesses}][(len(data) + 2 * sum(data)) % 7]`;
      const session = await runOf(ID, { opponent, stages: 30 });
      expect(lanesOf(session)).toBe('θ'.repeat(29));
      // Each stage's guess is the constant of that value, and the bits that the stage adds must include the other one.
      const { run } = session;
      outputsOf(session).forEach((guess, k) => {
        const [from, to] = [k, k + 1].map((stage) => run.tape.lengthAt(run.stepAt({ stage })));
        expect(dataOf(session).slice(from, to)).toContain(1 - guess);
      });
    },
    10,
  ));

it('passes through the three cases in turn', async () => {
  const session = await runOf(ID);
  expect(lanesOf(session)).toMatch(/^θ+ξ+ζ{100,}$/);
  expect(findingsOf(session).case.course).toBe('stuck');
});

it('follows pairs whose guess is undefined on the data', async () => {
  const session = await runOf(ID, { preset: 'undefined guesses' });
  expect(lanesOf(session)).toMatch(/^ζ*ξ{100,}$/);
  expect(valuesOf(session, outputsOf(session).at(-1), 20)).toContain(null);
  expect(findingsOf(session).case.course).toBe('rising');
});

it('takes the larger guess, so that a consistent learner never repeats itself', async () => {
  const guesses = outputsOf(await runOf(ID, { preset: 'a consistent learner' }));
  expect(new Set(guesses).size).toBe(guesses.length);
  // The child 0 keeps its parent's guess here, and the child 1 gets a smaller one that no other string has.
  const opponent = 'def learner(data):\n    return 2 ** 30 - sum(bit * 2 ** x for x, bit in enumerate(data))';
  expect(dataOf(await runOf(ID, { opponent, stages: 10 }))).toEqual(Array(10).fill(0));
});

it('returns to θ when a slow guess answers', async () => {
  expect(lanesOf(await runOf(ID, { preset: 'a slow guess' }))).toMatch(/ξ+θ+ξ+θ+ξ+θ/);
});

it('builds ξ and ζ on top of θ as it last stood', async () => {
  const session = await runOf(ID, { preset: 'a slow guess' });
  const { run } = session;
  let theta = '0';
  for (const [k, lane] of [...lanesOf(session)].entries()) {
    const path = run.tape.tail(run.stepAt({ stage: k + 1 }), Infinity).join('');
    expect(path.slice(0, theta.length)).toBe(theta);
    if (lane === 'θ') theta = path;
  }
});

it('leaves a guess that gives no bit to case 2', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data): return 0', shelf: '(2)*', stages: 20 });
  expect(lanesOf(session)).toBe('ξ'.repeat(19));
});

it('takes two children with one guess for a pair, however far up they are', async () => {
  const session = await runOf(ID, {
    opponent: 'def learner(data):\n    return table(data[:20])',
    stages: 2001,
  });
  expect(lanesOf(session)).toMatch(/^ζ{20}θ+$/);
  expect(findingsOf(session).case.course).toBe('rising');
});

it('gives θ a pair that only ξ has reached', async () => {
  const opponent = 'def learner(data):\n    return 2 if len(data) < 30 else 0';
  expect(lanesOf(await runOf(ID, { opponent, stages: 60 }))).toMatch(/^ξ+θ{20,}$/);
});

it('names no case at the start, nor while a slow guess is known to answer', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(5000): pass\n        return 0';
  const slow = await runOf(ID, { shelf, opponent: 'def learner(data): return 0' });
  expect([stepsOf(slow, 'contradict'), valuesOf(slow, 0, 1)]).toEqual([[], [0]]);
  for (const session of [await runOf(ID, { stages: 3 }), slow])
    expect(findingsOf(session).case.status).toBe('early');
});
