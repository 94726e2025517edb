// The page, measured in Chromium.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import serveSite from '../browser/serve-site.ts';
import { linkTo } from '../browser/site.ts';
import { fullBoard } from './inputs.ts';
import { keyRows } from './keys.ts';
import { printTable, RATIO_HEADINGS } from './measure.ts';
import { openSite } from './open-site.ts';

const ms = (milliseconds) => `${Math.round(milliseconds)} ms`;

/** From the next paste to the frame after the large board has appeared. */
async function timePaste(site, text) {
  await site.page.evaluate(() => {
    window.timing = new Promise((resolve) => {
      const start = ({ timeStamp }) => {
        const check = () =>
          requestAnimationFrame(
            document.querySelector('canvas') ? () => resolve(performance.now() - timeStamp) : check,
          );
        check();
      };
      addEventListener('paste', start, { capture: true, once: true });
    });
  });
  await site.paste(text);
  return site.page.evaluate(() => window.timing);
}

async function firstLoad(browser, name, place) {
  const fetched = [];
  const site = await openSite(browser, place, (context) =>
    context.on('response', (response) =>
      fetched.push({ response, at: response.request().timing().startTime }),
    ),
  );
  const { drawnAt, shift } = await site.page.evaluate(() => ({
    drawnAt: window.drawnAt,
    shift: window.shift,
  }));
  let bytes = 0;
  for (const { response } of fetched.filter(({ at }) => at <= drawnAt)) {
    bytes += gzipSync(Buffer.from(await (await fetch(response.url())).arrayBuffer())).length;
  }
  await site.page.context().close();
  return [
    [
      `${name}: gzipped bytes, layout shift`,
      `${(bytes / 1000).toFixed(0)} kB, ${shift.toFixed(3)}`,
      '120 kB, 0',
    ],
  ];
}

async function framesASecond(page, act) {
  const counting = page.evaluate(async () => {
    const started = performance.now();
    let frames = 0;
    for (; performance.now() - started < 2000; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return frames / 2;
  });
  await act();
  return `${Math.round(await counting)} fps`;
}

async function largeBoard(browser) {
  const site = await openSite(browser, 'checkers');
  const { page } = site;
  const drawn = await timePaste(site, fullBoard(500));
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('100');
  const whole = await framesASecond(page, () => site.button('Animate').click());
  const following = await framesASecond(page, () => site.button('Follow').click());
  await site.button('Pause').click();

  const { x, y } = await page.locator('canvas').boundingBox();
  const moving = await framesASecond(page, async () => {
    await page.mouse.move(x + 700, y + 300);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 50, { steps: 60 });
    await page.mouse.up();
    for (let turn = 0; turn < 50; turn++) {
      await page.mouse.wheel(0, 40);
    }
  });
  await page.context().close();
  return [
    ['Pasting a full 500 x 500 board, to its picture', ms(drawn), '200 ms'],
    ['Playing it, whole board in view', whole, '60 fps'],
    ['Playing it, following the king', following, '60 fps'],
    ['Panning and zooming it', moving, '60 fps'],
  ];
}

async function memoryCreep(browser) {
  const site = await openSite(browser, 'checkers');
  const device = await site.page.context().newCDPSession(site.page);
  await site.board.focus();
  await site.press('ArrowRight');
  const heapAfterEdits = async () => {
    for (let edit = 0; edit < 500; edit++) {
      await site.press('o', 'Delete');
    }
    // Keys come faster than edits are made, and those still waiting would count as growth.
    for (const [key, content] of [
      ['k', 'king'],
      ['Delete', 'empty'],
    ]) {
      await site.press(key);
      await site.page
        .getByRole('gridcell', { name: `1 2, ${content}` })
        .waitFor({ timeout: 120_000 });
    }
    await site.page.waitForTimeout(1000);
    await device.send('HeapProfiler.collectGarbage');
    return (await device.send('Runtime.getHeapUsage')).usedSize;
  };
  // The first three thousand fill the undo history, and let the code be compiled.
  await heapAfterEdits();
  await heapAfterEdits();
  const before = await heapAfterEdits();
  const growth = (await heapAfterEdits()) - before;
  return [
    ["Growth of the page's heap over 1,000 more edits", `${Math.round(growth / 1000)} kB`, 'none'],
  ];
}

export async function inBrowser(measure) {
  const stop = await serveSite();
  const browser = await chromium.launch({ executablePath: process.env.JUMPBOARD_BROWSER });
  await measure(browser);
  await browser.close();
  stop();
}

export function measureKeys() {
  return inBrowser(async (browser) =>
    printTable('Editing', RATIO_HEADINGS, await keyRows(browser)),
  );
}

export function measurePage() {
  return inBrowser(async (browser) => {
    const link = linkTo({ puzzle: 'checkers', input: fullBoard(8) });
    const rows = [
      ...(await firstLoad(browser, 'Before the first answer', 'checkers')),
      ...(await firstLoad(browser, "Before a link's answer", link)),
      ...(await largeBoard(browser)),
      ...(await memoryCreep(browser)),
    ];
    printTable(`The page, in Chromium ${browser.version()}`, ['What', 'Measured', 'Aim'], rows);
  });
}
