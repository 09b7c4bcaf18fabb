import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { button, choose, expect, narration, open, test, write } from './fixtures';

test('the command serves the app, and an entry is picked from the gallery', async ({ page }) => {
  const server = spawn(process.execPath, ['dist/cli/limitlab.js', '--port', '0']);
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    await page.getByRole('searchbox').fill('gao 32 markers');
    await page.getByRole('link', { name: /Markers that count/ }).click();
    await expect(narration(page)).toContainText('Setting');
  } finally {
    server.kill();
  }
});

test('the first page needs at most 200 KB of gzipped script, and no entry or editor', async ({
  page,
  site,
}) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(site, { waitUntil: 'networkidle' });
  await expect(page.locator('.card svg path').first()).toBeAttached();
  const bodies = await Promise.all(scripts);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(200_000);
  expect(bodies.join()).not.toMatch(/cm-editor|canonical index/);
});

test('the main loop fits 1280×720, and hovering a hypothesis lights it in every chart', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/gold-confident?at=36`);
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([1280, 720]);
  await page.locator('.large text[data-index="6"]').first().hover();
  await expect(page.locator('.small-charts [data-index="0"]').first()).toHaveCSS('opacity', '0.2');
  await expect(page.locator('.small-charts [data-index="6"]').first()).toHaveCSS('opacity', '1');
  await page.locator('.large text[data-index="6"]').first().click();
  await expect(page.getByLabel('Inspector', { exact: true })).toContainText('0, 1, 2, 3, 4, 5, 6, 7');
});

test('the timeline has events on it, scrubs, and plays at a chosen speed', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=0.0`);
  await expect(page.locator('.scrubber path')).toHaveAttribute('d', /M\d+/);
  await page.getByLabel('Timeline').fill('65');
  await expect(narration(page)).toContainText('Stage 65');
  await page.getByLabel('Speed').selectOption('1000');
  await button(page, 'Play').click();
  await expect(narration(page)).toContainText(/Stage \d{3}/);
  await button(page, 'Pause').click();
});

test('a written opponent gets inline errors, and a half-typed one survives a reload', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/bc-not-confident-tree?at=9`);
  await button(page, 'Set-up').click();
  await write(page, 'Learner N', 'def learner(data):\n    return 1');
  await expect(narration(page)).toContainText('4 leaves live on');
  await page.keyboard.type(' / 2');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('/');
  await expect(narration(page)).toContainText('4 leaves live on');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('line 2, column 14');
  await button(page, 'Mend it').click();
  await expect(page.getByRole('textbox', { name: 'Learner N' })).toContainText('return 1 / 2');
});

test('undo in the editor leaves the caret at the change', async ({ page, site }) => {
  await open(page, `${site}#/bc-not-confident-tree?preset=a-constant-guess&at=0.0`);
  await button(page, 'Set-up').click();
  const editor = page.getByRole('textbox', { name: 'Learner N' });
  await editor.click();
  for (const key of ['ControlOrMeta+End', '3', 'ControlOrMeta+z', '0']) await page.keyboard.press(key);
  await expect(editor).toHaveText(/^def.*return 20$/);
});

for (const [what, body, message] of [
  ['an endless loop', 'while True: pass', /still searching.*budget of 50,000,000/],
  ['endless recursion', 'return learner(data)', /recursion is too deep/],
  [
    'a number that squares itself',
    'n = 2\n    while True: n = n * n',
    /still searching|at most 1,000,000 bits/,
  ],
])
  test(`${what} stops at a budget, with the trace so far`, async ({ page, site }) => {
    await open(page, `${site}#/bc-not-confident-tree?at=3`);
    await button(page, 'Set-up').click();
    await write(page, 'Learner N', `def learner(data):\n    if len(data) < 10: return 1\n    ${body}`);
    await expect(page.locator('.status')).toContainText(message);
    await expect(narration(page)).toContainText('Stage 3');
    if (what !== 'an endless loop') return;
    await button(page, 'Give it more').click();
    await expect(page.locator('.status')).toContainText('100,000,000');
  });

test('a long run can be stopped', async ({ page, site }) => {
  await open(page, `${site}#/bc-not-confident-markers?stages=9000000&at=0.0`);
  await button(page, /^Stop/).click();
  await expect(button(page, 'Run ten times as far')).toBeEnabled();
});

test('a copied link opens the same state in another browser', async ({ page, site, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${site}#/gold-confident?at=4`);
  await page.getByLabel('Next datum').fill('77 77');
  await page.keyboard.press('Enter');
  await expect(narration(page)).toContainText('Stage 6');
  await button(page, /^Show large: Index/).click();
  await choose(page, 'Share', 'Copy link');
  const other = await browser.newPage({ viewport: page.viewportSize(), serviceWorkers: 'block' });
  await open(other, await page.evaluate(() => navigator.clipboard.readText()));
  for (const part of ['.narration', '.tape', '.large figcaption', '.findings'])
    await expect(other.locator(part)).toHaveText(await page.locator(part).textContent());
  await other.close();
});

test('a second link in the same tab opens, and a damaged or unknown one says so', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=4`);
  for (const [fragment, message] of [
    ['#/gold-confident/v1-eNqrVipLzCl', 'damaged or cut off'],
    ['#/gold-conf', 'no entry “gold-conf”'],
    ['#/gold-confident?preset=the-ev', 'no preset'],
    ['#/tour/ten-min', 'no tour'],
  ]) {
    await page.goto(site + fragment);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.goto(`${site}#%252Fgold-confident%253Fat%253D9`);
  await expect(narration(page)).toContainText('Stage 9');
});

test('stepping replaces the address at rest, and navigating pushes it', async ({ page, site }) => {
  await page.clock.install();
  await open(page, `${site}#/gold-confident?at=0`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const length = await page.evaluate(() => history.length);
  for (let i = 0; i < 20; i++) await page.keyboard.press('Shift+ArrowRight');
  await expect(narration(page)).toContainText('Stage 20');
  expect(page.url()).toMatch(/at=0$/);
  await page.clock.resume();
  await expect(page).toHaveURL(/at=20$/);
  expect(await page.evaluate(() => history.length)).toBe(length);
  await page.getByLabel('Preset').selectOption('the evens');
  await expect(narration(page)).toContainText('Setting');
  await page.goBack();
  await expect(narration(page)).toContainText('Stage 20');
});
