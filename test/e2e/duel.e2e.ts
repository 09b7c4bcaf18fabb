import { button, expect, open, test } from './fixtures';

test('a learner goes from Try to a duel', async ({ page, site }) => {
  await open(page, `${site}#/try-function-learner`);
  await button(page, 'Write an adversary').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Duel with a learner for functions');
  await expect(page.getByText('return table(data)')).toBeVisible();
  await expect(page.locator('.findings')).toContainText('mind changes');
});

test('a function duel is played string by string, and the link keeps the moves', async ({ page, site }) => {
  const asked = page.getByRole('alert');
  await open(page, `${site}#/bc-not-confident-tree`);
  await button(page, 'Be the learner').click();
  await expect(asked).toContainText(/You are given .*1, 0 \(/);
  await button(page, 'table').click();
  await expect(asked).toContainText(/You are given .*1, 1 \(/);
  await page.getByLabel('Your answer').fill('(1)*');
  await page.keyboard.press('Enter');
  await expect(asked).toContainText(/You are given .*1, 0, 0 \(/);
  await page.reload();
  await expect(asked).toContainText(/You are given .*1, 0, 0 \(/);
});
