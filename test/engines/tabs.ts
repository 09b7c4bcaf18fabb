// One small interface to a tab of each engine. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { launchOptions, PROGRAMS, XVFB } from '../tools/browser.mjs';

export interface Tab {
  goto(address: string): Promise<unknown>;
  /** Calls a function in the page. Its arguments and result are JSON. */
  evaluate(call: (...args) => unknown, ...args): Promise<unknown>;
  /** With the mouse, on the first match of an XPath. */
  click(path: string): Promise<unknown>;
  /** With the keyboard, into whatever has the focus. */
  paste(): Promise<unknown>;
  close(): Promise<unknown>;
}

const SIZE = { width: 1280, height: 800 };

async function byPuppeteer(options): Promise<Tab> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  const page = await browser.newPage();
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  return {
    goto: (address) => page.goto(address),
    evaluate: (call, ...args) => page.evaluate(call, ...args),
    click: (path) => page.click(`xpath/${path}`),
    async paste() {
      await page.keyboard.down(modifier);
      await page.keyboard.press('v', { commands: ['Paste'] });
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

async function byWebDriver(program: string): Promise<Tab> {
  const port = await findFreePort('127.0.0.1');
  const screen =
    XVFB && spawn(XVFB, ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const display = screen && {
    DISPLAY: `:${parseInt(await once(screen.stdout, 'data'))}`,
    GDK_BACKEND: 'x11',
  };
  const server = spawn(program, [`--port=${port}`], { stdio: 'ignore', env: { ...process.env, ...display } });
  const end = () => [server, screen].forEach((child) => child?.kill());
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities());
    await driver.manage().window().setRect(SIZE);
    return {
      goto: (link) => driver.get(link),
      evaluate: (call, ...values) => driver.executeScript(call, ...values),
      click: (xpath) => driver.findElement({ xpath }).click(),
      paste: () => driver.actions().keyDown(Key.CONTROL).sendKeys('v').keyUp(Key.CONTROL).perform(),
      close: () => driver.quit().finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

export const LAUNCHERS: Record<string, () => Promise<Tab>> = {
  Chromium() {
    const { args, executablePath } = launchOptions();
    // Chromium does not start as root with its sandbox.
    return byPuppeteer({ executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args });
  },
  Firefox: () => byPuppeteer({ browser: 'firefox', executablePath: PROGRAMS.Firefox }),
  WebKit: () => byWebDriver(PROGRAMS.WebKit),
};
