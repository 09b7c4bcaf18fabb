import { expect, narration, open, test } from './fixtures';

/** In the page: drags the timeline through some stages, and gives the large chart as it was painted at the last. */
async function dragged(stages) {
  const slider = document.querySelector('[aria-label=Timeline]');
  const painted = () => document.querySelector('.large canvas');
  for (let i = 0; i < stages.length || !painted() || i % stages.length > 0; i++) {
    const stage = stages[i % stages.length];
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, stage);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (document.querySelector('.narration .stage').textContent !== `Stage ${stage}. `)
      await new Promise(requestAnimationFrame);
  }
  return painted().toDataURL();
}

/** In the page: how far two pictures differ, as a share of the second's ink. Blurred, since text is smoothed in two ways. */
async function difference(sources) {
  const pixels = async (source) => {
    const context = new OffscreenCanvas(200, 150).getContext('2d');
    context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue('--paper');
    context.fillRect(0, 0, 200, 150);
    context.filter = 'blur(1px)';
    context.imageSmoothingQuality = 'high';
    if (source)
      context.drawImage(await createImageBitmap(await (await fetch(source)).blob()), 0, 0, 200, 150);
    return context.getImageData(0, 0, 200, 150).data;
  };
  const [a, b, blank] = await Promise.all([...sources, undefined].map(pixels));
  const distance = (other) => b.reduce((sum, value, i) => sum + Math.abs(value - other[i]), 0);
  return distance(a) / distance(blank);
}

for (const [id, colorScheme] of [
  ['gold-confident', 'light'],
  ['bc-not-confident-tree', 'dark'],
  ['gold-not-ex', 'light'],
  ['uniform-family-of-measures', 'dark'],
])
  test(`a chart of ${id} looks the same while it is scrubbed as at rest`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, `${site}#/${id}?at=20`);
    await expect(narration(page)).toContainText('Stage 20.');
    const painted = await page.evaluate(dragged, [5, 9, 14]);
    const drawn = await page.locator('.large .canvas > svg').screenshot();
    const sources = [painted, `data:image/png;base64,${drawn.toString('base64')}`];
    expect(await page.evaluate(difference, sources)).toBeLessThan(0.25);
  });
