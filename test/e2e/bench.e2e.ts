import AxeBuilder from '@axe-core/playwright';
import { button, expect, narration, open, test, write } from './fixtures';

const field = (page, name) => page.getByRole('group', { name, exact: true });
const overflow = (page, selector) =>
  page
    .locator(selector)
    .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

const PRINTING = 'def learner(data):\n    print("<i>read</i>", len(data))\n    return finite(data)';

test('the editor stands beside the results, and the console follows the cursor', async ({ page, site }) => {
  await open(page, `${site}#/try-language-learner?at=5`);
  await write(page, 'Your learner', PRINTING);
  const output = page.getByRole('region', { name: 'Console' });
  const latest = output.locator('[aria-current] samp');
  await expect(latest).toHaveText('<i>read</i> 6');
  await expect(latest).toBeInViewport();
  await expect(narration(page)).toContainText('Stage 5.');
  for (const name of ['Class', 'Aim', 'Target', 'Text'])
    await expect(field(page, name)).toBeInViewport({ ratio: 1 });
  for (const selector of ['html', '.bench']) expect(await overflow(page, selector)).toEqual([0, 0]);
  expect((await new AxeBuilder({ page }).include('.left').analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(latest).toHaveText('<i>read</i> 5');

  await write(page, 'Your learner', PRINTING.replace('finite(data)', '1 // (3 - len(data))'));
  await expect(field(page, 'Your learner').getByRole('alert')).toContainText('Line 3');
  await expect(latest).toHaveText('<i>read</i> 3');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Your learner').getByRole('alert')).toBeHidden();
});

test('a class is chosen by name, and then edited as a program', async ({ page, site }) => {
  await open(page, `${site}#/try-language-learner?at=5`);
  const menu = field(page, 'Class').getByRole('combobox');
  await menu.selectOption('progressions');
  await expect(field(page, 'Class').getByRole('textbox')).toContainText('def main(i, x)');
  await write(page, 'Class', 'def main(i, x):\n    return x <');
  await expect(button(page, 'Show the whole program: Class')).toHaveAttribute('aria-expanded', 'true');
  await expect(field(page, 'Class').getByRole('alert')).toContainText('Line 2');
  await page.keyboard.insertText(' i');
  await expect(field(page, 'Class').getByRole('alert')).toBeHidden();
  await expect(menu).toHaveValue('');
  await button(page, 'Explain: Class').click();
  await expect(field(page, 'Class')).toContainText('member(2)');
});

test('the bench fits a phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `${site}#/try-language-learner?at=5`);
  await write(page, 'Your learner', PRINTING);
  await expect(page.locator('.console [aria-current] samp')).toHaveText('<i>read</i> 6');
  expect((await overflow(page, 'html'))[0]).toBe(0);
});
