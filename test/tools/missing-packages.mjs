// Prints the Debian packages that the browser tests still need on this computer.
import { PROGRAMS, XVFB } from './browser.mjs';

const programs = {
  chromium: PROGRAMS.Chromium,
  'firefox-esr': PROGRAMS.Firefox,
  'webkit2gtk-driver': PROGRAMS.WebKit,
  xvfb: XVFB,
};
console.log(
  Object.keys(programs)
    .filter((name) => !programs[name])
    .join(' '),
);
