// Nothing that a user runs can hold the page, and the screen says what it is of.
import { button, expect, narration, open, test, write } from './fixtures';

const SLOW_START = 'def learner(data):\n    a = 3 ** 300000\n    while True:\n        a.bit_count()';

/** Opens the workbench's set-up, and writes a learner. */
async function withLearner(page, site, source) {
  await open(page, `${site}#/try-language-learner?at=5`);
  await button(page, 'Set-up').click();
  await write(page, 'Your learner', source);
}

test('Stop ends a heavy built-in, and the mended learner runs', async ({ page, site }) => {
  await withLearner(page, site, SLOW_START);
  await button(page, /^Stop \(/).click();
  await expect(button(page, /^Stop \(/)).toBeHidden();
  await expect(page.locator('.total')).toHaveText('of 0');
  await write(page, 'Your learner', 'def learner(data):\n    return cofinite([7])');
  await page.getByRole('textbox', { name: 'Stage' }).fill('9');
  await page.keyboard.press('Enter');
  await expect(narration(page)).toContainText('ℕ − {7}');
});

test('a new learner does not wait for a slow one before it', async ({ page, site }) => {
  await withLearner(page, site, 'def learner(data):\n    return finite(range(5 * 10 ** 6))');
  await page.waitForFunction(() =>
    document.body.textContent.includes('The charts still show the one before'),
  );
  await write(page, 'Your learner', 'def learner(data):\n    return cofinite([7])');
  await expect(narration(page)).toContainText('ℕ − {7}');
});

test('the inspector leaves the cursor free, can be stopped, and follows the address', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/try-function-learner?at=5&inspect=0`);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector).toContainText('constant');
  await button(page, 'Set-up').click();
  await write(
    page,
    'Shelf',
    'greedy:\n    def main(x):\n        a = []\n        while True:\n            a.append([x])',
  );
  await button(page, 'Close the set-up').click();
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.press('i');
  while (!(await inspector.getByRole('heading', { level: 2 }).textContent()).match(/^№0\b/))
    await button(page, 'Previous index').click();
  await expect(inspector).toContainText('greedy');
  await inspector.getByRole('combobox').selectOption('1000000');
  await button(page, 'Step forward').click();
  await expect(narration(page)).toContainText('Stage 6');
  await button(page, 'Stop inspecting').click();
  await expect(inspector).toContainText('Stopped');
  await page.reload();
  await expect(inspector.getByRole('combobox')).toHaveValue('1000000');
  await page.goto(`${site}#/try-function-learner?at=5&inspect=0`);
  await expect(inspector).toContainText('constant');
});

test('the last keys survive a reload, and Back and Forward', async ({ page, site }) => {
  await page.goto(site);
  await open(page, `${site}#/gold-confident?at=0.0`);
  const text = page.getByRole('textbox', { name: 'Text' });
  for (const [typed, leave] of [
    ['1, 2, 3', () => page.reload()],
    ['4, 5', () => page.goBack().then(() => page.goForward())],
  ] as const) {
    if (await text.isHidden()) await button(page, 'Set-up').click();
    await text.fill(typed);
    await leave();
    await expect(page.locator('.large .canvas svg')).toBeVisible();
    if (await text.isHidden()) await button(page, 'Set-up').click();
    await expect(text).toHaveValue(typed);
  }
});
