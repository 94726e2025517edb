// From a real key or click to the frame that shows its answer, against the same key in a bare text area.
import { writeFileSync } from 'node:fs';
import { engine } from '../browser/site.ts';
import { fullBoard, judgeSized } from './inputs.ts';
import { median, ratioRow } from './measure.ts';
import { openSite } from './open-site.ts';

const ROUNDS = 13;
const sized = judgeSized(engine);

const CHESS = `k.......\n${'........\n'.repeat(6)}R......K\n\n`;
const OUTPUT = '.output-panel .cm-content';
const CLOSING = '........\n'.repeat(8);
const JOLLY = Array.from({ length: 3000 }, (_, index) => (index % 2 ? index + 1 : -index) / 2);

/** In each judge's largest case, either key at this line and column changes the output. */
function edits() {
  const search = sized.waldorf(1);
  return {
    checkers: { text: fullBoard(500), at: [1, 3], keys: '+K' },
    'check-the-check': { text: CHESS + CLOSING, at: [7, 0], keys: 'NR' },
    'jolly-jumpers': { text: `3000 ${JOLLY.join(' ')}\n`, at: [0, 5], keys: '90' },
    wertyu: { text: `${'JO '.repeat(3300)}\n`, at: [0, 0], keys: 'KJ' },
    waldorf: { text: search, at: [54, 0], keys: `q${search.split('\n')[54][0]}` },
    'crypt-kicker': { text: sized['crypt-kicker'](1), at: [2, 0], keys: 'ab' },
  };
}

/** Runs in the page. The time ends once the frame after the change has been painted. */
function startTiming({ event, selector }) {
  window.timing = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const finish = () =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      if (selector === null) {
        addEventListener('input', finish, { once: true });
        return;
      }
      const changes = { childList: true, characterData: true, subtree: true };
      // The box is also redrawn for other reasons, and is emptied while a slow answer is awaited.
      const firstLine = () => document.querySelector(`${selector} .cm-line`).textContent;
      const before = firstLine();
      new MutationObserver((_, observer) => {
        if (![before, ''].includes(firstLine())) {
          observer.disconnect();
          finish();
        }
      }).observe(document.querySelector(selector), changes);
    };
    addEventListener(event, start, { capture: true, once: true });
  });
}

/** `prepare` comes before each `act`, and is not timed. Both are given 0 and 1 in turn. */
export async function timeEdits(page, { prepare, act, event = 'keydown', selector, pause = 120 }) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await prepare?.(round % 2);
    // The pause varies, so that edits fall anywhere between two frames.
    await page.waitForTimeout(pause + round);
    await page.evaluate(startTiming, { event, selector });
    await act(round % 2);
    times.push(await page.evaluate(() => window.timing));
  }
  return median(times);
}

async function timeTyping(page, { at: [line, column], keys }, selector, pause?) {
  const way = [...Array(line).fill('ArrowDown'), ...Array(column + 1).fill('ArrowRight')];
  for (const key of ['Control+Home', ...way]) {
    await page.keyboard.press(key);
  }
  // After this, the first timed key is sure to be a change.
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press(keys[1]);
  await page.waitForTimeout(pause ?? 0);
  return timeEdits(page, {
    prepare: () => page.keyboard.press('Shift+ArrowLeft'),
    act: (turn) => page.keyboard.press(keys[turn]),
    selector,
    pause,
  });
}

async function inBareBox(browser, edit) {
  const page = await browser.newPage();
  await page.addInitScript('window.__name = (wrapped) => wrapped');
  await page.goto('data:text/html,<textarea wrap="off" rows="12" cols="50"></textarea>');
  await page
    .locator('textarea')
    .evaluate((box, text) => Object.assign(box, { value: text }).focus(), edit.text);
  const time = await timeTyping(page, edit, null);
  await page.close();
  return time;
}

async function inSite(browser, puzzle, edit) {
  const site = await openSite(browser, puzzle);
  const isLarge = edit.text.length > 1e6;
  writeFileSync('dist/bench/edit.in', edit.text);
  const choosing = site.page.waitForEvent('filechooser');
  await site.button('Open file').click();
  await (await choosing).setFiles('dist/bench/edit.in');
  if (isLarge) {
    await site.page.locator('.output-panel').getByText('Showing').waitFor();
  }
  await site.page.waitForTimeout(isLarge ? 2000 : 800);

  await site.input.focus();
  const time = await timeTyping(site.page, edit, OUTPUT, isLarge ? 1200 : 120);
  await site.page.context().close();
  return time;
}

/** These edits go through the core twice: to rewrite the text, and to solve it. */
async function onChessBoard(browser) {
  const site = await openSite(browser, 'check-the-check');
  await site.paste(CHESS + CLOSING);
  await site.page.waitForTimeout(800);
  await site.board.focus();
  await site.press(...Array(7).fill('ArrowDown'));
  const key = await timeEdits(site.page, {
    act: (turn) => site.press('NR'[turn]),
    selector: OUTPUT,
  });
  const click = await timeEdits(site.page, {
    prepare: (turn) => site.button(['white rook', 'white knight'][turn]).click(),
    act: () => site.cell(8, 1).click(),
    event: 'pointerdown',
    selector: OUTPUT,
  });
  await site.page.context().close();
  return { key, click };
}

export async function keyRows(browser) {
  const all = edits();
  const rows = [];
  const times = {};
  for (const [puzzle, edit] of Object.entries(all)) {
    times[puzzle] = await inSite(browser, puzzle, edit);
    rows.push(
      ratioRow(
        `A key to its answer: ${puzzle}`,
        times[puzzle],
        await inBareBox(browser, edit),
        'ms',
      ),
    );
  }
  const bare = await inBareBox(browser, all['check-the-check']);
  const { key, click } = await onChessBoard(browser);
  rows.push(
    ratioRow('A key on the chess board', key, bare, 'ms'),
    ratioRow('A click on the chess board', click, bare, 'ms'),
  );

  const large = {
    'check-the-check': CHESS + sized['check-the-check'](20e6),
    'crypt-kicker': sized['crypt-kicker'](20e6),
  };
  for (const [puzzle, text] of Object.entries(large)) {
    const time = await inSite(browser, puzzle, { ...all[puzzle], text });
    rows.push(ratioRow(`A key in 20 MB: ${puzzle}`, time, times[puzzle], 'ms'));
  }
  return rows;
}
