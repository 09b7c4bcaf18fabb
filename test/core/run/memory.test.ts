import { expect, it, vi } from 'vitest';

// As in a browser, where the heap cannot be read.
const builtins = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
await import('../../../src/core/memory');
builtins.mockRestore();
const { findingsOf, runOf } = await import('../../support/runs');

const MB = 2 ** 20;

const hoarding = (items) =>
  `def start():\n    return []\ndef step(state, datum):\n    state.append([0] * ${items})\n    return state, finite([1])`;

it('books what a learner keeps in its state, and not what it throws away', async () => {
  const kept = await runOf('try-language-learner', { opponent: hoarding(10_000), stages: 500 });
  expect(kept.weight).toSatisfy((bytes) => bytes > 25 * MB && bytes < 45 * MB);
  const dropped = hoarding(10_000).replace('return state,', 'return [],');
  expect((await runOf('try-language-learner', { opponent: dropped, stages: 500 })).weight).toBeLessThan(MB);
});

it('books what paused programs keep', async () => {
  const shelf = 'def main(x):\n    big = [0] * 100000\n    while True:\n        pass';
  const opponent = 'def learner(data):\n    phi(0, len(data), 200000)\n    return finite([1])';
  const session = await runOf('try-language-learner', { shelf, opponent, stages: 40 });
  expect(session.weight).toSatisfy((bytes) => bytes > 30 * MB && bytes < 40 * MB);
});

it('stops a run whose books are full, with its trace and its verdicts', async () => {
  const session = await runOf('gold-confident', { stages: 100 });
  session.run.machine.memory.book(700 * MB);
  session.finish(200);
  expect([session.state, session.run.stage]).toEqual(['limit', 100]);
  expect(session.note).toContain('700 MB of memory');
  expect(findingsOf(session).partial.status).toBe('holds');
});

it('gives no verdict for what the judge had no memory to read, and reads it at the next look', async () => {
  const session = await runOf('try-function-learner', { stages: 50 });
  const look = session.look();
  look.observer.machine.memory.book(201 * MB);
  const consistency = (at) => session.run.findings(at, 'all').find(({ title }) => title === 'consistent');
  expect(consistency(look)).toMatchObject({ status: 'unknown', text: expect.stringContaining('memory') });
  expect(consistency(session.look()).status).toBe('holds');
});
