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
  await expect(page.locator('search + section h2')).toHaveText('Languages');
});

test('filters go with the search, and are kept in the address', async ({ page, site }) => {
  await page.goto(`${site}#/?q=vacillating&kind=duel`);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('Gao 2012');
  await page.getByRole('combobox', { name: 'Criterion' }).selectOption('ConfPart');
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Criterion' })).toHaveValue('ConfPart');
  await expect(page.locator('.card a[href="#/vac-fails-in-given-numbering"]')).toBeVisible();
  await expect(page.locator('.card a[href="#/vac-to-confident"]')).toHaveCount(0);
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL(/#\/\?q=vacillating$/);
  await expect(page.locator('.card a[href="#/vac-to-confident"]')).toBeVisible();
});
