// Autosave, the address bar and links.
import { unzipSync } from 'fflate';
import { decodeLink } from '../../dist/package/api/index.js';
import { eventually, expect, linkTo, Site, test } from './site.ts';

function inputInAddress(page) {
  const link = decodeLink(page.url());
  return link.ok && Buffer.from(link.input).toString();
}

test("each puzzle's work survives a change of tab and a reload", async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await site.tab('Jolly').click();
  await site.paste('1 5\n');
  await page.reload();
  await site.ready();
  await site.expectInput('1 5\n');
  await site.tab('WERTYU').click();
  await site.expectInput('JO\n');
  await expect(site.notices).toBeEmpty();
});

test('the address follows edits without new history, and Back and Forward work', async ({
  site,
  page,
}) => {
  await site.open('wertyu');
  const entries = await page.evaluate(() => history.length);
  for (const input of ['JO\n', 'YJRTR\n']) {
    await site.paste(input);
    await eventually(() => inputInAddress(page)).toBe(input);
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await site.tab('Jolly').click();
  await page.goBack();
  await site.expectInput('YJRTR\n');
  await page.goForward();
  await expect(site.tab('Jolly')).toHaveAttribute('aria-current', 'page');
});

test('opening and editing a link leaves saved work whole', async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await site.open(linkTo({ puzzle: 'wertyu', input: 'YJRTR\n' }));
  await site.expectOutput('THERE\n');
  await site.button('Back to my work').click();
  await site.expectInput('JO\n');

  await site.open(linkTo({ puzzle: 'wertyu', input: 'PMR\n' }));
  await site.expectInput('PMR\n');
  await site.paste('YEP\n');
  await page.reload();
  await site.expectInput('YEP\n');
  await site.button('Saved work').click();
  await page.getByRole('button', { name: /JO$/ }).click();
  await site.expectInput('JO\n');
});

test('Share copies a link that can hold the case and the step', async ({ site, page }) => {
  await site.open('jolly-jumpers');
  await site.paste('1 5\n4 1 4 2 3\n');
  await expect(site.slider).toHaveAttribute('max', '3');
  await site.slider.fill('2');
  const link = await site.shareLink();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(decodeLink(link)).toMatchObject({ case: 2, step: 2 });
  await site.inCleanProfile(link, (friend) => expect(friend.slider).toHaveValue('2'));
});

test('a long link comes with a warning and the file', async ({ site, page }) => {
  await site.open('jolly-jumpers');
  await site.paste(`900 ${Array.from({ length: 900 }, (_, index) => index ** 3).join(' ')}\n`);
  await site.button('Share').click();
  await expect(page.getByText('chat programs may cut it')).toBeVisible();
  await expect(site.button('Download the input as a file')).toBeVisible();
});

test('a cut link says so, and an alias is a route', async ({ site }) => {
  await site.open(linkTo({ puzzle: 'wertyu', input: 'JO\n' }).slice(0, -3));
  await expect(site.notices).toContainText('cut short or damaged');
  await site.open('uva10010');
  await expect(site.tab('Waldorf')).toHaveAttribute('aria-current', 'page');
});

test('blocked storage gives a notice, and the page goes on working', async ({ site, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  });
  await site.open('wertyu');
  await site.paste('JO\n');
  await expect(site.notices).toContainText('not being autosaved');
  await site.expectOutput('HI\n');
});

test('when storage is full, a reload keeps the text in the address', async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await eventually(() => inputInAddress(page)).toBe('JO\n');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await site.paste('YJRTR\n');
  await eventually(() => inputInAddress(page)).toBe('YJRTR\n');
  await page.reload();
  await site.expectInput('YJRTR\n');
});

function draftCount(page) {
  return page.evaluate(
    () => Object.keys(localStorage).filter((key) => key.includes('/wertyu/')).length,
  );
}

test('a double click deletes one work, and all deleted work can be restored', async ({
  site,
  page,
}) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await site.paste('YJRTR\n');
  await site.open(linkTo({ puzzle: 'wertyu', input: 'PMR\n' }));
  await site.expectInput('PMR\n');
  await site.button('Saved work').click();
  await site.button('Delete this saved work').first().dblclick({ delay: 50 });
  expect(await draftCount(page)).toBe(1);
  await site.button('Delete this saved work').last().click();
  expect(await draftCount(page)).toBe(0);

  await site.button('Restore it').first().click();
  await site.button('Restore it').click();
  expect(await draftCount(page)).toBe(2);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('JO');
});

test('pasting or typing in a second browser tab leaves the first its work', async ({
  site,
  page,
  context,
}) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await eventually(() => inputInAddress(page)).toBe('JO\n');
  const second = new Site(await context.newPage());
  await second.open('wertyu');
  await second.input.press('P');
  await second.paste('YJRTR\n');
  await eventually(() => draftCount(page)).toBe(3);
  await page.reload();
  await site.expectInput('JO\n');
});

test('replaced work is listed by name, and all of it downloads and merges', async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => console.log('asked to persist');
  });
  await site.open('jolly-jumpers');
  const asked = page.waitForEvent('console', (message) => message.text() === 'asked to persist');
  await site.paste('1 5\n');
  await asked;
  await site.tab('WERTYU').click();
  await site.paste('JO\n');
  await site.press('ControlOrMeta+A', 'Backspace', 'P', 'M', 'R');
  await site.button('Examples').click();
  await site.button('Small').click();
  await expect(site.notices).toContainText('from seed');

  await site.button('Saved work').click();
  await expect(page.locator('.saved-work .menu-item')).toHaveText([
    /^Typed text.*PMR$/s,
    /^Pasted text.*JO$/s,
  ]);
  const buffer = await site.saveWith('Download all saved work');
  const files = unzipSync(buffer, { filter: ({ name }) => name !== 'index.json' });
  const texts = Object.values(files).map((bytes) => Buffer.from(bytes).toString());
  expect(texts).toEqual(['1 5\n', 'JO\n', 'PMR']);

  await site.button('Delete this saved work').first().click();
  const chooser = page.waitForEvent('filechooser');
  await site.button('Add saved work from a zip').click();
  await (await chooser).setFiles({ name: 'work.zip', mimeType: 'application/zip', buffer });
  await expect(site.notices).toContainText('Added 1 saved work. You had 2 already.');
  expect(await draftCount(page)).toBe(2);
});

test('an open Share panel follows the step', async ({ site, page }) => {
  await site.open('checkers');
  await site.slider.fill('2');
  await site.button('Share').click();
  await site.press('ArrowRight');
  await expect(page.getByRole('textbox', { name: 'Embed code' })).toHaveValue(/step=3/);
  await site.button('Copy link').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('step=3');
});

test('on a phone, a long notice and its buttons stay on the screen', async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await site.open(linkTo({ puzzle: 'wertyu', input: 'JO\n' }).slice(0, -3));
  await expect(site.button('Dismiss')).toBeInViewport({ ratio: 1 });
  await site.paste('2 5 6\n');
  await expect(site.button('Keep it in WERTYU instead')).toBeInViewport({ ratio: 1 });
  await expect(site.button('Dismiss')).toBeInViewport({ ratio: 1 });
});

for (const [route, label] of [
  ['wertyu', 'Judge input'],
  ['wertyu/debug', 'Your program'],
]) {
  test(`a paste over all but the last line break of ${label} keeps it`, async ({ site, page }) => {
    await page.goto(`${process.env.JUMPBOARD_SITE}#/${route}`);
    const box = page.locator(`.cm-content[aria-label="${label}"]`);
    await site.paste('JO YJRTR\nPMR\n', box);
    await site.press('ControlOrMeta+Home', 'Shift+ArrowDown', 'Shift+End');
    await page.keyboard.insertText('JO YJRTR\nYEP');
    await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('YEP');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('PMR');
  });
}

test('Share copies without ClipboardItem, and a refused text is shown', async ({ site, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'ClipboardItem'));
  await site.open(linkTo({ puzzle: 'wertyu', input: 'JO\n' }));
  const link = await site.shareLink();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await site.button('Copy output').click();
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue('HI\n');
});

test('a game that a change of level replaced is under Saved work', async ({ site, page }) => {
  await site.open('jolly-jumpers/play');
  await site.button('Hint').click();
  const clock = page.getByRole('timer');
  await expect(clock).toContainText('1 hint');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
  await expect(site.button('Back to your last game')).toBeVisible();

  await site.button('Saved work').click();
  await page.getByRole('button', { name: /^Level: easy/ }).click();
  await expect(clock).toContainText('1 hint');
});

test("a tab that is left open overnight offers the new day's puzzle", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T23:00'));
  await page.addInitScript(() => localStorage.setItem('jumpboard/days/1/wertyu/20270301', '1'));
  await site.open('wertyu/play');
  await expect(page.getByText('A new puzzle comes at midnight.')).toBeVisible();
  await page.clock.setFixedTime(new Date('2027-03-02T07:00'));
  await expect(page.getByText("Solve today's puzzle to keep it.")).toBeVisible();
});
