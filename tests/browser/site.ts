// The page as a user meets it, by accessible names only.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { encodeLink, load } from '../../dist/package/api/index.js';

export { expect };

export const engine = await load();

export const PUZZLES = engine.call('list', {}).puzzles.map(({ id }) => id);

export function linkTo(link) {
  return process.env.JUMPBOARD_SITE + encodeLink(link);
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Tries `read` until it gives what is expected, more eagerly than Playwright would. */
export function eventually(read) {
  return expect.poll(read, { intervals: [20, 50, 100] });
}

/** What axe finds wrong with the page. Its legacy mode saves opening a second page for each run. */
export async function violations(page, rules?) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const results = await (rules ? axe.withRules(rules) : axe).analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Colours are all that the dark scheme changes, so only their rules are run again. */
export async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(page, ['color-contrast', 'link-in-text-block'])).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}

export class Site {
  constructor(page) {
    this.page = page;
    this.input = page.getByRole('textbox', { name: 'Judge input' });
    this.output = page.getByRole('textbox', { name: 'Judge output' });
    this.board = page.getByRole('grid', { name: 'Board' });
    this.slider = page.getByRole('slider', { name: 'Step' });
    this.caption = page.locator('.caption');
    this.notices = page.locator('.notices');
  }

  /** Takes a puzzle's id, or a whole link. */
  async open(place) {
    await this.page.goto(place.includes('#') ? place : `${process.env.JUMPBOARD_SITE}#/${place}`);
    await this.ready();
  }

  async ready() {
    await this.page.locator('.stage, .placeholder p').first().waitFor();
    await this.page.locator('.input-panel .cm-editor, main.playing').waitFor();
  }

  /** Keeps requests from the engine, as a slow machine would, until the result is called. */
  async holdEngine() {
    await this.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (...message) {
        held.push(() => postMessage.apply(this, message));
      };
      window.release = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) {
          send();
        }
      };
    });
    return () => this.page.evaluate(() => window.release());
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole('navigation').getByRole('link', { name, exact: true });
  }

  /** Rows and columns count from 1. */
  cell(row, column) {
    return this.board
      .getByRole('row')
      .nth(row - 1)
      .getByRole('gridcell')
      .nth(column - 1);
  }

  /** A box's text, as far as the editor has drawn it: all of it, for a short one. */
  textOf(box) {
    return box.evaluate((element) => {
      if (element.querySelector('.cm-placeholder')) {
        return '';
      }
      return element.value ?? [...element.children].map((line) => line.textContent).join('\n');
    });
  }

  /**
   * The picture follows the text by one reply from the worker. Until then, a locator would find
   * its element in the old picture, and that element may be reused for something else.
   */
  #pictureCaughtUp() {
    return this.page.locator('.picture-frame[aria-busy="true"]').waitFor({ state: 'detached' });
  }

  async expectInput(text) {
    await eventually(() => this.textOf(this.input)).toBe(text);
    await this.#pictureCaughtUp();
  }

  async expectOutput(text) {
    await eventually(() => this.textOf(this.output)).toBe(text);
    await this.#pictureCaughtUp();
  }

  /** A real paste over the whole text. */
  async paste(text, box = this.input) {
    await this.pasteWithoutWaiting(text, box);
    await this.#pictureCaughtUp();
  }

  async pasteWithoutWaiting(text, box = this.input) {
    await box.focus();
    await this.page.keyboard.press('ControlOrMeta+A');
    await box.evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  async #centres(locators) {
    await locators[0].scrollIntoViewIfNeeded();
    const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }

  async drag(...locators) {
    const [first, ...rest] = await this.#centres(locators);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) {
      await this.page.mouse.move(x, y, { steps: 3 });
    }
    await this.page.mouse.up();
  }

  async touchDrag(...locators) {
    const [first, ...rest] = await this.#centres(locators);
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [first]);
    for (const point of rest) {
      await touch('touchMove', [point]);
    }
    // Lifted at speed, a finger starts a fling, and the browser then swallows the next tap.
    await this.page.waitForTimeout(150);
    await touch('touchEnd', []);
  }

  /** Reaches an element with the Tab key alone. */
  async tabTo(locator) {
    for (let presses = 0; presses < 120; presses++) {
      const key = await locator.evaluate((element) => {
        if (element === document.activeElement) {
          return null;
        }
        const position = document.activeElement.compareDocumentPosition(element);
        return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
      });
      if (key === null) {
        return;
      }
      await this.page.keyboard.press(key);
    }
    throw new Error('The Tab key does not reach the element.');
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async shareLink() {
    await this.button('Share').click();
    const field = this.page.getByRole('textbox', { name: 'Link', exact: true });
    await expect(field).toHaveValue(/#\//);
    await expect(this.notices).toContainText('Link copied.');
    const link = await field.inputValue();
    await this.press('Escape');
    return link;
  }

  /** In the open Share panel. */
  choosePicture(format) {
    return this.page.getByRole('combobox', { name: 'Picture format' }).selectOption(format);
  }

  async savePicture(format) {
    await this.choosePicture(format);
    return this.saveWith(`Save ${format}`);
  }

  /** Presses a button, and gives the bytes of the file that it saves. */
  async saveWith(name) {
    const saved = this.page.waitForEvent('download');
    await this.button(name).click();
    return readFileSync(await (await saved).path());
  }

  async pagesInPrint() {
    const pdf = await this.page.pdf({ format: 'Letter' });
    return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
  }

  /** Crypt Kicker's editor starts folded. */
  async unfoldComposer() {
    await this.page.getByText('Write and encipher your own message').click();
  }

  /** Opens a link in a browser profile that has never seen the site. */
  async inCleanProfile(link, look) {
    const context = await this.page.context().browser().newContext({ serviceWorkers: 'block' });
    const friend = new Site(await context.newPage());
    await friend.open(link);
    await look(friend);
    await context.close();
  }

  /** The end of every editor's test: the case travels by link, and Undo leads back to `before`. */
  async expectSharedAndUndone({ input, output, before }) {
    await this.expectInput(input);
    await this.expectOutput(output);
    await this.inCleanProfile(await this.shareLink(), async (friend) => {
      await friend.expectInput(input);
      await friend.expectOutput(output);
    });

    while ((await this.button('Undo').getAttribute('aria-disabled')) !== 'true') {
      await this.press('ControlOrMeta+Z');
    }
    await this.expectInput(before);
  }
}

/** Every test fails on an uncaught error, a breach of the page's policy, or an outside request. */
export const test = base.extend({
  site: async ({ page }, use) => {
    const faults = [];
    // Emscripten's loader reports a failed download twice, and only one report can be caught.
    page.on('pageerror', ({ message }) => message.includes('NetworkError') || faults.push(message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security') && faults.push(message.text()),
    );
    page.on('request', (request) => {
      const url = request.url().replace('blob:', '');
      if (!/^(http:\/\/127\.0\.0\.1:|data:|file:|null\/)/.test(url)) {
        faults.push(url);
      }
    });
    await use(new Site(page));
    expect(faults).toEqual([]);
  },
});
