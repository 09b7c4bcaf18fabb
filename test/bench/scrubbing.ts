// Scrubbing the built app in Chromium, with painting.
import { allEntries } from '../../src/catalog/all';
import { fragmentOf } from '../../src/state/permalink';
import { quantile, rounded, table } from './timing';

const FRAME = 1000 / 60;
/** Milliseconds after which a preset is scrubbed as far as it has got. */
const PATIENCE = 1500;

/**
 * In the page: milliseconds from moving the scrubber until the new step is painted, less the wait for the display.
 * The jumps are far, and never to a stage seen before. The first two only begin the drag.
 */
export async function scrub(times) {
  const slider = document.querySelector('[aria-label=Timeline]');
  const narration = document.querySelector('.narration');
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.addEventListener('message', () => resolve(performance.now() - start));
        port1.start();
        port2.postMessage(0);
      }),
    );
  const delays = [];
  await painted();
  for (let i = 1; i <= times + 2; i++) {
    const stage = Math.floor(((i * 0.618) % 1) * (Number(slider.max) + 1));
    const shown = () => narration.querySelector('.stage').textContent === `Stage ${stage}. `;
    if (shown() || slider.valueAsNumber === stage) continue;
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => shown() && resolve(observer.disconnect()));
      observer.observe(narration, { subtree: true, characterData: true, childList: true });
      setValue.call(slider, stage);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    const ms = performance.now() - start + (await painted());
    if (i > 2) delays.push(ms);
  }
  return delays;
}

/** In the page: moves the scrubber at every frame of the display, and counts the steps shown in a second. */
export async function drag(frames) {
  const slider = document.querySelector('[aria-label=Timeline]');
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const shown = new Set();
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  for (let i = 0; i < frames; i++) {
    setValue.call(slider, Math.floor((i / frames) * Number(slider.max)));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    now = await new Promise(requestAnimationFrame);
    shown.add(document.querySelector('.narration .stage').textContent);
  }
  return (1000 * shown.size) / (now - start);
}

export const spread = (delays) =>
  `${rounded(quantile(delays, 0.5))} median, ${rounded(quantile(delays, 0.95))} at the 95th percentile`;

export const settled = (page, timeout = 120_000) =>
  page.getByRole('button', { name: 'Run ten times as far' }).waitFor({ timeout });

export async function visit(page, entry, place) {
  await page.evaluate((hash) => (location.hash = hash), fragmentOf({ page: 'entry', place }));
  await page.waitForFunction(
    ([title, preset]) =>
      document.querySelector('h1')?.textContent === title &&
      document.querySelector('[aria-label=Preset]').value === preset &&
      document.querySelector('.canvas svg') !== null,
    [entry.title, place.preset ?? entry.presets[0].name],
  );
}

export async function everyPreset(page, site, only) {
  await page.goto(site);
  const rows = [];
  for (const { id, entry } of (await allEntries()).filter((each) => only(each.id)))
    for (const { name, stages } of entry.presets) {
      await visit(page, entry, { entry: id, preset: name, stages: 10 * stages, at: { stage: 0, line: 0 } });
      await settled(page, PATIENCE).catch(() => page.keyboard.press('s').then(() => settled(page)));
      const delays = await page.evaluate(scrub, 20);
      if (delays.length > 0) rows.push({ id, name, delays });
    }
  const slow = rows.filter(({ delays }) => quantile(delays, 0.9) > FRAME);
  if (slow.length > 0)
    table(
      'Presets in which more than one jump of twenty takes over a frame, in milliseconds',
      slow.map(({ id, name, delays }) => ({
        Entry: id,
        Preset: name,
        Median: rounded(quantile(delays, 0.5)),
        'Second slowest': rounded(quantile(delays, 0.9)),
      })),
    );
  return {
    'Scrubbing every preset at ten times its length': spread(rows.flatMap(({ delays }) => delays)),
    'Presets whose own 95th percentile is over a frame': `${slow.length} of ${rows.length}`,
  };
}
