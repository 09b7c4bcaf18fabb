import AxeBuilder from '@axe-core/playwright';
import { button, choose, expect, narration, open, saved, test } from './fixtures';

const smallestText = (page) =>
  page.evaluate(() => {
    const shown = [...document.querySelectorAll('main *')].filter(
      (element) =>
        element.checkVisibility() &&
        !element.closest('.katex') &&
        [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
    );
    return Math.min(...shown.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  });

for (const [width, height, least] of [
  [1280, 720, 15],
  [800, 600, 12.5],
])
  test(`presenting at ${width}×${height} enlarges all text, hides the set-up and follows a clicker`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, `${site}#/gold-confident?at=20`);
    await page.keyboard.press('p');
    await expect(button(page, 'Set-up')).toBeHidden();
    await page.keyboard.press('PageDown');
    await expect(narration(page)).toContainText('Stage 25');
    await page.keyboard.press('PageUp');
    await expect(narration(page)).not.toContainText('Stage 25');
    for (const link of [
      'gold-confident?at=36',
      'bc-not-confident-tree?at=8',
      'bc-not-confident-markers?at=16',
      'tour/a-taste?stop=6',
    ]) {
      await open(page, `${site}#/${link}`);
      await expect.poll(() => smallestText(page)).toBeGreaterThanOrEqual(least);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);
    }
    await page.keyboard.press('2');
    await page.keyboard.press('f');
    await expect
      .poll(async () => (await page.locator('.large .canvas svg').boundingBox()).width)
      .toBeGreaterThan(width * 0.9);
  });

test('? lists the keys, Q shows a QR code, and a term is defined on focus', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=12`);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Hide the next conjecture');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('q');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(`${site}#/gold-confident?at=12`);
  await page.keyboard.press('Escape');
  await page.locator('.statement .term').first().focus();
  await expect(page.getByRole('tooltip')).toContainText('on every text whatever');
});

test('a clicker walks a tour, and a question takes one more press', async ({ page, site }) => {
  await open(page, `${site}#/tour/a-taste?stop=2`);
  await page.keyboard.press('PageDown');
  await expect(narration(page)).toContainText('What comes next');
  await page.keyboard.press('PageDown');
  await expect(narration(page)).toContainText('is new, so conjecture');
  for (let stop = 4; stop <= 11; stop++) {
    await page.keyboard.press('PageDown');
    await expect(page.getByLabel('Tour', { exact: true })).toContainText(`${stop}/12`);
  }
  await expect(narration(page)).toContainText('Stage 200');
});

test('a draft survives a and opens again from its file', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=5`);
  await page.keyboard.press('a');
  await choose(page, 'Tour', 'Your tour');
  await page.getByLabel('Note for stop 1').fill('LearnerState $x^2$');
  await page.reload();
  await choose(page, 'Tour', 'Your tour');
  const { path } = await saved(page, button(page, 'Save as a file'));
  await page.goto(site);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles(path);
  await expect(narration(page)).toContainText('Stage 5');
  await expect(page.locator('.guide .katex')).toBeVisible();
});

for (const [state, sabotage] of [
  ['full', () => void (Storage.prototype.setItem = () => JSON.parse('{'))],
  ['blocked', () => void Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('{') })],
])
  test(`${state} storage loses nothing on screen`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    await open(page, `${site}#/gold-confident?at=5`);
    await page.keyboard.press('a');
    await expect(page.locator('.notice')).toContainText('cannot store');
    await choose(page, 'Tour', 'Your tour');
    await expect(page.getByRole('dialog')).toContainText(', stage 5');
  });

test('charts, traces and scenarios export with their permalink', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=12`);
  await page.keyboard.press('x');
  const link = `${site}#/gold-confident?at=12`;
  for (const [format, start] of [
    ['SVG', '<?xml'],
    ['PNG', '\x89PNG'],
    ['TikZ', '% How often'],
    ['JSON', '{"construction"'],
  ]) {
    const text = (await saved(page, button(page, format).first())).content.toString('latin1');
    expect([text.startsWith(start), text.includes(link)]).toEqual([true, true]);
  }
  const png = (await saved(page, button(page, 'PNG').first())).content.toString('base64');
  expect(
    await page.evaluate(
      async (data) => (await createImageBitmap(await (await fetch(`data:;base64,${data}`)).blob())).width,
      png,
    ),
  ).toBe(2160);
  expect(String((await saved(page, button(page, 'CSV'))).content)).toContain(
    'stage,line,datum,index,name,sentence\n0,read,0',
  );
  expect(JSON.parse((await saved(page, button(page, 'Save scenario'))).content)).toEqual({
    limitlab: 1,
    entry: 'gold-confident',
    at: { stage: 12 },
  });
});

test('a handout has the whole proof and its link, and no controls', async ({ page, site }) => {
  await open(page, `${site}#/bc-not-confident-markers?at=16`);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.permalink')).toHaveText(`${site}#/bc-not-confident-markers?at=16`);
  await expect(page.locator('.transport')).toBeHidden();
  expect(
    await page.locator('.proof').evaluate((proof) => proof.scrollHeight - proof.clientHeight),
  ).toBeLessThan(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('nothing is wider than the screen, and taps do everything', async ({ page, site }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.goto(site);
    await page.getByRole('link', { name: 'Find out in ten minutes' }).tap();
    await button(page, 'Next stop').tap();
    await button(page, 'Step forward').tap();
    await expect(narration(page)).toContainText('Stage 3');
    await expect(button(page, 'Step forward')).toBeInViewport();
    await button(page, 'Set-up').tap();
    await button(page, 'twice').tap();
    await expect(page.locator('.tape .cells')).toHaveAccessibleName(/ending 1, 1, 3, 3$/);
    expect(await width()).toBe(390);
    await page.goto(site);
    await expect(page.locator('.card').first()).toBeVisible();
    expect(await width()).toBe(390);
  });
});

for (const colorScheme of ['light', 'dark'])
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    const expectAccessible = async (ready) => {
      await expect(page.locator(ready).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
      ).toEqual([]);
    };
    for (const [link, ready] of [
      ['?q=gao+32', '.card'],
      ['glossary', 'dl'],
      ['map', '.hasse svg'],
      ['exercises', '.card'],
      ['workbench', '.card svg'],
      ['tour/a-taste?stop=9', '.canvas svg'],
      ['gold-confident?at=36&inspect=6', '.inspector'],
    ]) {
      await page.goto(`${site}#/${link}`);
      await expectAccessible(ready);
    }
    await button(page, /^Show as a table: Conj/).click();
    await choose(page, 'Tour', 'Add stop');
    await button(page, 'Set-up').click();
    await expectAccessible('.cm-editor');
    await button(page, 'View').click();
    await expectAccessible('.menu [aria-pressed]');
    for (const [menu, item] of [
      ['Share', 'Export'],
      ['Tour', 'Your tour'],
      ['Share', 'Share, with a QR code'],
    ]) {
      await choose(page, menu, item);
      await expectAccessible('dialog h2');
      await button(page, 'Close').click();
    }
  });
