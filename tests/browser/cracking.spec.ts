// A newspaper's cryptogram, from the paste to its reading.
import { decodeLink } from '../../dist/package/api/index.js';
import { expectUsable } from './debugging.ts';
import { expect, PHONE, test } from './site.ts';

const CIPHER = "TCTKN LZXRTFZ OF ZIT ESQLL IQR YGXFR ZIT LQDT DOLZQAT, WXZ ZITN RORF'Z AFGV VIN.\n";
const PLAIN = "EVERY STUDENT IN THE CLASS HAD FOUND THE SAME MISTAKE, BUT THEY DIDN'T KNOW WHY.";

const readingIn = (page) => page.locator('.crack .plain-text');

test('the word list is fetched only for a text that the judge cannot solve @journey', async ({
  site,
  page,
}) => {
  const lists = [];
  page.on('request', (request) => request.url().includes('word-list') && lists.push(request));
  await site.open('crypt-kicker');
  await expect(page.locator('.plain-text')).toContainText('the quick brown fox');
  expect(lists).toEqual([]);

  await site.paste(CIPHER);
  await expect(readingIn(page)).toHaveText(PLAIN);
  await site.expectOutput('No solution.\n');
  expect(lists).toHaveLength(1);
});

for (const puzzle of ['checkers', 'wertyu']) {
  test(`a cryptogram that is pasted into ${puzzle} gets an offer`, async ({ site, page }) => {
    await site.open(puzzle);
    await site.paste(CIPHER);
    await site.button('Crack it').click();
    await expect(readingIn(page)).toHaveText(PLAIN);
  });
}

test('a letter is pinned and unpinned by keys', async ({ site, page }) => {
  await site.open('crypt-kicker');
  await site.paste(CIPHER);
  await site.button('T is E').first().focus();
  await site.press('x');
  await expect(site.button('T is X, pinned').first()).toBeFocused();
  await site.button('Watch').click();
  await site.button('Solve').click();
  await site.button('T is X, pinned').first().focus();
  await site.press('Delete');
  await expect(readingIn(page)).toHaveText(PLAIN);
});

test('a pin outlives a reload, comes with a link, and is undone alone', async ({ site, page }) => {
  await site.open('crypt-kicker');
  await site.paste(CIPHER);
  await site.button('T is E').first().focus();
  await site.press('x', 'y', 'ControlOrMeta+Z');
  const pinned = (tab) => expect(tab.button('T is X, pinned').first()).toBeVisible();
  await pinned(site);
  await page.reload();
  await pinned(site);
  await site.inCleanProfile(await site.shareLink(), pinned);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a typed cryptogram gets its offer in view, and then its reading', async ({
    site,
    page,
  }) => {
    await page.goto(process.env.JUMPBOARD_SITE);
    await site.ready();
    await site.input.press('ControlOrMeta+A');
    await page.keyboard.type('Uryyb, jbeyq! Ubj ner lbh?');
    await expect(site.button('Crack it')).toBeInViewport();
    await site.button('Crack it').tap();
    await expect(readingIn(page)).toHaveText('Hello, world! How are you?');
    await expect(readingIn(page)).toBeInViewport();
  });

  test('a short text has only a best guess, and the rest of it follows a pin', async ({
    site,
    page,
  }) => {
    await site.open('crypt-kicker');
    await site.paste('itssg ykotfr\n');
    await expect(page.getByRole('heading', { name: 'No good reading' })).toBeVisible();

    await site.button('Show the best guess').tap();
    await expect(readingIn(page)).toHaveText('hello friend');

    await page.getByRole('button', { name: /^i is/ }).tap();
    await site.button('s').tap();
    await expect(readingIn(page)).toHaveText(/^s(?!ello)/);
    await expectUsable(page);
  });
});

test('a slip in a word search is no cryptogram', async ({ site, page }) => {
  await site.open('waldorf');
  await site.input.getByText('abcDEFGhigg').click();
  await site.press('Home', 'Delete');
  await expect(page.locator('.diagnostics').first()).toContainText('Row 1');
  // The address is written after the offer would have been made.
  await expect
    .poll(() => String.fromCharCode(...(decodeLink(page.url()).input ?? [])))
    .toContain('\nbcDEF');
  await expect(site.button('Crack it')).toHaveCount(0);
});

test('cracking as one text outlives a reload, and comes with a link', async ({ site, page }) => {
  const tick = (tab) => tab.page.getByRole('checkbox', { name: /as one text/ });
  await site.open('crypt-kicker');
  await site.paste(`2\n\n${CIPHER.trim()}\n\n${CIPHER}`);
  await tick(site).check();
  await page.reload();
  await expect(tick(site)).toBeChecked();
  await site.inCleanProfile(await site.shareLink(), (tab) => expect(tick(tab)).toBeChecked());
});
