import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { svgOf } from '../../src/charts/export/svg';
import { texOf } from '../../src/charts/export/tex-text';
import { tikzOf } from '../../src/charts/export/tikz';
import { DARK, LIGHT } from '../../src/charts/palette';
import { sceneOf } from '../../src/charts/scene';
import { frameOf } from '../../src/core/run/frame';
import { runOf } from '../support/runs';

const CREDIT = { title: 'A chart', permalink: 'https://example.org/#/x?a=1&b=2' };
const NASTY = String.raw`</text><script>\input{/x} $&%#_^~ é 雪` + '\u0001';

async function sceneFor(id, chart, options) {
  const session = await runOf(id, options);
  return sceneOf(frameOf(session, session.run.length - 1).charts[chart].view, 600, 360, 14);
}

const labelled = (label) =>
  sceneOf({ kind: 'bars', axis: 'n', rows: [{ label, value: 1, paint: { tone: 'ink' } }] }, 2000, 200, 12);

it("keeps a user's words as text in SVG and TeX", () => {
  const svg = svgOf(labelled(NASTY), { ...CREDIT, title: NASTY });
  expect(svg).toContain('&lt;/text&gt;&lt;script&gt;');
  expect([svg.includes('<script'), svg.includes('\u0001'), svg.includes('var(')]).toEqual([
    false,
    false,
    false,
  ]);
  expect(svg).toContain('<desc>https://example.org/#/x?a=1&amp;b=2</desc>');
  expect(texOf(String.raw`\input{/x} 5% φ₁₂ 0^∞ é雪`)).toBe(
    String.raw`$\backslash$input$\{$/x$\}$ 5\% $\varphi$\textsubscript{12} 0\textsuperscript{$\infty$} \'{e}[U+96EA]`,
  );
  expect(tikzOf(labelled('x'), { title: 'a\n\\evil', permalink: 'b\r\\evil' })).not.toMatch(/^[^%]*evil/m);
});

it.each([LIGHT, DARK])('has colours that can be read as text', ({ paper, faint: _faint, ...tones }) => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) =>
        sum + weight * ((parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  for (const colour of Object.values(tones))
    expect(
      Math.max(luminance(colour) / luminance(paper), luminance(paper) / luminance(colour)),
    ).toBeGreaterThan(4.5);
});

describe.skipIf(spawnSync('kpsewhich', ['tikz.sty']).status !== 0)('pdflatex', () => {
  const dense = {
    width: 600,
    height: 360,
    marks: [
      {
        kind: 'dots',
        radius: 1,
        fill: 'ink',
        centres: Array.from({ length: 90_000 }, (_, i) => [i % 600, i / 250]),
      },
    ],
  };
  it.each([
    ['a long run', () => sceneFor('gold-confident', 1, { stages: 50_000 })],
    ['a grid', () => sceneFor('bc-not-confident-markers', 0, { stages: 30 })],
    ['a wide tree', () => sceneFor('bc-not-confident-tree', 0, { preset: 'one guess returns', stages: 47 })],
    ['90,000 dots', () => dense],
    ["a user's words", () => labelled(NASTY)],
  ])('compiles %s to one page', async (_, scene) => {
    const folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
    writeFileSync(join(folder, 'chart.tex'), tikzOf(await scene(), CREDIT));
    spawnSync('pdflatex', ['-halt-on-error', '-interaction=batchmode', 'chart'], { cwd: folder });
    expect(readFileSync(join(folder, 'chart.log'), 'utf8').slice(-1500)).toContain('chart.pdf (1 page');
    rmSync(folder, { recursive: true });
  });
});
