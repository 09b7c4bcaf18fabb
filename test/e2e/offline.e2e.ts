import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serveSite } from '../tools/site.mjs';
import { button, choose, expect, narration, open, saved, test } from './fixtures';

test('an offline copy runs from a file, with its scenario, and can save another', async ({
  page,
  site,
  context,
}) => {
  await open(page, `${site}#/bc-not-confident-tree?at=8`);
  await button(page, 'Set-up').click();
  await page.getByRole('textbox', { name: 'Shelf' }).fill('0\n1\n2\n3\n# </script><script>alert(1)</script>');
  await choose(page, 'Share', 'Export');
  const first = await saved(page, button(page, 'Save offline copy'));
  await context.setOffline(true);
  await open(page, pathToFileURL(first.path).href);
  await expect(page.locator('.findings')).toContainText('№3 (x ↦ 3)');
  expect(
    await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Math', 'x')).length),
  ).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Limitlab' }).click();
  await page.getByRole('link', { name: 'Find out in ten minutes' }).click();
  await button(page, 'Next stop').click();
  await choose(page, 'Share', 'Export');
  const second = await saved(page, button(page, 'Save offline copy'));
  await page.goto('about:blank');
  await open(page, pathToFileURL(second.path).href);
  await expect(page.getByLabel('Tour', { exact: true })).toContainText('2/15');
});

test('an embedded entry steps inside its frame', async ({ page, site }) => {
  await page.goto(`${site}gallery.json`);
  await page.setContent(
    `<iframe src="${site}?embed#/gold-confident?at=3" width="1000" height="640"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await button(frame, 'Step forward').click();
  await expect(narration(frame)).toContainText('Stage 4');
  await expect(button(frame, 'Open in Limitlab')).toBeVisible();
  await expect(frame.getByRole('link', { name: 'Limitlab' })).toHaveCount(0);
});

/** Turns a copy of the site into another version, in which every script has a new name and the old ones are gone. */
function redeploy(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith('.js'));
  const renamed = (text) =>
    text.replace(/[\w.-]+\.js\b/g, (name) => (scripts.includes(name) ? `new-${name}` : name));
  for (const name of ['index.html', 'sw.js', ...scripts.map((script) => `assets/${script}`)]) {
    const text = renamed(readFileSync(`${folder}/${name}`, 'utf8'));
    writeFileSync(`${folder}/${name}`, text.replace(/(url:"index.html",revision:")/, '$1new'));
    renameSync(`${folder}/${name}`, `${folder}/${renamed(name)}`);
  }
  appendFileSync(`${folder}/index.html`, '<i id="second-version"></i>');
}

async function deployed() {
  const folder = test.info().outputPath('site');
  cpSync('dist', folder, { recursive: true });
  return { folder, site: await serveSite(folder, '/lab/') };
}

const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test('without a service worker, a tab goes on in the new version when a redeploy takes its files', async ({
  page,
}) => {
  const { folder, site } = await deployed();
  await open(page, `${site.url}#/gold-confident?at=4`);
  redeploy(folder);
  await page.goto(`${site.url}#/tell-tales?at=3`);
  await expect(page.locator('#second-version')).toBeAttached();
  await expect(narration(page)).toContainText('Stage 3');
  site.close();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site takes a new version without losing its state, and then works with the server gone', async ({
    page,
  }) => {
    const { folder, site } = await deployed();
    await open(page, `${site.url}#/gold-confident?at=4`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await page.getByLabel('Next datum').fill('99');
    await page.keyboard.press('Enter');
    await expect(narration(page)).toContainText('Stage 5');

    redeploy(folder);
    await lookForUpdate(page);
    await button(page, /new version/).click();
    await expect(page.locator('#second-version')).toBeAttached();
    await expect(page.locator('.tape .fresh')).toHaveText('99');

    site.close();
    await page.goto('about:blank');
    await open(page, `${site.url}#/smn-pad-fixpoint?at=4`);
    await button(page, 'Set-up').click();
    await expect(page.locator('.cm-editor').first()).toBeVisible();
    await choose(page, 'Share', 'Export');
    expect((await saved(page, button(page, 'Save offline copy'))).content.length).toBeGreaterThan(1e6);
  });

  test('a lecture goes on through a redeploy and a second tab', async ({ page, context }) => {
    const { folder, site } = await deployed();
    await open(page, `${site.url}#/gold-confident?at=4`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    redeploy(folder);
    await lookForUpdate(page);
    await expect(button(page, /new version/)).toBeVisible();
    const second = await context.newPage();
    // The browser may put off the change of workers while the old one is answering requests.
    await expect(async () => {
      await second.goto(site.url);
      await expect(second.locator('#second-version')).toBeAttached({ timeout: 5000 });
    }).toPass();
    await second.close();

    site.close();
    await page.goto(`${site.url}#/tour/learning-measures?stop=2`);
    await expect(page.getByLabel('Tour', { exact: true })).toContainText('2/');
    await expect(page.locator('.large .canvas svg')).toBeVisible();
    await page.keyboard.press('q');
    await button(page, 'Close').click();
    await expect(page.locator('#second-version')).toHaveCount(0);
    await button(page, /new version/).click();
    await expect(page.locator('#second-version')).toBeAttached();

    await page.goto('about:blank');
    await expect(async () => {
      const later = await context.newPage();
      await later.goto(site.url);
      const stores = await later.evaluate(() => caches.keys());
      await later.close();
      expect(stores).toHaveLength(1);
    }).toPass();
  });
});
