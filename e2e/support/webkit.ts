import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksProgram, lacksPython, SYSTEM_PYTHON } from '../../src/testing/environment';
import { test as base, expect } from './app';
import { writeFolder } from './folders';
import { listen, ROOT } from './servers';

export const lacksWebKit =
  ['WebKitWebDriver', 'Xvfb'].some(lacksProgram) ||
  lacksPython("import gi; gi.require_version('WebKit2', '4.1')");

const BROWSER = join(ROOT, 'e2e/support/webkitBrowser.py');

/** WebDriver's codes. A modifier stays down for the rest of the text. */
export const KEYS = { enter: '\ue007', control: '\ue009', end: '\ue010' };

/** The page as a user drives it in WebKitGTK. Playwright drives only its own build, so this speaks WebDriver. */
class WebKit {
  constructor(url, folder) {
    Object.assign(this, { url, folder, downloads: join(folder, 'downloads') });
  }

  async send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async start(mode) {
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: SYSTEM_PYTHON, args: [BROWSER, this.downloads, mode] },
      timeouts: { implicit: 30_000 },
      unhandledPromptBehavior: 'accept',
    };
    const { sessionId } = await this.send('', { capabilities: { alwaysMatch } });
    this.url += `/${sessionId}`;
  }

  goto = (url) => this.send('/url', { url });
  evaluate = (run, ...args) => this.send('/execute/sync', { script: `return (${run})(...arguments)`, args });
  screenshot = async (path) => writeFileSync(path, await this.send('/screenshot'), 'base64');

  /** Waits for an element, and gives its address. */
  async find(xpath) {
    return `/element/${Object.values(await this.send('/element', { using: 'xpath', value: xpath }))[0]}`;
  }

  idle = () => this.find('//main[@aria-busy="false"]');
  see = (text) => this.find(`//*[text()[contains(., "${text}")]]`);
  click = async (xpath) => this.send(`${await this.find(xpath)}/click`, {});
  press = (name) => this.click(`//button[not(@disabled)][.="${name}" or @aria-label="${name}"]`);
  fill = async (xpath, text) => this.send(`${await this.find(xpath)}/value`, { text });

  async type(text) {
    await this.send(`/element/${Object.values(await this.send('/element/active'))[0]}/value`, { text });
  }

  async select(name) {
    await this.fill('//input[@aria-label="Filter"]', `${KEYS.control}a`);
    await this.type(name);
    await this.click(`//*[@role="treeitem"][.//*[.="${name}"]]`);
  }

  /** Gives a file input one file. */
  async pick(label, name, content) {
    await this.fill(`//label[.="${label}"]/input`, join(writeFolder(this.folder, { [name]: content }), name));
  }

  async open(name, content) {
    await this.pick('Open archives', name, content);
    await this.find(`//h2[.="${name}"]`);
    await this.idle();
  }

  async download(button) {
    rmSync(this.downloads, { recursive: true, force: true });
    mkdirSync(this.downloads);
    await this.press(button);
    await expect.poll(() => readdirSync(this.downloads), { timeout: 60_000 }).toContain('finished');
    await this.idle();
    const name = readdirSync(this.downloads).find((each) => each !== 'finished');
    return { name, bytes: readFileSync(join(this.downloads, name)) };
  }
}

export const test = base.extend({
  mode: 'normal',
  async webkit({ site, mode }, use, info) {
    const folder = info.outputPath();
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x960x24']);
    const [display] = await once(screen.stdout, 'data');
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      LANG: 'C.UTF-8',
      DISPLAY: `:${parseInt(display)}`,
      NO_AT_BRIDGE: '1',
      // Its sandbox cannot start as root. It only ever gets the app's own page.
      ...(process.getuid() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
    };
    const free = await listen();
    free.close();
    const driver = spawn('WebKitWebDriver', [`--port=${new URL(free.origin).port}`], {
      env,
      cwd: folder,
      stdio: 'ignore',
    });
    const webkit = new WebKit(`${free.origin}/session`, folder);
    try {
      await expect(() => fetch(`${free.origin}/status`)).toPass({ timeout: 30_000 });
      await webkit.start(mode);
      await webkit.goto(site.url);
      await use(webkit);
    } finally {
      await webkit.screenshot(info.outputPath('end.png')).catch(() => undefined);
      await webkit.send('', undefined, 'DELETE').catch(() => undefined);
      driver.kill();
      screen.kill();
    }
  },
});
