// The page, measured in Chromium.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import serveSite from '../browser/serve-site.ts';
import { engine, Site } from '../browser/site.ts';
import { fullBoard, judgeSized } from './inputs.ts';
import { median, printTable } from './measure.ts';

const ms = (milliseconds) => `${Math.round(milliseconds)} ms`;

async function openSite(browser, puzzle, prepare = () => {}) {
  const site = new Site(
    await (
      await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' })
    ).newPage(),
  );
  // tsx wraps named functions in this call, also those that are sent to the page.
  await site.page.addInitScript('window.__name = (wrapped) => wrapped');
  await site.page.addInitScript(() => {
    window.tasks = [];
    window.shift = 0;
    const observe = (type, note) =>
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
        type,
        buffered: true,
      });
    observe('longtask', ({ duration }) => window.tasks.push(duration));
    observe('layout-shift', ({ value }) => {
      window.shift += value;
    });
    new MutationObserver(() => {
      window.drawnAt ??= document.querySelector('.stage') ? Date.now() : undefined;
    }).observe(document, { childList: true, subtree: true });
  });
  prepare(site.page.context());
  await site.open(puzzle);
  await site.page.waitForTimeout(1000);
  return site;
}

/** From the next event of this type to the frame after the stage has changed to match. */
async function timeUntilDrawn(page, type, act, isDrawn = 'true') {
  await page.evaluate(
    ([eventType, condition]) => {
      const done = condition === 'true' ? () => true : () => document.querySelector(condition);
      window.timing = new Promise((resolve) => {
        const start = ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            if (done()) {
              observer.disconnect();
              requestAnimationFrame(() => resolve(performance.now() - timeStamp));
            }
          });
          observer.observe(
            document.querySelector(condition === 'true' ? '.output-panel' : '.picture-column'),
            { childList: true, characterData: true, subtree: true },
          );
        };
        addEventListener(eventType, start, { capture: true, once: true });
      });
    },
    [type, isDrawn],
  );
  await act();
  return page.evaluate(() => window.timing);
}

async function firstLoad(browser) {
  const fetched = [];
  const site = await openSite(browser, 'checkers', (context) =>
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
  return [
    [
      'Downloaded before the first answer is drawn, gzipped',
      `${(bytes / 1000).toFixed(0)} kB`,
      '150 kB',
    ],
    ['Layout shift while loading', shift.toFixed(3), '0'],
  ];
}

/** Changes a line next to the pangram, so that the picture shows the change too. */
function withLetterChanged(cipher) {
  const lines = cipher.split('\n');
  const pangram = lines.findIndex(({ length }) => length === 43);
  const neighbour = (pangram - 2) % 5 === 0 ? pangram + 1 : pangram - 1;
  return lines.with(neighbour, lines[neighbour].replace(/a$/, 'b')).join('\n');
}

/** Each is one case at its judge's limits, and a pair of texts whose outputs differ. */
function edits() {
  const sized = judgeSized(engine);
  const board = fullBoard(500);
  const cipher = sized['crypt-kicker'](1);
  const search = sized.waldorf(1);
  return {
    checkers: [board, board.replace('K', '+')],
    'check-the-check': ['k7/8/8/8/8/8/8/R6K\n', 'k7/8/8/8/8/8/8/1R5K\n'],
    'jolly-jumpers': [
      `3000 ${Array.from({ length: 3000 }, (_, index) => (index % 2 ? (index + 1) / 2 : -index / 2)).join(' ')}\n`,
      sized['jolly-jumpers'](1),
    ],
    wertyu: [`${'JO '.repeat(3300)}\n`, `${'YP '.repeat(3300)}\n`],
    waldorf: [search, sized.waldorf(1)],
    'crypt-kicker': [cipher, withLetterChanged(cipher)],
    'crypt-kicker, all 100 lines': [cipher, sized['crypt-kicker'](1)],
  };
}

async function editLatency(browser) {
  const rows = [];
  for (const [name, texts] of Object.entries(edits())) {
    const site = await openSite(browser, name.split(',')[0]);
    await site.paste(texts[0]);
    await site.page.waitForTimeout(700);
    await site.paste(texts[1]);
    await site.page.waitForTimeout(700);

    // Undo and Redo are edits that go the whole way: text, worker, output and picture.
    const times = [];
    for (let round = 0; round < 15; round++) {
      const key = round % 2 === 0 ? 'z' : 'y';
      await site.page.keyboard.down('Control');
      times.push(await timeUntilDrawn(site.page, 'keydown', () => site.press(key)));
      await site.page.keyboard.up('Control');
      await site.page.waitForTimeout(100);
    }
    rows.push([`An edit to its answer: ${name}`, ms(median(times)), '50 ms']);
    await site.page.context().close();
  }
  return rows;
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
  const drawn = await timeUntilDrawn(page, 'paste', () => site.paste(fullBoard(500)), 'canvas');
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

async function largeFile(browser, name, puzzle, text) {
  const site = await openSite(browser, puzzle);
  const { page } = site;
  const longestTask = async () => {
    await page.waitForTimeout(1200);
    const longest = await page.evaluate(() => Math.max(0, ...window.tasks.splice(0)));
    return longest === 0 ? 'under 50 ms' : ms(longest);
  };
  await longestTask();

  writeFileSync('dist/bench/large.in', text);
  const choosing = page.waitForEvent('filechooser');
  await site.button('Open file').click();
  await (await choosing).setFiles('dist/bench/large.in');
  await page.locator('.stepper', { hasText: /of [\d,]{5,}/ }).waitFor();
  const opening = await longestTask();

  await page.getByRole('spinbutton', { name: 'Case' }).fill('1000');
  await site.press('Enter');
  await page.waitForTimeout(600);
  await site.button('Duplicate case').click();
  await page.waitForTimeout(1500);
  await site.input.focus();
  await site.press(' ', 'Backspace');
  const afterwards = await longestTask();
  await page.context().close();
  return [
    [`${name}: longest task while it opens`, opening, ''],
    [`${name}: longest task when picking, duplicating and typing`, afterwards, '100 ms'],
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

export async function measurePage() {
  const stop = await serveSite();
  const browser = await chromium.launch({ executablePath: process.env.JUMPBOARD_BROWSER });
  const sized = judgeSized(engine);
  const rows = [
    ...(await firstLoad(browser)),
    ...(await editLatency(browser)),
    ...(await largeBoard(browser)),
    ...(await largeFile(
      browser,
      '20 MB of Crypt Kicker',
      'crypt-kicker',
      sized['crypt-kicker'](20e6),
    )),
    ...(await largeFile(
      browser,
      '100,000 chess boards',
      'check-the-check',
      sized['check-the-check'](7.3e6),
    )),
    ...(await memoryCreep(browser)),
  ];
  printTable(`The page, in Chromium ${browser.version()}`, ['What', 'Measured', 'Aim'], rows);
  await browser.close();
  stop();
}
