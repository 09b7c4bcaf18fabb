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

test('dropped files are marked, Stop keeps what is done, and the rest can follow', async ({ page, site }) => {
  test.slow();
  await page.goto(`${site}#/homework`);
  await expect(button(page, 'Choose files')).toBeEnabled();
  const files = ['syntax.py', 'loop.py', 'right.py', 'finite.py', 'two-least.py', 'bound.py'];
  await page.evaluate(
    (dropped) => {
      const dataTransfer = new DataTransfer();
      dropped.forEach((source, i) => dataTransfer.items.add(new File([source], `${i}.py`)));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map((name) => SUBMISSIONS[name]),
  );
  const rows = page.locator('tbody tr');
  await expect(rows.first()).toContainText('does not parse');
  await button(page, 'Stop marking').click();
  await expect(rows.last()).toContainText('not marked');
  await expect(rows.first()).toContainText('does not parse');
  await button(page, 'Mark the rest').click();
  await expect(page.locator('.marking [role=status]')).toContainText('2 of 6', { timeout: 90_000 });
  await expect(button(page, 'Save as CSV')).toBeEnabled({ timeout: 90_000 });
  await expect(rows.filter({ hasText: 'passed these' })).toHaveText([/^2\.py/, /^4\.py/]);
});

test('both pages of a homework fit a phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.goto(`${site}#/homework`);
  const theirs = await saved(page, button(page, 'Save the student’s file'));
  expect(await width()).toBe(390);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles(theirs.path);
  await button(page, 'Check').click();
  await expect(page.getByRole('link', { name: 'See that run' }).first()).toBeVisible({ timeout: 60_000 });
  expect(await width()).toBe(390);
});
