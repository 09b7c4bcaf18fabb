// The built app in Chromium: opening links, scrubbing, stopping, exporting, and charts beside uPlot.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { allEntries } from '../../src/catalog/all';
import { launchOptions } from '../tools/browser.mjs';
import { serveSite } from '../tools/site.mjs';
import { drag, everyPreset, scrub, settled, spread, visit } from './scrubbing';
import { quantile, rounded, table, timed } from './timing';

/** In the page: uPlot redraws the first n of a million points, for n spread as the scrubber's stages are. */
function redrawWithUplot(times) {
  const xs = Array.from({ length: 1e6 }, (_, i) => i);
  const data = [xs, xs.map((i) => (i % 2 ? Math.floor((i * 2) / 3) : 0))];
  const plot = new uPlot(
    { width: 560, height: 340, scales: { x: { time: false } }, series: [{}, { stroke: 'black' }] },
    data,
    document.body,
  );
  return Array.from({ length: times }, (_, i) => {
    const start = performance.now();
    plot.batch(() => plot.setScale('x', { min: 0, max: Math.floor((((i + 1) * 0.618) % 1) * 1e6) }));
    return performance.now() - start;
  });
}

async function longRun(page, site) {
  await page.goto(`${site}#/gold-confident?preset=each-number-twice&chart=1&at=0.0`);
  await settled(page);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver(
      (list) =>
        (window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration))),
    ).observe({ type: 'longtask' });
  });
  const run = await timed(async () => {
    await page.getByLabel('Stage', { exact: true }).fill('999999');
    await page.keyboard.press('Enter');
    await page.getByText('Stage 999999.').waitFor({ timeout: 120_000 });
  });
  const longest = await page.evaluate('window.longest');
  const delays = await page.evaluate(scrub, 200);
  const rate = await page.evaluate(drag, 300);
  await page.getByRole('button', { name: 'Run ten times as far' }).click();
  const stop = await page.getByRole('button', { name: /^Stop/ }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('[aria-label="Run ten times as far"]'))
      await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
  return {
    'gold-confident, 1,000,000 stages on 0, 0, 1, 1, …': rounded(run.ms),
    "Longest task on the page's thread meanwhile": longest === 0 ? 'none over 50' : rounded(longest),
    'Scrubbing that run: worker, three charts, verdicts and painting': spread(delays),
    'Dragging its timeline': `${Math.round(rate)} steps shown in a second`,
    'Stop takes effect': rounded(stop),
  };
}

async function exports(page, site) {
  await page.goto(`${site}#/gold-confident?at=99999`);
  await page.getByText('Stage 99999.').waitFor();
  await page.keyboard.press('x');
  const times = [];
  for (const name of ['SVG', 'PNG', 'TikZ', 'CSV', 'JSON']) {
    const control = page.getByRole('button', { name, exact: true }).first();
    await control.waitFor();
    times.push(
      `${name} ${rounded((await timed(() => Promise.all([page.waitForEvent('download'), control.click()]))).ms)}`,
    );
  }
  return { 'Exporting a run of 100,000 stages': times.join(', ') };
}

/** Megabytes in use by the page and by its worker, after collecting garbage. */
async function heapsOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { sessionId } = await devtools.send('Target.attachToTarget', {
    targetId: targetInfos.find(({ type }) => type === 'worker').targetId,
  });
  const inWorker = (method) =>
    new Promise((resolve) => {
      devtools.once('Target.receivedMessageFromTarget', ({ message }) => resolve(JSON.parse(message).result));
      void devtools.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: 1, method }),
      });
    });
  const sizes = [];
  for (const ask of [(method) => devtools.send(method), inWorker]) {
    await ask('HeapProfiler.collectGarbage');
    sizes.push(Math.round((await ask('Runtime.getHeapUsage')).usedSize / 1e6));
  }
  await devtools.detach();
  return sizes.join(' + ');
}

async function everyEntry(page, site, only) {
  const entries = (await allEntries()).filter(({ id }) => only(id));
  await page.goto(site);
  const [opening, heaps] = [[], []];
  while (heaps.length < 3) {
    for (const { id, entry } of entries) {
      const { ms } = await timed(() => visit(page, entry, { entry: id, at: { stage: 0, line: 0 } }));
      if (heaps.length === 0) opening.push(ms);
      await settled(page);
    }
    heaps.push(await heapsOf(page));
  }
  return {
    "Opening an entry's link, to its first chart": spread(opening),
    'Heap of page + worker in MB, after each of three visits to every entry': heaps.join(', '),
  };
}

/** The catalog's hungriest run, lengthened until it meets a limit. */
async function greedyRun(page, site) {
  await page.goto(`${site}#/all-re-partial?at=0.0`);
  const further = page.getByRole('button', { name: 'Run ten times as far' });
  for (await settled(page); await further.isEnabled(); await settled(page, 600_000)) {
    const total = await page.locator('.timeline .total').textContent();
    await further.click();
    await page.locator('.timeline .total', { hasNotText: new RegExp(`${total}$`) }).waitFor();
  }
  const [total, status] = await Promise.all(
    ['.timeline .total', '.status'].map((part) => page.textContent(part)),
  );
  return {
    'all-re-partial as far as it goes': `${total.replace('of ', '')} stages; heap ${await heapsOf(page)} MB; “${status}”`,
  };
}

/** Our side is the series chart alone: its view of the trace, its geometry, and its SVG in the document. */
async function besideUplot(page, site) {
  await build({ mode: 'series', configFile: 'vite.config.ts' });
  await page.goto(`${site}gallery.json`);
  await page.addScriptTag({ content: readFileSync('node_modules/uplot/dist/uPlot.iife.min.js', 'utf8') });
  await page.addScriptTag({ content: readFileSync('.cache/series/series.js', 'utf8') });
  const [theirs, ours] = [
    await page.evaluate(redrawWithUplot, 200),
    await page.evaluate('redrawSeries(200)'),
  ];
  const ratio = (quantile(theirs, 0.5) / quantile(ours, 0.5)).toFixed(1);
  return {
    'Redrawing a series of up to a million points': spread(ours),
    'The same in uPlot': `${spread(theirs)} (${ratio}×)`,
  };
}

export async function browser(only) {
  execSync('npm run build');
  const options = launchOptions();
  options.args.push('--js-flags=--max-old-space-size=1024');
  const [site, chrome] = [await serveSite('dist'), await chromium.launch(options)];
  const figures = {};
  for (const measure of [longRun, besideUplot, exports, everyEntry, everyPreset, greedyRun]) {
    const page = await chrome.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    Object.assign(figures, await measure(page, site.url, only));
    await page.close();
  }
  table(
    `In Chromium ${chrome.version()}, with a heap of 1 GB`,
    Object.entries(figures).map(([What, Milliseconds]) => ({ What, Milliseconds })),
  );
  await chrome.close();
  site.close();
}
