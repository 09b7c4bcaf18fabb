import { expect } from '@playwright/test';
import { button, test } from './fixtures';

const turns = (page) => page.locator('.turns li');

async function press(page, name, times = 1) {
  for (let i = 0; i < times; i++) {
    const before = await page.locator('.game .spoken').textContent();
    await button(page, name).click();
    await expect(page.locator('.game .spoken')).not.toHaveText(before);
  }
}

for (const [width, height] of [
  [1280, 720],
  [390, 844],
])
  test(`a newcomer plays both rounds at ${width} px, and is told nothing but numbers`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(site);
    await press(page, 'Show me a number');
    await press(page, 'Just the numbers so far', 2);
    await page.getByLabel('Another guess').fill('some of them');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('I cannot read that');
    await page.getByLabel('Another guess').fill('All but 4 and 7');
    await page.keyboard.press('Enter');
    await expect(turns(page).nth(2)).toContainText('all but {4, 7}');
    await press(page, 'My last guess again', 3);
    await expect(page.locator('.game')).not.toContainText(/target|index|conjectur|learner|№|ℕ/i);

    await page.mouse.wheel(0, 500);
    await press(page, 'Now I play against you');
    await expect(page.locator('.game .rules')).toBeInViewport();
    await press(page, 'Just the numbers so far', 2);
    await press(page, 'All numbers', 3);
    await press(page, 'Just the numbers so far');
    expect((await turns(page).locator('b').allTextContents()).join(' ')).toBe('0 1 2 · · · 3');
    await expect(turns(page).nth(5)).toContainText('lacks 3');
    await expect(turns(page).nth(4)).toContainText('has 3');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.getByRole('link', { name: 'See why' }).click();
    await expect(page.getByLabel('Tour', { exact: true })).toContainText('1/');
  });
