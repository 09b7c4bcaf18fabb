// Draws the other icons in public/ from favicon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';

const svg = readFileSync('public/favicon.svg', 'utf8');
const [, colour] = /fill="(#\w+)"/.exec(svg);
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();

/** A home screen cuts out its own shape, so with a `margin`, in per cent, the colour fills the square. */
async function png(size, margin) {
  const style = margin === undefined ? 'margin: 0' : `margin: ${margin}vw; background: ${colour}`;
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="${style}">${svg}</body>`);
  return page.screenshot({ omitBackground: true });
}

/** An ICO file with one picture: a header, a directory entry, and the PNG. */
function ico(picture, size) {
  const head = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  head.writeUInt32LE(picture.length, 14);
  return Buffer.concat([head, picture]);
}

writeFileSync('public/favicon.ico', ico(await png(32), 32));
writeFileSync('public/apple-touch-icon.png', await png(180, 5));
writeFileSync('public/icon-192.png', await png(192));
writeFileSync('public/icon-512.png', await png(512));
writeFileSync('public/icon-maskable-512.png', await png(512, 12.5));
await browser.close();
