// Tests a program with the page's Debug, in Chromium.

import serveSite from '../../browser/serve-site.ts';
import { launchBrowser } from './browser.ts';

const PATIENCE = 180_000;
/** The browser goes on optimising a compiler that has just been loaded, on both cores. */
const SETTLING = 1500;
const PERMISSIONS = ['clipboard-read', 'clipboard-write'];
/** 20 Mbit/s, in bytes a second. */
const SLOW_LINE = {
  offline: false,
  latency: 20,
  downloadThroughput: 2.5e6,
  uploadThroughput: 2.5e6,
};

/** Runs in the page. Gives the seconds from the press until the panel shows a new `sign`. */
export function pressAndTime(button, [panel, sign]) {
  const result = document.querySelector(panel);
  const earlier = result.querySelector(sign);
  const started = performance.now();
  button.click();

  return new Promise((resolve) => {
    new MutationObserver(() => {
      const shown = result.querySelector(sign);
      if (shown !== null && shown !== earlier) {
        resolve((performance.now() - started) / 1000);
      }
    }).observe(result, { childList: true, subtree: true });
  });
}

async function paste(page, name, text) {
  await page.getByRole('textbox', { name }).press('ControlOrMeta+a');
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** Gives the seconds to the headline, but waits for the diagnosis too. */
export async function submit(page, source, buttonName, sign = '.headline') {
  await paste(page, 'Your program', source);

  const button = page.getByRole('button', { name: buttonName, exact: true });
  await button.click({ trial: true });
  const panel = `section[aria-label="${buttonName === 'Run' ? 'Run' : 'Result'}"]`;
  const seconds = await button.evaluate(pressAndTime, [panel, sign]);
  await page.locator(`${panel}[aria-busy="false"]`).waitFor();
  return seconds;
}

async function readResult(page, seconds) {
  const result = page.getByRole('region', { name: 'Result' });
  const headline = await result.locator('.headline h3').textContent();
  const [, verdict, bytes] = headline.match(/^(.*), on an input of ([\d,]+) byte/) ?? [];
  const [warning] = await result.locator(':not(.step-offer) > .fault-line').allTextContents();

  if (headline === 'No mistake found') {
    const [, tried] = (await result.textContent()).match(/passed all ([\d,]+)/);
    return { outcome: 'passed', warning, inputsASecond: tried.replaceAll(',', '') / seconds };
  }
  if (verdict === undefined) {
    return { outcome: 'untested', verdict: headline };
  }
  const [diagnosis] = await result.locator('.named-mistake strong').allTextContents();
  const size = Number(bytes.replaceAll(',', ''));
  return { outcome: 'failed', verdict, seconds, bytes: size, diagnosis, warning };
}

export async function openPage() {
  const stopServing = await serveSite();
  const browser = await launchBrowser();
  const context = await browser.newContext({ permissions: PERMISSIONS });
  context.setDefaultTimeout(PATIENCE);

  // Each program gets a new tab, since Debug first tries the input that failed last time.
  async function test({ puzzle, source, right }, andAgain = false) {
    const page = await context.newPage();
    await page.goto(`${process.env.JUMPBOARD_SITE}#/${puzzle}/debug`);
    // One run of another program loads the compiler.
    await submit(page, right, 'Run');
    await page.waitForTimeout(SETTLING);
    const result = await readResult(page, await submit(page, source, 'Find my bug'));
    if (andAgain && result.outcome === 'failed') {
      result.secondsAgain = await submit(page, `${source}\nint edited;\n`, 'Find my bug');
    }
    await page.close();
    return result;
  }

  /** Gives a way to test in the Any problem tab. The press follows the pastes at once. */
  async function anyProblemTab() {
    const page = await context.newPage();
    await page.goto(`${process.env.JUMPBOARD_SITE}#/any/debug`);
    // One run of another program loads the compiler.
    await submit(page, '#include <bits/stdc++.h>\nint main() { std::cout << 4; }\n', 'Run');
    await page.waitForTimeout(SETTLING);

    return async ({ input, reference, wrong }) => {
      await page.getByRole('button', { name: 'New problem' }).click();
      await paste(page, 'Sample input', input);
      await paste(page, 'Reference solution', reference);
      return readResult(page, await submit(page, wrong, 'Find my bug'));
    };
  }

  /** The seconds from the press until an endless loop's line is on show, and until its verdict. */
  async function endless(source) {
    const page = await context.newPage();
    await page.goto(`${process.env.JUMPBOARD_SITE}#/wertyu/debug`);
    await submit(page, source.replace('for (;;) {}', ''), 'Run');
    await page.waitForTimeout(SETTLING);

    const started = performance.now();
    const line = await submit(page, source, 'Find my bug', '.fault-line');
    const verdict = (performance.now() - started) / 1000;
    await page.close();
    return { line, verdict };
  }

  /** For each source, what Run shows after each of so many presses. */
  async function resultsOfRuns(sources, turns) {
    const page = await context.newPage();
    await page.goto(`${process.env.JUMPBOARD_SITE}#/wertyu/debug`);
    const results = sources.map(() => []);
    for (const [index, source] of sources.entries()) {
      for (let turn = 0; turn < turns; turn++) {
        await submit(page, source, 'Run');
        results[index].push(await page.getByRole('region', { name: 'Run' }).textContent());
      }
    }
    await page.close();
    return results;
  }

  /** In a profile that has no compiler yet, from the paste on. */
  async function cold({ puzzle, source }) {
    const page = await (
      await browser.newContext({ permissions: PERMISSIONS, serviceWorkers: 'block' })
    ).newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`${process.env.JUMPBOARD_SITE}#/${puzzle}/debug`, { waitUntil: 'networkidle' });

    const device = await page.context().newCDPSession(page);
    let bytes = 0;
    device.on('Network.dataReceived', ({ dataLength }) => {
      bytes += dataLength;
    });
    await device.send('Network.enable');
    await device.send('Network.emulateNetworkConditions', SLOW_LINE);

    const started = performance.now();
    await submit(page, source, 'Find my bug');
    return { bytes, seconds: (performance.now() - started) / 1000 };
  }

  async function close() {
    await browser.close();
    stopServing();
  }

  return { test, anyProblemTab, endless, resultsOfRuns, cold, close };
}
