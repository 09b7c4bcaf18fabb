// The header's menus, and motion.
import { button, choose, expect, narration, open, test } from './fixtures';

test('a menu works by keys, and closes on Esc, Tab and a click outside', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=12&inspect=0`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'View').click();
  await press('ArrowDown', 'Space');
  await expect(button(page, 'Side charts')).toHaveAttribute('aria-pressed', 'false');
  await press('ArrowUp');
  await expect(button(page, 'Keys')).toBeFocused();
  await press('Escape');
  await expect(button(page, 'Keys')).toBeHidden();
  await expect(button(page, 'View')).toBeFocused();
  // The keys went to the menu alone.
  await expect(page).toHaveURL(/at=12&inspect=0&hide=side$/);
  await press('Enter', 'End', 'Tab');
  await expect(button(page, 'Keys')).toBeHidden();
  await button(page, 'Share').click();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(button(page, 'Export')).toBeHidden();
  await choose(page, 'Share', 'Export');
  await button(page, 'Close').click();
  await expect(button(page, 'Share')).toBeFocused();
});

test('every menu fits a phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, `${site}#/gold-confident?at=12`);
  for (const menu of ['Share', 'Tour', 'View']) {
    await button(page, menu).click();
    await expect(page.locator('.menu .items:visible')).toBeInViewport({ ratio: 1 });
  }
});

/** Returns a function that tells which animations have begun since it was last called, once all is at rest. */
async function watchMotion(page, reducedMotion) {
  await page.emulateMedia({ reducedMotion });
  await page.addInitScript(() => {
    window.begun = [];
    addEventListener('animationstart', ({ animationName }) => window.begun.push(animationName));
  });
  return async () => {
    await expect(page.locator('.charts.still, .canvas > svg > [class]')).toHaveCount(0);
    return page.evaluate(() => [...new Set(window.begun.splice(0))]);
  };
}

test('a step moves the marks, while loading, scrubbing, a held key and fast play do not', async ({
  page,
  site,
}) => {
  const begun = await watchMotion(page, 'no-preference');
  const reaches = (stage) => expect(narration(page)).toContainText(`Stage ${stage}.`);
  await open(page, `${site}#/bc-not-confident-tree?at=4`);
  await reaches(4);
  expect(await begun()).toEqual([]);
  await page.keyboard.press('Shift+ArrowRight');
  await reaches(5);
  expect(await begun()).toEqual(expect.arrayContaining(['bends', 'shifts', 'pops', 'falls']));
  await page.getByLabel('Timeline').fill('6');
  await reaches(6);
  expect(await begun()).toEqual([]);
  await page.locator('body').dispatchEvent('keydown', { key: 'ArrowRight', shiftKey: true, repeat: true });
  await reaches(7);
  expect(await begun()).toEqual([]);
  await page.getByLabel('Speed').selectOption('10');
  await button(page, 'Play').click();
  await expect(narration(page)).toContainText(/Stage \d\d/);
  await button(page, 'Pause').click();
  expect(await begun()).toEqual([]);
});

test('nothing moves under reduced motion', async ({ page, site }) => {
  const begun = await watchMotion(page, 'reduce');
  await open(page, `${site}#/bc-not-confident-tree?at=4`);
  await expect(narration(page)).toContainText('Stage 4.');
  await begun();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(narration(page)).toContainText('Stage 5.');
  expect(await begun()).toEqual([]);
});
