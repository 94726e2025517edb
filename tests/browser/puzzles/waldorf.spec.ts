import { expect, PHONE, test } from '../site.ts';

const BUILT = { input: '1\n\n2 3\ncat\nxxo\n2\ncat\not\n', output: '1 1\n2 3\n' };

function field(site, name) {
  return site.page.getByRole('textbox', { name, exact: true });
}

function caseOf(rows, words) {
  const lines = ['1', '', `${rows.length} ${rows[0].length}`, ...rows, words.length, ...words];
  return `${lines.join('\n')}\n`;
}

async function openChecked(site) {
  await site.open('waldorf');
  return site.textOf(site.input);
}

async function resize(site, rows, columns) {
  await site.page.getByRole('spinbutton', { name: 'Rows' }).fill(`${rows}`);
  await site.page.getByRole('spinbutton', { name: 'Columns' }).fill(`${columns}`);
  await site.press('Enter');
  await expect(site.board).toHaveAttribute('aria-colcount', `${columns}`);
}

test('a case is built with the mouse, which shows where typing goes', async ({ site, page }) => {
  const before = await openChecked(site);
  await site.button('Clear').click();
  await resize(site, 2, 3);
  await site.cell(2, 3).click();
  await expect(site.cell(2, 3)).toHaveCSS('outline-style', 'solid');
  await site.press('o');
  await site.cell(1, 1).click();
  await page.keyboard.type('cat');

  for (const word of ['dog', 'cat', 'to']) {
    await field(site, 'New word').fill(word);
    await site.button('Add word').click();
  }
  await site.expectOutput('not found\n1 1\n1 3\n');
  await field(site, 'Word 3').click();
  await site.press('End', 'Backspace', 'Backspace', 'o', 't');
  await site.button('Remove word 1').click();
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test('a case is built by keyboard alone, and each square is spoken', async ({ site, page }) => {
  const before = await openChecked(site);
  await site.tabTo(page.getByRole('spinbutton', { name: 'Rows' }));
  await site.press('2', 'Enter');
  await site.tabTo(page.getByRole('spinbutton', { name: 'Columns' }));
  await site.press('3', 'Enter');
  await site.tabTo(site.button('Clear'));
  await site.press('Enter');
  await site.expectInput(caseOf(['xxx', 'xxx'], []));
  await site.tabTo(site.board);
  await site.press('c', 'a', 't', 'q', 'ArrowLeft', 'Delete', 'End', 'o');
  await site.tabTo(field(site, 'New word'));
  await page.keyboard.type('cat\not\n');

  await expect(site.cell(1, 1)).toHaveAccessibleName('1 1, C, starts cat');
  await expect(site.cell(1, 3)).toHaveAccessibleName('1 3, T, in cat, in ot');
  await expect(site.cell(2, 1)).toHaveAccessibleName('2 1, X');
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tapped square takes its letters from a text field', async ({ site, page }) => {
    const before = await openChecked(site);
    await site.button('Clear').tap();
    await resize(site, 2, 3);
    await site.cell(2, 3).tap();
    await expect(field(site, 'Letters from square 2 3')).toBeFocused();
    await page.keyboard.insertText('o');
    await page.keyboard.insertText('o');
    await expect(site.notices).toContainText('The grid ends there');
    await site.cell(1, 1).tap();
    await page.keyboard.insertText('cats');
    await expect(field(site, 'Letters from square 2 2')).toBeFocused();
    await site.press('Backspace');

    for (const word of ['cat', 'ot']) {
      await field(site, 'New word').tap();
      await page.keyboard.insertText(word);
      await site.button('Add word').tap();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await site.expectSharedAndUndone({ ...BUILT, before });
  });
});

test('typing runs in the chosen direction, and takes only letters', async ({ site, page }) => {
  await site.open('waldorf');
  await site.paste(caseOf(['xx', 'xx'], ['up']));
  await site.expectOutput('not found\n');
  await page.getByRole('combobox', { name: 'Typing direction' }).selectOption('↖ up left');
  await site.cell(2, 2).click();
  await page.keyboard.type('u7p');
  await expect(site.notices).toContainText('"7" is not a letter');
  await field(site, 'Word 1').press('!');
  await expect(field(site, 'Word 1')).toHaveValue('up');
  await site.expectInput(caseOf(['px', 'xu'], ['up']));
});

test('the list shows each word as it was typed, and such a word can be changed', async ({
  site,
}) => {
  await site.open('waldorf');
  await site.paste('i c e\nb o x\n\n1. Ice bag\n2. ice\n3. St. Louis\n');
  await expect(field(site, 'Word 3')).toHaveValue('St. Louis');
  await expect(field(site, 'Word 2')).toHaveValue('ice');
  await field(site, 'Word 3').fill('St. Loui');
  await site.expectInput('i c e\nb o x\n\n1. Ice bag\n2. ice\n3. StLoui\n');
});

test('a selected word shows its other occurrences, up to 50', async ({ site }) => {
  await site.open('waldorf');
  await site.paste(caseOf(Array(8).fill('aaaaaaab'), ['a', 'bbbbbbbb']));
  await site.expectOutput('1 1\n1 8\n');
  await site.button('Select word 1').click();
  await expect(site.caption).toContainText(/occurs 56 times.*The next 50 are dotted/);
  await expect(site.board.getByRole('gridcell', { name: 'starts another a' })).toHaveCount(50);
  await site.button('Select word 1').click();
  await expect(site.caption).toHaveText('All 2 words are in the grid.');
});

test('a word and its line of output light each other up', async ({ site, page }) => {
  await site.open('waldorf');
  await site.cell(4, 7).hover();
  await expect(page.locator('.line-highlighted')).toHaveText('2 5');
  await field(site, 'Word 3').hover();
  await expect(page.locator('.line-highlighted')).toHaveText('1 2');

  const thick = page.locator('.board path[stroke-width="0.09"]');
  await site.output.getByText('7 8').hover();
  await expect(page.locator('.word.pointed input')).toHaveValue('Dagbert');
  await expect(thick).toHaveAttribute('transform', /translate\(7.5 6.5\)/);
});

test('of 10,000 words, one page is listed', async ({ site, page }) => {
  await site.open('waldorf');
  await site.paste(caseOf(['a'], Array(10_000).fill('a')));
  const list = page.getByRole('region', { name: 'Words' });
  await expect(list.getByRole('listitem')).toHaveCount(40);
  await site.button('Later words').click();
  await expect(list).toContainText('41–80 of 10,000');
  await field(site, 'New word').fill('b');
  await site.press('Enter');
  await expect(list.getByRole('listitem').last()).toHaveText(/10001.*not found/);
});

test('a grid of 2000 by 2000 takes typing', async ({ site, page }) => {
  await site.open('waldorf');
  await resize(site, 2000, 2000);
  await site.board.focus();
  await site.press('PageDown', 'h', 'i', 'ArrowLeft');
  await expect(site.board.getByRole('gridcell')).toHaveAccessibleName('11 2, I', {
    timeout: 15_000,
  });
  await expect(page.locator('canvas')).toBeVisible();
});

test('New word takes several words at once', async ({ site }) => {
  await site.open('waldorf');
  await site.paste(caseOf(['abc'], ['a']));
  await field(site, 'New word').fill('ab bc, c');
  await site.press('Enter');
  await site.expectOutput('1 1\n1 1\n1 2\n1 3\n');
});
