/// <reference types="vitest/config" />
import { chmodSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build, defineConfig, mergeConfig } from 'vite';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** Every browser that can run the app reads WOFF2, so the fonts' older formats are left out. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('.css') ? code.replace(/,\s*url\([^)]+\.(?:woff|ttf)\) format\([^)]+\)/g, '') : undefined,
};

/** Node programs with all their libraries inside, so that the package needs no dependencies. */
const forNode = (input: Record<string, string>, outDir: string): UserConfig => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['quickjs-emscripten', '@playwright/test', 'vite'] },
  build: { ssr: true, target: 'node20', outDir, rolldownOptions: { input, output: { minify: false } } },
});

/** Tests run the sources, which a worker thread cannot load. So its script is built when a test first needs it. */
const threadForTests: Plugin = {
  name: 'thread-for-tests',
  apply: (_, { mode }) => mode === 'test',
  async transform(code, id) {
    if (!id.endsWith('library/threads.ts')) return undefined;
    await build({ mode: 'thread' });
    return code.replace('import.meta.url', JSON.stringify(pathToFileURL('.cache/thread/')));
  },
};

const site: UserConfig = {
  base: './',
  plugins: [react(), woff2Only, threadForTests],
  worker: {
    format: 'es',
    // WebKit evaluates a worker's entry again when a chunk imports it, so the entry holds nothing shared.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'lab', test: /worker[\\/]lab\.ts$/ }] } },
    },
  },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 700, reportCompressedSize: false },
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
};

/** What the one-file app needs inside it: the worker, and the gallery's cards. */
const selfContained: Plugin = {
  name: 'self-contained',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('connection.ts') ? code.replace("?worker'", "?worker&inline'") : undefined,
  transformIndexHtml: () => {
    const children = readFileSync('public/gallery.json', 'utf8').replaceAll('<', '\\u003c');
    return [
      { tag: 'script', attrs: { type: 'application/json', id: 'gallery' }, children, injectTo: 'body' },
    ];
  },
};

/** The one-file app has no files beside it, so it holds one icon and names no other. */
const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler(html) {
      const href = `data:image/svg+xml;base64,${readFileSync('public/favicon.svg', 'base64')}`;
      return {
        html: html.replace(/\s*<link rel="(?:icon|apple-touch-icon|manifest)"[^>]*>/g, ''),
        tags: [{ tag: 'link', attrs: { rel: 'icon', href }, injectTo: 'head' }],
      };
    },
  },
};

/** Adds the one-file app, built just before, to the site. */
const oneFileCopy: Plugin = {
  name: 'one-file-copy',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'limitlab.html',
      source: readFileSync('.cache/offline/index.html'),
    });
  },
};

const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ dir }) => chmodSync(`${dir}/limitlab.js`, 0o755),
};

/** The part of the service worker that Workbox does not write. */
const earlierFiles: Plugin = {
  name: 'earlier-files',
  buildStart() {
    this.emitFile({ type: 'chunk', id: 'src/app/offline/earlier-files.ts', fileName: 'sw-earlier.js' });
  },
  // It runs as a classic script, in one scope with Workbox's minified names.
  generateBundle(_, bundle) {
    const chunk = bundle['sw-earlier.js'];
    if (chunk.type === 'chunk') chunk.code = `(() => {${chunk.code}})();`;
  },
};

const serviceWorker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,json,woff2,svg,png,ico,webmanifest}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    importScripts: ['sw-earlier.js'],
    inlineWorkboxRuntime: true,
    maximumFileSizeToCacheInBytes: 2e7,
  },
});

/** The command, the library and the kit are chunks of one build, so that they share one copy of the core. */
const forPackage: UserConfig = mergeConfig(
  forNode(
    {
      limitlab: 'src/cli/limitlab.ts',
      hooks: 'src/cli/hooks.ts',
      library: 'src/library/index.ts',
      thread: 'src/library/thread.ts',
      kit: 'src/kit/index.ts',
    },
    'dist/cli',
  ),
  {
    plugins: [executable],
    // React's production build, whatever NODE_ENV is where the package is built or used.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    // In one folder, so that each chunk knows where the others are.
    build: { rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } } },
  },
);

const MODES: Record<string, UserConfig> = {
  production: { ...site, plugins: [site.plugins, oneFileCopy, earlierFiles, serviceWorker] },
  offline: {
    plugins: [site.plugins, selfContained, inlineIcon, viteSingleFile()],
    publicDir: false,
    // From file://, an inline worker answers only as a classic script.
    worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
    build: { outDir: '.cache/offline', reportCompressedSize: false },
  },
  cli: forPackage,
  thread: forNode({ thread: 'src/library/thread.ts' }, '.cache/thread'),
  gallery: forNode({ gallery: 'src/build/gallery.ts' }, '.cache/gallery'),
  series: {
    plugins: [react()],
    publicDir: false,
    build: {
      outDir: '.cache/series',
      rolldownOptions: {
        input: 'test/bench/series.tsx',
        output: { format: 'iife', entryFileNames: 'series.js' },
      },
    },
  },
  engines: {
    test: { include: ['test/engines/*.engines.ts'], testTimeout: 300_000, hookTimeout: 120_000, bail: 5 },
  },
  verdicts: forNode({ verdicts: 'test/verdicts/main.ts' }, '.cache/verdicts'),
  bench: forNode({ bench: 'test/bench/bench.ts' }, '.cache/bench'),
};

export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  cacheDir: '.cache/vite',
  ...(MODES[mode] ?? site),
}));
