import fc from 'fast-check';
import { expect, it } from 'vitest';
import { onlyPath } from '../../../src/catalog/functions/bc-not-confident-tree/learner';
import { numberOfBits } from '../../../src/kit';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recordsOf,
  runOf,
  valuesOf,
} from '../../support/runs';

const ID = 'bc-not-confident-tree';
const E = 5;

function nodesOf(session) {
  const nodes = recordsOf(session, 'tree');
  for (const node of nodes) node.bits = node.parent < 0 ? '' : nodes[node.parent].bits + node.edge;
  return nodes;
}
const leavesOf = (session, depth) =>
  nodesOf(session).filter(({ bits, cut }) => bits.length === depth && cut === null);

/** The stages as the proof states them. */
function literally(v, stages) {
  let leaves = [''];
  for (let stage = 1; stage < stages; stage++) {
    const order = leaves
      .flatMap((leaf) => [`${leaf}0`, `${leaf}1`])
      .sort()
      .sort((a, b) => v(a) - v(b));
    leaves = order;
    for (const [m, leaf] of order.entries()) {
      if (!leaves.includes(leaf)) continue;
      const prefixes = [...leaf].map((_, n) => leaf.slice(0, n));
      const forks = prefixes.filter((prefix) =>
        ['0', '1'].every((bit) => leaves.some((other) => other.startsWith(prefix + bit))),
      );
      const fork = forks[v(leaf) + 1];
      if (fork !== undefined)
        leaves = leaves.filter((other) => order.indexOf(other) <= m || !other.startsWith(fork));
    }
  }
  return leaves.sort();
}

/** A learner that reads its guess off the first three bits, and is one higher at some lengths. */
const settling = fc.tuple(
  fc.array(fc.nat(2), { minLength: 8, maxLength: 8 }),
  fc.integer({ min: 2, max: 3 }),
);

it('prunes as the literal construction does, and leaves two paths with one recurring guess', () =>
  forAll(
    settling,
    async ([guesses, period]) => {
      const v = (bits) =>
        guesses[parseInt(bits.padEnd(3, '0').slice(0, 3), 2)] + (bits.length % period === 0 ? 0 : 1);
      const opponent = `def learner(data):
    path = data[${E + 1}:]
    a, b, c = (path + [0, 0])[:3]
    return [${guesses}][4 * a + 2 * b + c] + (len(path) % ${period} > 0)`;
      const session = await runOf(ID, { opponent, stages: 19 });
      const leaves = leavesOf(session, 18);
      expect(leaves.map(({ bits }) => bits).sort()).toEqual(literally(v, 19));
      expect(new Set(leaves.map(({ index }) => index)).size).toBeLessThan(leaves.length);
    },
    15,
  ));

it.each([
  ['a comb', 30, 5],
  ['a constant guess', 30, 8],
  ['falling guesses', 11, 32],
  ['falling guesses', 12, 16],
  ['falling guesses', 40, 4],
  ['one guess returns', 40, 4],
])('has the predicted width for "%s" at stage %i', async (preset, stage, width) => {
  expect(leavesOf(await runOf(ID, { preset, stages: stage + 1 }), stage)).toHaveLength(width);
});

it('finds the twins of the comb', async () => {
  const session = await runOf(ID);
  expect(leavesOf(session, 59).map(({ index }) => index)).toEqual([0, 1, 2, 3, 3]);
  expect(findingsOf(session).case).toMatchObject({ course: 'stuck', text: expect.stringContaining('⟦3⟧') });
});

it('stops clearly at its cap', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data): return 40', cap: '64' });
  expect(session).toMatchObject({ state: 'ended', message: expect.stringContaining('outgrown its cap') });
  expect(findingsOf(session).case.status).toBe('unknown');
  expect(
    leavesOf(await runOf(ID, { opponent: 'def learner(data): return 40', budget: 'rank' }), 59),
  ).toHaveLength(2);
});

it('has a real fixed point: W_e is the cut strings, and the opponent can read it', async () => {
  const session = await runOf(ID, {
    opponent: 'def learner(data):\n  return min(2, len(W(data.index(1), 100 ** (len(data) - 6))))',
    stages: 6,
  });
  const cut = nodesOf(session)
    .filter((node) => node.cut !== null)
    .map(({ bits }) => numberOfBits(bits));
  expect(membersOf(session, E, 63)).toEqual(cut.sort((a, b) => a - b));
  expect(leavesOf(session, 5).length).toBeGreaterThan(2);
});

it('has a BC learner that predicts a path from its last fork on', async () => {
  const session = await runOf(ID);
  const [f, { machine }] = [dataOf(session), session.look().observer];
  const guess = (bits) =>
    valuesOf(session, machine.claim(onlyPath(E, machine.empty.concat(f.slice(0, E + 1 + bits)))), 25, 5000);
  expect(guess(4)).toEqual(f.slice(0, 25));
  expect(guess(3)[E + 4]).toBeNull();
});

it.each([
  ['def learner(data):\n  while True: pass', 'searching', /N on 0, 0, 0, 0, 0, 1, 0 has not answered/],
  ['def learner(data):\n  return data[99]', 'failed', /N on 0, 0, 0, 0, 0, 1, 0: line 2: index 99/],
  ['def learner(data):\n  return [1]', 'failed', /returned \[1\], which is no index/],
  ['def learner(data):\n  return learner(data)', 'failed', /recursion is too deep/],
])('reports a bad opponent with its input: %j', async (opponent, state, message) => {
  const session = await runOf(ID, { opponent });
  expect([session.state, session.run.stage]).toEqual([state, 1]);
  expect(session.note).toMatch(message);
});

it('reads e off the text, and is right from the last fork on', async () => {
  // Past four bits, W_2 forbids two equal bits in a row.
  const shelf = 'a = {}\nb = {}\nc = 0 if x > 30 and x % 4 in (2, 3) else None';
  const session = await runOf(ID, { half: 'learner', shelf, text: '0, 0, 1, 1, 1, 1, (0, 1)*', stages: 30 });
  const [outputs, f] = [outputsOf(session), dataOf(session)];
  expect(outputs.map((e) => String(valuesOf(session, e, 30)) === String(f)).indexOf(true)).toBe(6);
  expect(findingsOf(session).BC.status).toBe('holds');
});

it('promises nothing on a path that is forbidden', async () => {
  const { BC } = findingsOf(await runOf(ID, { preset: 'the learner', target: '0, 1, (0, 1)*' }));
  expect([BC.status, BC.because]).toEqual(['unsettled', expect.any(String)]);
});
