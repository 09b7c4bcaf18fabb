import { button, expect, narration, open, saved, test, write } from './fixtures';

test('a learner written on the workbench is broken, and the link shows how', async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole('link', { name: 'Workbench', exact: true }).click();
  await page.getByRole('link', { name: /Try a learner for languages/ }).click();
  await button(page, 'Set-up').click();
  await write(page, 'Your learner', 'def learner(data):\n    return finite(data[:2])');
  await button(page, 'Find a text that breaks it').click();
  await page.getByRole('link', { name: 'Open that run' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Try a learner for languages');
  await expect(page.locator('.findings')).toContainText('lacks');
});

test('two runs share a cursor, and the first difference is marked and kept in the link', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/gold-confident?preset=a-finite-set&at=9`);
  await button(page, 'Set-up').click();
  await button(page, 'Compare').click();
  await expect(page.locator('.findings')).toContainText('do not differ');
  await page.getByRole('textbox', { name: 'Text' }).fill('3, 1, 3, #, 1, (0)*');
  await expect(page.locator('.findings')).toContainText('ℕ in A, {1, 3} in B');
  await page.reload();
  await button(page, 'Go to stage 4').last().click();
  await expect(narration(page)).toContainText('Stage 4');
  await expect(page.locator('.tape .fresh')).toHaveText(['4', '1']);
});

test('a person plays the learner, and the moves are in the link', async ({ page, site }) => {
  await open(page, `${site}#/gold-not-bc?at=0.0`);
  await button(page, 'Be the learner').click();
  await button(page, 'content').click();
  await expect(page.getByRole('alert')).toContainText('You have read 0, 1.');
  await page.getByLabel('Your answer').fill('N');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('You have read 0, 1, ');
  const asked = await page.getByRole('alert').textContent();
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(asked);
});

test('an exercise gives a counterexample, passes a right answer and remembers it', async ({ page, site }) => {
  await page.goto(`${site}#/exercises`);
  await page.getByRole('link', { name: /after a pause/ }).click();
  await expect(narration(page)).toContainText('What comes next');
  const panel = page.getByRole('region', { name: 'Exercise' });
  for (const [answer, verdict] of [
    ['{1, 3}', 'differs from yours'],
    ['4; 3; 1', 'passed'],
  ]) {
    await page.getByLabel('Your prediction').fill(answer);
    await button(page, 'Check').click();
    await expect(panel).toContainText(verdict);
  }
  await page.getByRole('link', { name: 'All exercises' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: /after a pause.*passed/ })).toBeVisible();
});

test('the map answers for two criteria, exports, and opens the entry behind an answer', async ({
  page,
  site,
}) => {
  await page.goto(`${site}#/map?domain=functions`);
  await button(page, 'BC').click();
  await button(page, 'ConfPart').click();
  const answer = page.getByRole('article').first();
  await expect(answer).toContainText(/Is BC ⊆ ConfPart\? separated/);
  expect(String((await saved(page, button(page, 'TikZ'))).content)).toContain('a=BC&b=ConfPart');
  await answer.getByRole('link', { name: /Theorem 32/ }).click();
  await expect(narration(page)).toContainText('Setting');
});
