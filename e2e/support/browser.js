import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const fullChromium = findProgram('chromium', 'chromium-browser', 'google-chrome');

/**
 * Each new window would load the address bar's pop-ups, which takes as long as the app does.
 * This list replaces Playwright's own, so it repeats what the tests need of that.
 */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Without a path, Playwright uses its own Chromium. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? fullChromium,
  args: ['--disable-quic', '--js-flags=--expose-gc', `--disable-features=${UNUSED_FEATURES}`],
};

/** The shell starts a page sooner than the whole browser, which the benchmark uses. */
export const quickChromiumOptions = {
  ...chromiumOptions,
  executablePath: process.env.CHROMIUM_PATH ?? findProgram('chromium-headless-shell') ?? fullChromium,
};
