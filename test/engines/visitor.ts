import { assert, vi } from 'vitest';
import type { Tab } from './tabs';

export const eventually = <T>(attempt: () => Promise<T>): Promise<T> =>
  vi.waitFor(attempt, { timeout: 120_000, interval: 50 });

const control = (name: string) =>
  `//*[self::a or self::button][normalize-space()="${name}" or @aria-label="${name}"]`;

/** In the page: keeps what it would download, and its uncaught errors. */
function listen() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.onDownload(blobs.get(this.href));
  };
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
}

/** What a person does with the app, in a tab of any engine. */
export class Visitor {
  constructor(readonly tab: Tab) {}

  /** Loads the page afresh. */
  async open(address: string): Promise<void> {
    await this.tab.goto('about:blank');
    await this.tab.goto(address);
    await this.tab.evaluate(listen);
  }

  /** As when a link is pasted into the address bar. */
  async follow(fragment: string): Promise<void> {
    await this.tab.evaluate((hash) => void (location.hash = hash), fragment);
  }

  async back(): Promise<void> {
    await this.tab.evaluate(() => history.back());
  }

  async click(name: string): Promise<void> {
    await eventually(() => this.tab.click(control(name)));
  }

  /** Waits for an element to hold these words. */
  async sees(selector: string, words = ''): Promise<void> {
    const read = (css) => document.querySelector(css)?.textContent ?? null;
    await eventually(async () => {
      const text = await this.tab.evaluate(read, selector);
      assert(text?.includes(words), `${selector} should hold “${words}”, and holds “${text}”`);
    });
  }

  async waitsForTheRun(): Promise<void> {
    const running = () => document.querySelector('button[aria-label^="Stop ("]') !== null;
    await eventually(async () => assert(!(await this.tab.evaluate(running)), 'it is still running'));
  }

  /** The text of the file that a button of the Export dialog gives. */
  exported(name: string): Promise<string> {
    return this.tab.evaluate(
      async (opener, path) => {
        const find = (xpath) => document.evaluate(xpath, document).iterateNext();
        if (!document.querySelector('dialog[open]')) find(opener).click();
        for (let tries = 0; tries < 200 && (find(path)?.disabled ?? true); tries++)
          await new Promise((resolve) => setTimeout(resolve, 10));
        const blob = await new Promise((resolve) => {
          window.onDownload = resolve;
          find(path).click();
        });
        return blob.text();
      },
      control('Export'),
      control(name),
    );
  }

  /** What the clipboard gives a field, once it holds something. */
  async pasted(): Promise<string> {
    await this.tab.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    return eventually(async () => {
      await this.tab.paste();
      const text = await this.tab.evaluate(() => document.activeElement.value);
      assert(text, 'the clipboard is empty');
      return text;
    });
  }

  faults(): Promise<string[]> {
    return this.tab.evaluate(() => window.faults?.splice(0) ?? []);
  }
}
