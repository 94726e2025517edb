import { expect, PHONE, test } from '../site.ts';

const PANGRAM = 'the quick brown fox jumps over the lazy dog';
const SHIFTED = 'uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph';
const BUILT = { input: `1\n\n${SHIFTED}\nij\nzpv\n`, output: `${PANGRAM}\nhi\nyou\n` };

const message = (site) => site.page.getByRole('textbox', { name: 'Message' });
const keyword = (site) => site.page.getByRole('textbox', { name: 'Keyword' });
const shift = (site) => site.page.getByRole('combobox', { name: 'Shift' });
const lines = (site) => site.page.getByRole('img', { name: /^Line \d/ });
const key = (site) => site.page.getByRole('img', { name: /^Key:/ });
const tiles = (picture, look) => picture.locator(`[data-look="${look}"]`);

async function open(site, input?) {
  await site.open('crypt-kicker');
  await site.unfoldComposer();
  const before = await site.textOf(site.input);
  if (input) {
    await site.paste(input);
  }
  return before;
}

async function typeOver(site, text) {
  await site.press('ControlOrMeta+A');
  await site.page.keyboard.type(text);
}

test('a case is built with the mouse', async ({ site }) => {
  const before = await open(site);
  await message(site).click();
  await typeOver(site, 'hi\nyou');
  await site.button('Random key').click();
  await expect(message(site)).toHaveValue(`${PANGRAM}\nhi\nyou`);
  await shift(site).selectOption('1');
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test('a case is built by keyboard alone', async ({ site }) => {
  const before = await open(site);
  await site.tabTo(message(site));
  await typeOver(site, 'hi\nyou');
  await site.tabTo(shift(site));
  await site.press('Home', 'ArrowDown');
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a case is built by touch, and a tapped letter lights its pair', async ({ site, page }) => {
    const before = await open(site);
    await message(site).tap();
    await typeOver(site, 'hi\nyou');
    await keyword(site).tap();
    await typeOver(site, 'bcdefghijklmnopqrstuvwxyz');
    await site.expectInput(BUILT.input);

    await lines(site).locator('[data-cipher="z"]').last().tap();
    await expect(tiles(key(site), 'highlighted')).toHaveText('zy');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await site.expectSharedAndUndone({ ...BUILT, before });
  });
});

test('a blank line stays in the message, and out of the case', async ({ site }) => {
  await open(site, `1\n\n${SHIFTED}\n`);
  await message(site).click();
  await typeOver(site, 'hi\n\n \nyou\n');
  await site.expectInput(BUILT.input);
  await expect(message(site)).toHaveValue('hi\n\n \nyou\n');
  await site.button('Undo').click();
  await expect(message(site)).not.toHaveValue(/you\n/);
});

test('a line that fits the pangram by chance does not take over the key', async ({ site }) => {
  await open(site);
  const typed = `the quick brown dog jumps over the lazy fox\n${PANGRAM}`;
  await message(site).fill(typed);
  await site.expectOutput(`${PANGRAM}\n${typed}\n`);
});

test('the editor follows the text, and a keyword stays as typed', async ({ site }) => {
  await open(site, `1\n\n${SHIFTED}\nIj, é😀 b!\n`);
  await expect(message(site)).toHaveValue(`${PANGRAM}\nHi, é😀 a!`);
  await expect(shift(site)).toHaveValue('1');
  await expect(lines(site).locator('[data-line="1"] [data-column="7"]')).toHaveText('ba');

  await keyword(site).fill('Zebra zoo');
  await expect(key(site)).toHaveAccessibleName(/a is e, b is c, c is g/);
  await expect(keyword(site)).toHaveValue('Zebra zoo');
  await expect(shift(site)).toHaveValue('');
});

test('lines and letters light up from the output, the mouse and the keys', async ({
  site,
  page,
}) => {
  await open(site, BUILT.input);
  await site.expectOutput(BUILT.output);
  await site.output.getByText('you').hover();
  await expect(lines(site).locator('[data-highlighted="true"]')).toHaveAttribute('data-line', '2');

  await lines(site).locator('[data-line="1"] [data-cipher="j"]').hover();
  await expect(page.locator('.line-highlighted')).toHaveText('hi');
  await expect(tiles(key(site), 'highlighted')).toHaveText('ji');

  await page.mouse.move(0, 0);
  await site.tabTo(page.getByRole('region', { name: 'Cipher over plain text' }));
  await site.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(page.locator('.line-highlighted')).toHaveText('you');
  await expect(page.getByText('“p” stands for “o”')).toBeVisible();
});

test('a line that nearly fits shows the two letters that clash', async ({ site }) => {
  await open(site, `1\n\nabc\n${SHIFTED.replace('eph', 'epu')}\n`);
  await site.expectOutput('No solution.\n');
  await expect(tiles(lines(site), 'marked')).toHaveText(['ut', 'ug']);
  await expect(tiles(key(site), 'marked')).toHaveText('ut');
  await site.output.getByText('No solution.').hover();
  await expect(lines(site).locator('[data-highlighted="true"]')).toHaveAttribute('data-line', '1');

  await site.paste('1\n\nabc\n');
  await expect(key(site)).toHaveCount(0);
  await shift(site).selectOption('1');
  await site.expectOutput(`${PANGRAM}\nabc\n`);
});

test('a huge case is drawn a page at a time, from its pangram', async ({ site, page }) => {
  const filler = `${'abcdefg '.repeat(10)}\n`.repeat(5000);
  await open(site, `1\n\n${filler}${SHIFTED}\n${'x'.repeat(50_000)}\n`);
  await expect(page.getByText('Showing 5,001–5,002 of 5,002')).toBeVisible();
  await expect(lines(site)).toContainText('Only the first 240 characters');
  await site.button('Earlier lines').click();
  await expect(lines(site).locator('[data-line]')).toHaveCount(5);
  await site.button('Find the pangram').click();
  await expect(lines(site)).toContainText('The pangram');
});

test('the key cannot be changed while a clash hides it', async ({ site, page }) => {
  await open(site, `1\n\n${SHIFTED.replace('eph', 'epu')}\nij\n`);
  await expect(page.getByText('the clash leaves their key unknown')).toBeVisible();
  await expect(shift(site)).toHaveCount(0);
  await site.paste(BUILT.input);
  await shift(site).selectOption('0');
  await site.expectInput(`1\n\n${BUILT.output}`);
});

test('a heading above a cryptogram is shown as it stands', async ({ site, page }) => {
  await open(site, 'CRYPTOQUOTE\nXf tibmm nffu bu uif pme csjehf cfgpsf uif tvo hpft epxo.\n');
  await expect(page.locator('.plain-text')).toContainText(/CRYPTOQUOTE\s+We shall meet at the old/);
});
