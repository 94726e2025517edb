// Debug, in Firefox and WebKit.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, until } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { encodeLink } from '../../../dist/package/api/index.js';
import { Host } from '../host.ts';
import { probingProgram, probingWorker } from '../probing.ts';
import { BROWSERS } from './drivers.ts';
import { PROGRAMS } from './programs.ts';

/** A runtime has to be unpacked and started first. */
const PATIENCE = 180_000;
const SHRUNK = /wrong answer, on an input of \d{1,2} bytes.*cut down from/;

describe.each(BROWSERS)('$name', { timeout: 2 * PATIENCE }, ({ name: browser, start }) => {
  let driver;
  let stop;
  beforeAll(async () => {
    ({ driver, stop } = await start());
    await driver.manage().window().setRect({ width: 1280, height: 950 });
  });
  afterAll(() => stop?.());

  // A new port is a new origin, so each test starts with nothing stored.
  let folder;
  let host;
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'jumpboard-'));
    host = await Host.start(folder);
  });
  afterEach(() => {
    stopHost();
    rmSync(folder, { recursive: true });
  });

  function stopHost() {
    host.server.close();
    host.server.closeAllConnections();
  }

  const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE);
  const textOf = async (selector) => (await find(By.css(selector))).getProperty('textContent');

  /** Opens the page afresh, presses the button, and gives the result's text. */
  async function press(name, source) {
    const link = encodeLink({ puzzle: 'jolly-jumpers', input: '1 1\n', mode: 'debug', source });
    await driver.get('about:blank');
    await driver.get(host.address + link);
    await find(By.css('.cm-content[aria-label="Your program"]'));
    await (await find(By.xpath(`//button[normalize-space()="${name}"]`))).click();
    const panel = `section[aria-label="${name === 'Run' ? name : 'Result'}"]`;
    await find(By.css(`${panel}[aria-busy="false"] .headline`));
    return textOf(panel);
  }

  describe.each(PROGRAMS)('$language', (programs) => {
    const { language, wrong, badIndex, indexFault, endless, deep } = programs;

    test('a failing input is found and shrunk, and again with the server gone', async () => {
      expect(await press('Find my bug', wrong)).toMatch(SHRUNK);

      const worker = () => driver.executeScript(() => navigator.serviceWorker.controller?.state);
      await expect.poll(worker).toBe('activated');
      stopHost();
      expect(await press('Find my bug', wrong)).toMatch(SHRUNK);
    });

    test('a failing run is stepped through', async () => {
      await press('Find my bug', wrong);
      await (await find(By.css('.step-offer .button'))).click();
      expect(await textOf('.steps-panel .caption')).toMatch(/Line \d+ .*printed .*goes wrong/);
      expect(await textOf('.variables h3')).not.toBe('No variables yet');
    });

    test('a bad index is marked on its line', async () => {
      expect(await press('Find my bug', badIndex)).toMatch(indexFault);
      expect(await textOf('.line-at-fault')).toContain('a[');
    });

    test('an endless loop is a time-out', async () => {
      // WebKit's stack traces have no offsets into WebAssembly, from which C++ gets this line.
      const hasLine = browser !== 'WebKit' || language !== 'C++';
      expect(await press('Run', endless)).toMatch(
        hasLine ? /time-out.*line 3:/ : /time-out.*still running here/,
      );
    });

    test('deep recursion runs, or else is not blamed', async () => {
      const result = await press('Run', deep);
      const hasJspi = await driver.executeScript(() => 'Suspending' in WebAssembly);
      const runs = hasJspi && language === 'C++';
      expect(result).toMatch(runs ? /printed\s*1?200000/ : /cannot be judged here.*recurs/);
    });
  });

  test.each([
    ['console.log([3, 1, 2].sort((a, b) => a > b));', /\[ 3, 1, 2 \]/],
    [
      'const fs = require("fs");\nconst f = (n) => f(n + 1) + 1;\nf(0);\n',
      /crash.*line 2:.*endless/,
    ],
    ['const fs = require("fs");\nPromise.reject(new Error("no"));\n', /crash.*line 2: Error: no/],
    [
      'const f = (n) => n && f(n - 1) + 1;\nconsole.log([f(1e4)], { a: 1n });\n',
      /\[ 10000 \] \{ a: 1n \}/,
    ],
    [
      'require("readline").createInterface(process.stdin).on("line", (l) => console.log(l + "!"));',
      /1 1!/,
    ],
  ])('JavaScript does as in Node: %j', async (source, result) => {
    expect(await press('Run', source)).toMatch(result);
  });

  test('a program’s worker reaches neither storage, the page nor the network', async () => {
    const probes = () => new Set(host.requests.filter((url) => url.includes('?probe')));
    expect(await press('Run', probingProgram(host.address))).toContain('Reached: [[],[]]');
    expect(probes().size).toBe(0);

    // The same probes succeed in an ordinary worker, so they do test something.
    writeFileSync(join(host.folder, 'ordinary.js'), probingWorker(host.address));
    const ordinary = await driver.executeAsyncScript((done) => {
      new Worker('ordinary.js').onmessage = ({ data }) => done(data);
    });
    expect(ordinary).toEqual(expect.arrayContaining(['database', 'caches', 'fetch', 'request']));
    expect(probes().size).toBe(7);
  });
});
