import { expect, it } from 'vitest';
import { boxedText, textWidth } from '../../src/charts/marks';
import { sceneOf } from '../../src/charts/scene';
import { tablesOf } from '../../src/charts/tabulate';
import { frameOf } from '../../src/core/run/frame';
import { runOf } from '../support/runs';

const ATOMS = 'rain sprinkler wet_grass slippery cloudy umbrella traffic accident late'.split(' ');

const chain = (atoms) =>
  atoms
    .slice(1)
    .map((atom, i) => `${atoms[i]} -> ${atom} : 0.${99 - i}`)
    .join('\n');

async function viewsOf(id, options) {
  const session = await runOf(id, options);
  return frameOf(session, session.run.length - 1).charts.map(({ view }) => view);
}

const labelsOf = (view, width = 520, height = 400, font = 14.7) =>
  sceneOf(view, width, height, font).marks.filter(({ kind }) => kind === 'text');

const wordsOf = (labels) => labels.map(({ text }) => text);

function overprinted(labels) {
  const boxes = labels.map(({ x, y, text, size, anchor }) => {
    const width = textWidth(text, size);
    const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
    return { text, left, right: left + width, top: y - size * 0.4, bottom: y + size * 0.4 };
  });
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap((a, i) => boxes.slice(0, i).flatMap((b) => (meet(a, b) ? [[a.text, b.text]] : [])));
}

it('wraps a label, or shrinks it, before it cuts it', () => {
  const set = (space) => boxedText([0, 0], 'seven long words', 10, space);
  expect(set([70, 30])).toMatchObject([{ text: 'seven long', size: 10 }, { text: 'words' }]);
  expect(wordsOf(set([70, 10]))).toEqual(['seven long words']);
  expect(set([30, 10])).toMatchObject([{ text: expect.stringMatching(/…$/), whole: 'seven long words' }]);
});

it('heads every column of the list of bodies, and prints no label over another', async () => {
  const views = await viewsOf('horn-from-entailment', { theory: chain(ATOMS), stages: 500 });
  expect(wordsOf(labelsOf(views[0]))).toEqual(expect.arrayContaining(ATOMS));
  for (const view of views)
    expect([...overprinted(labelsOf(view)), ...overprinted(labelsOf(view, 280, 190, 12.5))]).toEqual([]);
});

it('keeps the names under the bars of a theory apart', async () => {
  const views = await viewsOf('climb-the-levels', { theory: chain(ATOMS.slice(0, 8)), stages: 500 });
  const bars = views.find((view) => view.table?.head[0] === 'clause');
  expect([...overprinted(labelsOf(bars)), ...overprinted(labelsOf(bars, 280, 190, 12.5))]).toEqual([]);
});

it.each([7, 8, 10, 11, 25])('shows or counts each of %i layers, at every step', async (count) => {
  const atoms = Array.from({ length: count + 1 }, (_, i) => `p${i}`);
  const session = await runOf('cuts-decide-entailment', {
    theory: chain(atoms),
    query: `p0 -> p${count} : 0.5`,
    stages: 100,
  });
  for (let step = 0; step < session.run.length; step++) {
    const words = wordsOf(labelsOf(frameOf(session, step).charts[0].view));
    const layersIn = (label) =>
      /^0\.\d+$/.test(label) ? 1 : Number(/^(\d+) \w+ layers?$/.exec(label)?.[1] ?? 0);
    expect(words.reduce((sum, label) => sum + layersIn(label), 0)).toBe(count);
  }
});

it.each([
  ['cuts-decide-entailment', ['0.9', 'rain → wet', 'yes', 'wet']],
  ['find-valuation', ['1', '0', '1', '0.5? no']],
  ['one-learner-per-grid-level', ['1', 'none']],
  ['climb-the-levels', ['1', '0', expect.stringContaining('(a → b, 0.8)'), '0.275']],
  ['precision-escalation', ['12', '2', expect.stringContaining('0.35'), 'yes']],
  ['unsafe-separation', ['a → b', expect.any(String), expect.stringMatching(/\d/)]],
])('tabulates what the picture of %s shows', async (id, row) => {
  const [view] = await viewsOf(id, { stages: 100 });
  expect(tablesOf(view)[0].rows).toContainEqual(row);
});

it('lets a click on a cut leaf, or on a marker’s column, inspect its program', async () => {
  const session = await runOf('bc-not-confident-tree', { stages: 9 });
  const { view } = frameOf(session, session.run.length - 1).charts[0];
  const named = labelsOf(view).filter(({ text }) => text.includes(' = '));
  expect(view.nodes.some(({ state, label }) => state === 'cut' && label)).toBe(true);
  expect(named.map(({ index }) => index)).toEqual(named.map(({ text }) => parseInt(text)));
  const [cells] = await viewsOf('bc-not-confident-markers', { stages: 9 });
  expect(labelsOf(cells).find(({ text }) => text === 'φ₃').index).toBe(3);
});

it('has the workbench’s verdicts whole on a phone', async () => {
  const [board] = await viewsOf('try-language-learner', { stages: 25 });
  const labels = labelsOf(board, 370, 576, 12.8);
  for (const { says } of board.turns) expect(wordsOf(labels).join(' ')).toContain(says);
  expect(labels.every(({ y, size }) => y < 576 && size > 10)).toBe(true);
  expect(overprinted(labels)).toEqual([]);
});
