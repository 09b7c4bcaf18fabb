// Screenshots of the app as built from the working tree.
//   npm run shots -- [--size 390x844] [--dark] [--keys "n n"] [--no-build] ID[?QUERY]…
// A link without `at=` is taken to its preset's point. The pictures go to .cache/shots.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from './browser.mjs';
import { serveSite } from './site.mjs';

const options = {
  size: { type: 'string', default: '1280x720' },
  keys: { type: 'string', default: '' },
  dark: { type: 'boolean' },
  'no-build': { type: 'boolean' },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [width, height] = values.size.split('x').map(Number);

if (!existsSync('public/gallery.json')) execSync('npm run --silent build:gallery');
if (!values['no-build']) await build({ mode: 'shots', build: { outDir: '.cache/site', minify: false } });
const site = await serveSite('.cache/site');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width, height },
  colorScheme: values.dark ? 'dark' : 'light',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
page.on('pageerror', (error) => console.error(error));
page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
for (const link of positionals) {
  await page.goto('about:blank');
  await page.goto(`${site.url}#/${link.replace(/^#?\//, '')}`);
  await page
    .locator('.canvas svg, .dead, .gallery, .slide, .read svg[role]')
    .first()
    .waitFor({ timeout: 90_000 });
  const keys = [
    ...(/at=|claim=|read=|^tour/.test(link) ? [] : ['t']),
    ...values.keys.split(' ').filter(Boolean),
  ];
  for (const key of keys) await page.keyboard.press(key, { delay: 100 });
  await page.waitForTimeout(400);
  await page.getByRole('button', { name: /^Stop( \(|$)/ }).waitFor({ state: 'detached', timeout: 90_000 });
  const path = `.cache/shots/${link.replace(/[^\w.-]+/g, '_').slice(0, 80)}-${width}${values.dark ? '-dark' : ''}.png`;
  await page.screenshot({ path, fullPage: true });
  console.log(path);
}
await browser.close();
site.close();
