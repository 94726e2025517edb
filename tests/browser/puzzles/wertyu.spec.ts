import { expect, PHONE, test } from '../site.ts';

const BUILT = { input: 'JO 2\nKI,[NPSTF\n', output: 'HI 1\nJUMPBOARD\n' };
const KEYS = ['J', 'O', 'Space', '2', 'X', 'Backspace'];

const plainText = (page) => page.getByRole('textbox', { name: 'Plain text' });
const drawn = (page, part) => page.locator(`[data-part="${part}"]`);
const litKey = (page, look) =>
  drawn(page, 'keyboard').locator(`[data-look="${look}"] text`).first();

async function openExample(site) {
  await site.open('wertyu');
  return site.textOf(site.input);
}

async function openLine(site, line, meant) {
  await site.open('wertyu');
  await site.paste(`${line}\n`);
  await expect(plainText(site.page)).toHaveValue(meant);
}

test('a line is struck with the mouse, and shows both keys', async ({ site, page }) => {
  const before = await openExample(site);
  for (const name of ['Clear', ...KEYS]) {
    await site.button(name).click();
  }
  await expect(drawn(page, 'meant')).toHaveText('HI 1');
  await expect(litKey(page, 'struck')).toHaveText('2');
  await expect(litKey(page, 'meant')).toHaveText('1');
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test('a line is built by keyboard alone, and the keys are one tab stop', async ({ site, page }) => {
  const before = await openExample(site);
  await site.tabTo(site.button('Clear'));
  await site.press('Enter', 'Tab');
  await expect(site.button('W')).toBeFocused();
  await site.press('j', 'o', 'Space', 'x', 'Backspace', 'ArrowUp', 'Home');
  await site.press('ArrowRight', 'ArrowRight', 'Enter', 'Tab');
  await expect(page.getByRole('toolbar').locator(':focus')).toHaveCount(0);
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a line is struck with a finger', async ({ site, page }) => {
    const before = await openExample(site);
    for (const name of ['Clear', ...KEYS]) {
      await site.button(name).tap();
    }
    expect((await site.button('J').boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await site.expectSharedAndUndone({ ...BUILT, before });
  });
});

test('plain text is garbled as it is typed, from an empty line', async ({ site, page }) => {
  await openLine(site, 'JO', 'HI');
  await plainText(page).fill('');
  await expect(site.caption).toContainText('An empty line stays empty');
  await plainText(page).pressSequentially('help me');
  await site.expectInput('JR;[ ,R\n');

  await site.press('Home', 'o', 'h', 'Space');
  await site.expectOutput('OH HELP ME\n');
  await expect(site.slider).toHaveValue('3');

  await site.press('=');
  await expect(plainText(page)).toHaveAccessibleDescription(/"="/);
  await expect(plainText(page)).toHaveValue('OH =HELP ME');
  await site.expectOutput('OH HELP ME\n');

  await page.getByRole('textbox', { name: 'Garbled text' }).fill('nur');
  await site.expectOutput('BYE\n');
});

test('lower case and unchanged characters survive an edit', async ({ site, page }) => {
  await openLine(site, 'Q😀é Jr;;p', 'Q😀é Hello');
  await plainText(page).press('End');
  await plainText(page).pressSequentially(' Zoë!');
  await site.expectInput('Q😀é Jr;;p Xpë!\n');

  await site.slider.fill('1');
  await expect(site.caption).toContainText('“Q” has no key to its left');
  await site.slider.fill('2');
  await expect(site.caption).toContainText('“😀” is not on this keyboard');
  await site.slider.fill('6');
  await expect(litKey(page, 'struck')).toHaveText('R');
  await expect(litKey(page, 'meant')).toHaveText('E');
});

test('the line is played, and a character can be picked', async ({ site, page }) => {
  await openLine(site, 'JO', 'HI');
  await page.locator('.wertyu-strip').click({ position: { x: 10, y: 40 } });
  await expect(site.caption).toHaveText('“J” was struck, so “H”, one key to its left, was meant.');
  await site.button('Animate').click();
  await expect(litKey(page, 'meant')).toHaveText('I');
  await expect(drawn(page, 'struck').locator('[data-look="struck"]')).toHaveText('O');
});

test('the output and the picture light each other up', async ({ site, page }) => {
  await openExample(site);
  await page.locator('.wertyu-strip').hover();
  await expect(page.locator('.line-highlighted')).toHaveText('I AM FINE TODAY.');
  await site.button('Clear').hover();
  await expect(page.locator('[data-highlighted="true"]')).toHaveCount(0);
  await site.output.getByText('I AM FINE TODAY.').hover();
  await expect(page.locator('[data-highlighted="true"]')).toHaveCount(1);
});

test('only a window of a long line is drawn', async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste(`😀${'S'.repeat(99_997)}JO\n`);
  await expect(drawn(page, 'meant')).toHaveText(/^A{10,30}HI$/);
  await expect(page.locator('.wertyu-picture')).toContainText('of 100,000');
  await expect(page.getByText('too long for the text fields')).toBeVisible();
  await site.button('To the start').click();
  await expect(drawn(page, 'meant')).toHaveText(/^😀A{10,30}$/);
});

test('on a phone, Plain text has a row to itself', async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await site.open('wertyu');
  expect((await plainText(page).boundingBox()).width).toBeGreaterThan(300);
});

test('a first line with colons is typed whole', async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste('JO\nJO\n');
  await site.press('ControlOrMeta+Home');
  await site.button('Clear').click();
  await expect(plainText(page)).toHaveValue('');
  await plainText(page).pressSequentially('Time: 10:30 ok', { delay: 50 });
  await site.expectOutput('TIME: 10:30 OK\nHI\n');
});
