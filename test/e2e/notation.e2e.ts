// The set-up says how it has read a value, and where a program went wrong.
import { button, expect, open, test, write } from './fixtures';

const field = (page, name) => page.getByRole('group', { name, exact: true });

async function openSetup(page, link) {
  await open(page, link);
  await button(page, 'Set-up').click();
}

test('a field shows how it was read, and only while it can be', async ({ page, site }) => {
  await openSetup(page, `${site}#/gold-confident?at=5`);
  const gloss = field(page, 'Target').locator('.gloss');
  await write(page, 'Target', '{n ∈ N : n > 2, n < 6}');
  await expect(gloss).toContainText('{3, 4, 5}');
  await expect(gloss).toBeVisible();
  await write(page, 'Target', '{2, 3, 5, 7, ...}');
  await expect(field(page, 'Target').getByRole('alert')).toContainText('not equally spaced');
  await expect(gloss).toBeHidden();
});

test('an error at run time is marked on its line, until it is mended', async ({ page, site }) => {
  await openSetup(page, `${site}#/try-language-learner?at=5`);
  const mark = page.locator('.cm-lintRange-error');
  await write(page, 'Your learner', 'def learner(data):\n    last = data[3]\n    return finite([last])');
  await expect(field(page, 'Your learner').getByRole('alert')).toContainText('Line 2');
  await expect.poll(async () => (await mark.allTextContents()).join('')).toBe('last = data[3]');
  await write(page, 'Your learner', 'def learner(data):\n    return finite(data)');
  await expect(mark).toHaveCount(0);

  await write(page, 'Your learner', 'def learner(data):\n    return phi(1, 0)');
  await write(page, 'Shelf', 'N\nbad:\n    def main(x):\n        return 1 // x');
  await expect(field(page, 'Shelf').getByRole('alert')).toContainText('Line 4');
});

test('the editor outlives a very deep or very long program', async ({ page, site }) => {
  await openSetup(page, `${site}#/try-language-learner?at=5`);
  for (const [before, after] of [
    ['(', ')'],
    ['-', ''],
  ]) {
    await write(
      page,
      'Your learner',
      `def learner(data):\n    return ${before.repeat(6000)}0${after.repeat(6000)}`,
    );
    await expect(field(page, 'Your learner').getByRole('alert')).toContainText('nested more than 200 deep');
    await write(page, 'Your learner', 'def learner(data):\n    return 0');
    await expect(field(page, 'Your learner').getByRole('alert')).toBeHidden();
  }
  const elifs = Array.from({ length: 2000 }, (_, i) => ` elif n == ${i + 100}:\n  return 0\n`).join('');
  await write(page, 'Your learner', 'def learner(data):\n n = len(data)\n if n < 0:\n  return 0\n');
  // Pasted, since a browser takes minutes to type thousands of lines.
  await page.getByRole('textbox', { name: 'Your learner' }).evaluate((editor, text) => {
    const event = new ClipboardEvent('paste', { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData.setData('text/plain', text);
    editor.dispatchEvent(event);
  }, `${elifs} return cofinite([7])`);
  await expect(page.locator('.narration')).toContainText('ℕ − {7}');
});
