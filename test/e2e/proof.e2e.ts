import AxeBuilder from '@axe-core/playwright';
import { button, expect, narration, open, test } from './fixtures';

const dimmed = (page) => page.locator('.large .canvas [opacity]');

test('a clicker reaches the contradiction, and the address follows it', async ({ page, site }) => {
  await open(page, `${site}#/bc-not-confident-tree`);
  await expect(page.locator('.setting li').first()).toHaveAttribute('aria-current', 'step');
  for (let press = 0; press < 60; press++) await page.keyboard.press('PageDown');
  await expect(page.locator('.conclusion li')).toHaveAttribute('aria-current', 'step');
  await expect(page).toHaveURL(/claim=conclusion$/);
  await page.reload();
  await expect(page.locator('.conclusion li')).toBeInViewport();
});

test('a claim lights its evidence, and a lemma opens in place', async ({ page, site }) => {
  await open(page, `${site}#/all-re-partial?at=5`);
  await expect(dimmed(page)).toHaveCount(0);
  await button(page, 'Go to claim 3').click();
  await expect(narration(page)).toContainText('stage 299');
  await expect(page.locator('.large rect[data-of~="bar=57"]').first()).not.toHaveAttribute('opacity');
  await expect(dimmed(page).first()).toBeAttached();
  await page.locator('.lemma summary').click();
  await expect(page.locator('.lemma p').first()).toBeVisible();
  await expect(page).toHaveURL(/claim=served$/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('words under the pointer light their marks', async ({ page, site }) => {
  await open(page, `${site}#/bc-not-confident-markers?at=16`);
  await page.locator('.pointer', { hasText: 'marker' }).first().hover();
  await expect(dimmed(page).first()).toBeAttached();
  await expect(page.locator('.large [data-of="marker=2"]').first()).not.toHaveAttribute('opacity');
  await page.mouse.move(0, 0);
  await expect(dimmed(page)).toHaveCount(0);
});

test('a phone shows a reason, its chart and the button together', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `${site}#/bc-not-confident-tree?claim=at-least`);
  await button(page, 'Go on').click();
  await expect(page).toHaveURL(/claim=at-least\.1$/);
  for (const part of [page.locator('.recital'), button(page, 'Go on')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.large .canvas')).toBeInViewport({ ratio: 0.6 });
});

test('the whole proof reads as a page, with a figure from a preset where the run has none', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/bc-not-confident-markers?at=16`);
  await page.keyboard.press('r');
  await expect(page.locator('.read h2')).toHaveText([
    'Setting',
    'Construction',
    'Claims',
    'Conclusion',
    'Lemmas',
  ]);
  await expect(page.locator('figcaption', { hasText: 'the evens' })).toHaveCount(1);
  await expect(page.locator('[aria-busy]')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.read nav')).toBeHidden();
  await expect(page.locator('.read .address')).toContainText('#/bc-not-confident-markers?at=16');
  await page.goBack();
  await expect(narration(page)).toContainText('Stage 16.');
});
