import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test('every icon is found under a sub-path, has its stated size, and is precached', async ({
  page,
  site,
}) => {
  await page.goto(site);
  const manifest = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const { icons, start_url: start } = await (await page.request.get(manifest)).json();
  expect(new URL(start, manifest).href).toBe(site);
  const linked = await page.locator('link[rel$=icon]').evaluateAll((links) => links.map(({ href }) => href));
  const urls = [...linked, ...icons.map(({ src }) => new URL(src, manifest).href)];
  const sizeOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  };
  expect(await Promise.all(urls.map((url) => page.evaluate(sizeOf, url)))).toEqual([
    '32x32',
    expect.any(String),
    '180x180',
    ...icons.map(({ sizes }) => sizes),
  ]);
  const worker = readFileSync('dist/sw.js', 'utf8');
  expect([manifest, ...urls].filter((url) => !worker.includes(`"${url.replace(site, '')}"`))).toEqual([]);
});

test('the one-file copy has its icon inside, and links to no file', async ({ page, site }) => {
  await page.goto(`${site}limitlab.html`);
  expect(await page.locator('link').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    expect.stringMatching(/^data:image\/svg/),
  ]);
});
