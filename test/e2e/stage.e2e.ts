import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { button, choose, expect, narration, open, saved, test } from './fixtures';

const { cards } = JSON.parse(readFileSync('dist/gallery.json', 'utf8'));

const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 800, height: 600 },
];

/** In the page: what scrolls, is cut off or lies outside its chart, among the panels that `selector` names. */
async function clipped(selector) {
  await document.fonts.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const shown = (among) => [...document.querySelectorAll(among)].filter((each) => each.checkVisibility());
  const panels = shown(selector).filter((panel) => {
    // A formula's box reaches a little below its line, which is harmless where nothing is cut.
    const slack =
      panel !== document.documentElement && getComputedStyle(panel).overflowY === 'visible' ? 8 : 1;
    return panel.scrollHeight > panel.clientHeight + slack || panel.scrollWidth > panel.clientWidth + 1;
  });
  const labels = shown('.presenting .canvas text').filter((text) => {
    const [box, chart] = [text.getBoundingClientRect(), text.ownerSVGElement.getBoundingClientRect()];
    const slack = box.height / 3;
    return (
      text.querySelector('title') ||
      Math.max(
        chart.left - box.left,
        box.right - chart.right,
        chart.top - box.top,
        box.bottom - chart.bottom,
      ) > slack
    );
  });
  return [
    ...panels.map((panel) => `the panel ${panel.className || panel.tagName}`),
    ...labels.map((label) => `the label ${label.textContent}`),
  ];
}

const PANELS =
  'html, .header, .statement, .left, .right, .narration, .findings, .guide > p, .status, .transport';

/** The page has the frame of its address, and the run has reached its length. */
async function settled(page) {
  await expect(page.locator('.large .canvas svg')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Stop/ })).toHaveCount(0, { timeout: 60_000 });
}

async function* everyEntry(page, site) {
  for (const { id, title } of cards) {
    await page.goto(`${site}#/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await settled(page);
    const before = await narration(page).textContent();
    await page.keyboard.press('t');
    await expect(narration(page)).not.toHaveText(before);
    yield id;
  }
}

async function* everyStop(page, site) {
  for (const file of readdirSync('src/catalog', { recursive: true }).filter((each) =>
    each.endsWith('.tour.ts'),
  )) {
    const name = basename(file, '.tour.ts');
    const { stops } = (await import(`../../src/catalog/${file}`)).default;
    for (const [i, { entry, at }] of stops.entries()) {
      await page.goto(`${site}#/tour/${name}?stop=${i + 1}`);
      await expect(page.getByLabel('Tour', { exact: true })).toContainText(`${i + 1}/${stops.length}`);
      // A slide has no run, and fits its own text.
      if (!entry) continue;
      if (at) await expect(narration(page)).toContainText(`Stage ${at.stage}.`, { timeout: 60_000 });
      else await expect(page.locator('.evidence')).toHaveText(/stage \d/i, { timeout: 60_000 });
      await settled(page);
      yield `${name} ${i + 1}`;
    }
  }
}

/** A window that is really full screen could not be resized. */
const withoutFullScreen = (page) =>
  page.addInitScript(() => void (Element.prototype.requestFullscreen = () => Promise.reject(new Error())));

test('presenting any entry or stop clips nothing, and no finding is cut off at a desk', async ({
  page,
  site,
}) => {
  test.setTimeout(900_000);
  await withoutFullScreen(page);
  const found = [];
  const look = async (where, selector) =>
    found.push(...(await page.evaluate(clipped, selector)).map((what) => `${where}: ${what}`));
  for (const screens of [everyEntry, everyStop])
    for await (const name of screens(page, site)) {
      await look(`${name}, at a desk`, '.findings, .narration, .guide > p');
      await page.keyboard.press('p');
      for (const size of PROJECTORS.toReversed()) {
        await page.setViewportSize(size);
        await look(`${name}, at ${size.width}`, PANELS);
      }
      await page.keyboard.press('p');
    }
  expect(found).toEqual([]);
});

test('the text of every press of every proof fits the smallest projector', async ({ page, site }) => {
  test.setTimeout(1_200_000);
  await withoutFullScreen(page);
  await page.setViewportSize(PROJECTORS[1]);
  const cutPanels = async () =>
    (await page.evaluate(clipped, PANELS)).filter((what) => what.startsWith('the panel'));
  for (const { id, title } of cards.filter(({ topic }) => topic !== 'workbench')) {
    await page.goto(`${site}#/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await settled(page);
    await page.keyboard.press('p');
    for (let presses = 0; ; presses++) {
      const where = page.url().split('#/')[1];
      // Evidence comes from the worker, and the text is fitted again when it has.
      await expect.poll(cutPanels, { timeout: 5000, message: where }).toEqual([]);
      if (where.includes('claim=conclusion')) break;
      expect(presses, id).toBeLessThan(1000);
      await page.keyboard.press('PageDown');
    }
    await page.keyboard.press('p');
  }
});

const SENTENCE = 'A lecturer has much to say about $W_e$ at this stop, and the class should read all of it. ';

test('a long note is whole on a projector, beside long findings', async ({ page, site }) => {
  await withoutFullScreen(page);
  await open(page, `${site}#/initial-segments-not-weak-approx?at=23`);
  await page.keyboard.press('a');
  await choose(page, 'Tour', 'Your tour');
  await page.getByLabel('Note for stop 1').fill(SENTENCE.repeat(8));
  const { path } = await saved(page, button(page, 'Save as a file'));
  await page.goto(site);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles(path);
  await expect(narration(page)).toContainText('Stage 23');
  await page.keyboard.press('p');
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    expect(await page.evaluate(clipped, PANELS)).toEqual([]);
    await expect(page.locator('.findings li').last()).toBeInViewport({ ratio: 0.99 });
  }
});

test('a hidden step is given away by no panel', async ({ page, site }) => {
  await open(page, `${site}#/precision-escalation?at=4&ask=1&inspect=0`);
  const spoilers = [page.getByText('With two digits all fits'), page.getByText('The valuations need')];
  const marks = () => page.locator('.scrubber path').first().getAttribute('d');
  await expect(narration(page)).toContainText('What comes next');
  for (const spoiler of spoilers) await expect(spoiler).toBeHidden();
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toHaveCount(0);
  expect(await marks()).not.toContain('M4,');
  await page.keyboard.press('ArrowRight');
  for (const spoiler of spoilers) await expect(spoiler).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toBeVisible();
  expect(await marks()).toContain('M4,');
});

test('a handout has the side charts of a presentation, a table, and a question’s choices', async ({
  page,
  site,
}) => {
  await withoutFullScreen(page);
  await open(page, `${site}#/gold-confident?at=12&ask=1`);
  await button(page, /^Show as a table: How often/).click();
  await page.keyboard.press('p');
  // Printing lays the page out again, but gives no script the time to draw.
  await expect(page.locator('.small-charts')).toBeHidden();
  await expect(page.locator('.small-charts .canvas > svg')).toHaveCount(2);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.small-charts .canvas > svg').first()).toBeVisible();
  await expect(button(page, 'another')).toBeVisible();
  const [table, room] = await Promise.all(
    ['.large table', '.large .canvas'].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(room.height).toBeGreaterThanOrEqual(table.height);
});

test('the tapes of Theorems 22 and 27 show tuples', async ({ page, site }) => {
  for (const [link, tuple] of [
    ['rec-graphs-conservative?at=6', /⟨\d+,\d+⟩/],
    ['union-fails-in-own-numbering?preset=one-family-alone&at=6', /⟨0,1,\d+⟩/],
  ]) {
    await open(page, `${site}#/${link}`);
    await expect(page.locator('.tape .cells')).toHaveAccessibleName(tuple);
  }
});

test.describe('on a phone', () => {
  // What Safari leaves of an iPhone's screen.
  test.use({ viewport: { width: 390, height: 664 } });

  test('every stop has its note, its chart and the Next button in view together', async ({ page, site }) => {
    test.setTimeout(600_000);
    const found = [];
    for await (const name of everyStop(page, site)) {
      const isInView = await page.evaluate(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        return ['.guide', '.large .canvas'].every(
          (part) => box(part).top >= 0 && box(part).bottom <= box('.transport').top,
        );
      });
      if (!isInView) found.push(name);
    }
    expect(found).toEqual([]);
  });

  test('a notice stands clear of the step buttons', async ({ page, site }) => {
    await open(page, `${site}#/gold-confident?at=5`);
    await page.keyboard.press('h');
    await expect(page.locator('.notice')).toContainText('hidden');
    const [notice, steppers] = await Promise.all(
      ['.notice', '.steppers'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(notice.y + notice.height).toBeLessThanOrEqual(steppers.y);
  });
});
