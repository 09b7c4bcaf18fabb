import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { csvParse } from 'd3-dsv';
import { button, choose, expect, open, saved, test, write } from './fixtures';

const status = (page) => page.locator('.sweep [role=status]');

test('a sweep in the one-file copy runs, exports, and is still there after its worst run', async ({
  page,
}) => {
  await open(page, `${pathToFileURL(resolve('dist/limitlab.html'))}#/try-language-learner`);
  await choose(page, 'View', 'Sweep over seeds');
  await write(page, 'Seeds', '1..5');
  await button(page, 'N on a new number').click();
  await button(page, 'Run').click();
  await expect(status(page)).toHaveText('10 of 10 runs', { timeout: 20_000 });
  const rows = csvParse(String((await saved(page, button(page, 'CSV'))).content));
  expect(rows.filter((row) => row.opponent === 'the data so far').map((row) => row.mindChanges)).toEqual(
    Array(5).fill('3'),
  );
  await page.getByRole('link', { name: 'Worst run' }).first().click();
  await expect(page.locator('.large .canvas svg')).toBeVisible();
  await page.goBack();
  await expect(status(page)).toHaveText('10 of 10 runs');
});

test('Stop keeps what has finished, on a phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, `${site}#/gold-confident`);
  await choose(page, 'View', 'Sweep over seeds');
  await write(page, 'Seeds', '1..100000');
  await button(page, 'Run').click();
  await expect(page.locator('.distribution svg')).toHaveCount(4, { timeout: 20_000 });
  await button(page, 'Stop').click();
  await expect(status(page)).toHaveText(/^Stopped after [1-9][\d,]* of 100,000 runs$/);
  await expect(button(page, 'Go on')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
