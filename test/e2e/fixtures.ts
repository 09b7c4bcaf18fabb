import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../tools/site.mjs';

/** Every test runs on the built site under a sub-path, and fails on an uncaught error or a request to another origin. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const site = await serveSite('dist', '/courses/limits/');
      await provide(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on(
      'request',
      (request) =>
        /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    await provide(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const narration = (page) => page.locator('.narration');

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Presses an item of one of the header's menus. */
export async function choose(page, menu, item) {
  await button(page, menu).click();
  await button(page, item).click();
}

export async function open(page, link) {
  await page.goto(link);
  await expect(page.locator('.large .canvas svg')).toBeVisible();
}

/** Clicks, and returns the path and content of the file that comes. */
export async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, content: readFileSync(path) };
}

export async function write(page, label, source) {
  await page.getByRole('textbox', { name: label }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}
