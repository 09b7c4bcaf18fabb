import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

/** Where Windows and macOS keep an application. */
const installed = (windows, mac) => [
  ...['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], windows)),
  join('/Applications', mac),
];

const found = (named, ...paths) => named || paths.find((path) => existsSync(path));

/** Each engine's program on this computer, if it has one. A variable of the environment names it outright. */
export const PROGRAMS = {
  Chromium: found(
    process.env.CHROME,
    ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
    ...installed('Google/Chrome/Application/chrome.exe', 'Google Chrome.app/Contents/MacOS/Google Chrome'),
  ),
  Firefox: found(
    process.env.FIREFOX,
    ...onPath('firefox-esr', 'firefox'),
    ...installed('Mozilla Firefox/firefox.exe', 'Firefox.app/Contents/MacOS/firefox'),
  ),
  WebKit: found(process.env.WEBKIT_DRIVER, ...onPath('WebKitWebDriver')),
};

/** A screen that nobody sees, for WebKit, which has no headless mode. */
export const XVFB = found(undefined, ...onPath('Xvfb'));

export const launchOptions = () => ({
  executablePath: PROGRAMS.Chromium,
  args: ['--disable-gpu', '--disable-quic'],
});
