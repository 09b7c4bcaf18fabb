// What a tour's stop can be: text alone, a passage of the proof, and a pointer at marks.
import AxeBuilder from '@axe-core/playwright';
import { fragmentOf } from '../../src/state/permalink';
import { button, choose, expect, open, saved, test } from './fixtures';

const tourOf = (...stops) => fragmentOf({ page: 'tour', tour: { title: 'A tour', stops }, stop: 0 });
const overflowOf = (locator) => locator.evaluate((box) => box.scrollHeight - box.clientHeight);

const SENTENCE = 'A lecturer has much to say about $W_e$ here, and the class should read all of it. ';
const CLAIM = { entry: 'all-re-partial', claim: 'wrong', note: SENTENCE.repeat(3) };

test('a mark that is clicked in the editor is lit when the tour is walked', async ({ page, site }) => {
  await open(page, `${site}#/gold-confident?at=36`);
  await page.keyboard.press('a');
  await choose(page, 'Tour', 'Your tour');
  await page.getByRole('checkbox', { name: 'Findings' }).uncheck();
  await button(page, 'Point at marks').click();
  const bar = (index) => page.locator(`.large rect[data-of="bar=${index}"]`).last();
  for (const index of [0, 6, 0]) await bar(index).click();
  await expect(page.locator('.inspector')).toHaveCount(0);
  await button(page, 'Done').click();
  await expect(button(page, 'Points at 1 mark')).toBeVisible();
  const { stops } = JSON.parse((await saved(page, button(page, 'Save as a file'))).content);
  expect(stops).toMatchObject([{ at: { stage: 36 }, hide: ['findings'], lights: ['chart=0 bar=6'] }]);
  await button(page, 'Walk it').click();
  await expect(bar(0)).toHaveAttribute('opacity');
  await expect(bar(6)).not.toHaveAttribute('opacity');
  await expect(page.locator('.findings')).toHaveCount(0);
});

test('a slide and a note with a claim fit a small projector', async ({ page, site }) => {
  await page.addInitScript(() => void (Element.prototype.requestFullscreen = async () => undefined));
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto(site + tourOf({ heading: 'A long slide', note: `- ${SENTENCE}\n`.repeat(7) }, CLAIM));
  await expect(page.getByRole('listitem')).toHaveCount(7);
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await page.keyboard.press('p');
  await expect(button(page, 'Present')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => overflowOf(page.locator('article'))).toBe(0);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.evidence')).toContainText('In this run');
  await expect.poll(() => overflowOf(page.locator('.left'))).toBe(0);
  for (const part of ['.guide', '.recital', '.evidence', '.large .canvas'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test('a phone shows a claim’s note, its chart and Next together', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, site + tourOf(CLAIM));
  await expect(page.locator('.evidence')).toContainText('In this run');
  const [chart, transport] = await Promise.all(
    ['.large .canvas', '.transport'].map((part) => page.locator(part).boundingBox()),
  );
  expect(chart.y + chart.height).toBeLessThanOrEqual(transport.y);
  for (const part of [page.locator('.guide'), button(page, 'Next stop')])
    await expect(part).toBeInViewport({ ratio: 1 });
});
