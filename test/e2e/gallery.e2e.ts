import { button, expect, narration, test } from './fixtures';

for (const list of ['', '?q=learner', 'exercises'])
  test(`Back and a reload return to the same part of #/${list}`, async ({ page, site }) => {
    await page.goto(`${site}#/${list}`);
    const card = page.locator('.card a').nth(24);
    await card.hover();
    const top = () => card.evaluate((link) => Math.round(link.getBoundingClientRect().top));
    const before = await top();
    await card.click();
    await expect(narration(page)).toBeVisible();
    await page.goBack();
    await expect.poll(top).toBe(before);
    await page.reload();
    await expect.poll(top).toBe(before);
  });

test('a search that finds nothing offers what comes near, and the way back', async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole('searchbox').pressSequentially('lokcing sequence');
  await expect(page.locator('search output')).toHaveText('0 entries');
  await expect(page.locator('.card a').first()).toHaveAttribute('href', '#/locking-sequence');
  await button(page, 'Show all entries').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Languages');
});
