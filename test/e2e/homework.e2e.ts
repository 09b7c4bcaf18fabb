import { SUBMISSIONS } from '../homework/submissions';
import { button, expect, saved, test, write } from './fixtures';

test('a homework is set, done, handed in and marked', async ({ page, site }) => {
  test.slow();
  const slowly = { timeout: 30_000 };
  await page.goto(`${site}#/homework`);
  await write(page, 'Title', 'Week 3');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Week 3');
  const own = await saved(page, button(page, 'Save your own file'));
  const theirs = await saved(page, button(page, 'Save the student’s file'));
  expect(String(theirs.content)).not.toMatch(/"seed"|gcd/);
  const choose = async (name, files) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
    await chooser.setFiles(files);
  };

  await choose('Open a file', theirs.path);
  await button(page, 'Check').click();
  await expect(page.getByRole('link', { name: 'See that run' })).toHaveCount(3, slowly);
  await write(page, 'Your learner', SUBMISSIONS['two-least.py']);
  await page.reload();
  await page.getByRole('textbox', { name: 'Your name' }).fill('<b>Student</b>');
  const { content } = await saved(page, button(page, 'Hand in'));

  await choose('Open a file', own.path);
  await choose('Choose files', [
    { name: 'a.json', mimeType: 'application/json', buffer: content },
    { name: 'b.py', mimeType: 'text/plain', buffer: Buffer.from(SUBMISSIONS['crash.py']) },
  ]);
  await expect(page.locator('tbody tr')).toHaveText(
    [/<b>Student<\/b>.*passed these 42 runs/, /failed.*line 2/],
    slowly,
  );
  expect(String((await saved(page, button(page, 'Save as CSV'))).content)).toContain('\nb.py,false,');

  await page.goto(`${site}#/try-language-learner`);
  await button(page, 'Set as homework').click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Learn finite sets (Ex)');
});
