import { fragmentOf } from '../../src/state/permalink';
import { button, choose, expect, narration, open, saved, test } from './fixtures';

const stops = (page) => page.locator('.stops .link');
const tourLink = (tour) => fragmentOf({ page: 'tour', tour, stop: 0 });
const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

async function draft(page, site) {
  await open(page, `${site}#/gold-confident?at=5`);
  for (let i = 0; i < 3; i++) await page.keyboard.press('a');
  await choose(page, 'Tour', 'Your tour');
  for (const i of [1, 2, 3]) await page.getByLabel(`Note for stop ${i}`).fill(`Note ${i}`);
}

test('a double click removes one thing, and undo outlasts a reload and another tab', async ({
  page,
  site,
  context,
}) => {
  await draft(page, site);
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  await expect(stops(page).first()).toHaveText(`1. ${title}, stage 5`);
  await button(page, 'Remove stop 2').dblclick();
  await expect(stops(page)).toHaveCount(2);

  const second = await context.newPage();
  await open(second, `${site}#/gold-confident?at=9`);
  await second.keyboard.press('a');
  await expect(stops(page)).toHaveCount(3);
  await open(second, `${site}#/tour/a-taste`);
  await button(second, 'Edit a copy of this tour').click();
  await expect(button(page, /^Switch to/)).toBeVisible();

  await button(page, 'Discard this tour').dblclick();
  await expect(stops(page)).toHaveCount(12);
  await page.reload();
  await choose(page, 'Tour', 'Your tour');
  await button(page, 'Undo that').click();
  await button(page, 'Undo that').click();
  await expect(page.locator('.stops textarea')).toHaveText(['Note 1', 'Note 2', 'Note 3', '']);
  await expect(stops(second)).toHaveCount(12);
});

test('a term in the preview of a note shows its definition', async ({ page, site }) => {
  await draft(page, site);
  await page.getByLabel('Note for stop 1').fill('[[BC]]');
  await page.locator('.preview .term').first().hover();
  await expect(page.getByRole('dialog').getByRole('tooltip')).toBeInViewport({ ratio: 0.9 });
});

test('a dialog closes on a click outside, and not on a selection dragged there', async ({ page, site }) => {
  await draft(page, site);
  await page.getByLabel('Note for stop 1').hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await button(page, 'Move stop 1 down').click();
  await expect(button(page, 'Move stop 2 down')).toBeFocused();
  await page.mouse.click(5, 300);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('leaving the full screen with a dialog open closes that, and the presentation goes on', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/gold-confident?at=5`);
  await page.keyboard.press('p');
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.keyboard.press('q');
  await expect(page.getByRole('dialog')).toBeVisible();
  // All that a page learns of a real Esc.
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Present')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('PageDown');
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(button(page, 'Present')).toHaveAttribute('aria-pressed', 'false');
});

test('a comparison’s CSV has both runs, and Esc then closes Export', async ({ page, site }) => {
  const versus = { entry: 'gold-confident', values: { text: '(7)*' } };
  await open(
    page,
    site + fragmentOf({ page: 'entry', place: { entry: 'gold-confident', versus, at: { stage: 5 } } }),
  );
  await page.keyboard.press('x');
  const rows = String((await saved(page, button(page, 'CSV'))).content)
    .trim()
    .split('\n');
  expect(rows[0]).toBe('stage,line,datum,index,name,sentence,run');
  expect(rows[1]).toMatch(/^0,read,0,.*,A$/);
  expect(rows.find((row) => row.endsWith(',B'))).toMatch(/^0,read,7,/);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Space plays after a click on a button, and presses one that was reached by Tab', async ({
  page,
  site,
}) => {
  await open(page, `${site}#/gold-confident?at=5`);
  await button(page, 'Step forward').click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expect(narration(page)).toContainText('Stage 0');
  await expect(button(page, 'Play')).toBeVisible();
});

test('without a clipboard, the map’s link and the code to embed it are shown', async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const map = '#/map?domain=functions&a=BC&b=ConfPart';
  await page.goto(site + map);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(site + map);
  await button(page, 'Copy code to embed it').click();
  await expect(page.getByRole('textbox', { name: 'Code to embed it' })).toHaveValue(
    /^<iframe src=".*\?embed#\/map/,
  );
});

test('a double click answers once, and a new theory starts the questions again', async ({ page, site }) => {
  await open(page, `${site}#/find-valuation?preset=you-teach&at=0.0`);
  await button(page, 'Set-up').click();
  const answers = page.getByRole('textbox', { name: 'Your answers' });
  const question = page.locator('form.status');
  await button(page, 'no').click();
  await expect(question).toContainText('0.25');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'yes').dblclick();
  await expect(question).toContainText('0.37');
  await expect(answers).toHaveText('noyes');
  await page.getByRole('textbox', { name: 'Target theory' }).fill('a -> b : 0.9');
  await expect(question).toContainText('0.5');
  await button(page, 'Undo').click();
  await expect(answers).toHaveText('noyes');
});

test('a tour opens and can be edited, whatever its notes and title', async ({ page, site }) => {
  const odd = ['\n', '\u0301', 'aא', '[[BC]] ', `$${'\\boxed{'.repeat(100)}x${'}'.repeat(100)}$`];
  const notes = odd.map((piece) => piece.repeat(400_000 / piece.length));
  const tour = { title: notes[2], stops: notes.map((note) => ({ entry: 'gold-confident', note })) };
  await open(page, site + tourLink(tour));
  for (const i of notes.keys()) {
    await expect(page.locator('.guide b').first()).toHaveText(`${i + 1}/5`);
    await button(page, /^Show part 2 of/).dispatchEvent('click');
    await expect(button(page, /^Show part 3 of/)).toBeVisible();
    await page.keyboard.press('PageDown');
  }
  await button(page, 'Edit a copy of this tour').click();
  const file = JSON.parse((await saved(page, button(page, 'Save as a file'))).content);
  expect(JSON.stringify(file) === JSON.stringify({ limitlab: 1, ...tour })).toBe(true);
});
