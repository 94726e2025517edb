// Winning each game.
import { decodeLink } from '../../dist/package/api/index.js';
import { engine, eventually, expect, linkTo, PHONE, test } from './site.ts';

const LOOP = '8\n-+-+-+-+\n+-o-+-+-\n-+-K-+-+\n+-o-o-+-\n-+-+-+-+\n+-o-o-+-\n-+-+-+-+\n+-+-+-K-\n';
const WINNING = [
  [3, 4],
  [5, 2],
  [7, 4],
  [5, 6],
  [3, 4],
  [1, 2],
];

const play = (site, puzzle, input) => site.open(linkTo({ puzzle, input, mode: 'play' }));
const expectSolved = (site) => expect(site.caption).toContainText('Solved!');

test('a Play link hides the answer, and checkers tells which jump lost', async ({ site, page }) => {
  await play(site, 'checkers', LOOP);
  await expect(site.caption).toContainText('Pick a king');
  await expect(site.output).toHaveCount(0);

  await site.cell(3, 4).click();
  await expect(site.cell(1, 2)).toHaveAccessibleName('1 2, empty, legal landing');
  await site.cell(1, 6).click();
  await expect(site.caption).toContainText('passes over 2 5, where no checker is left');
  await site.cell(1, 2).click();
  await site.button('Can I still win?').click();
  await expect(site.caption).toContainText('No: jump 1 lost it');

  await site.button('Undo').click();
  await site.button('Hint').click();
  await expect(site.caption).toHaveText('Jump to row 5, column 2.');
  await site.drag(site.cell(3, 4), site.cell(5, 2));
  await expect(site.caption).toContainText('4 checkers to go');
  await site.button('Give up').click();
  await site.button('Show the answer').click();
  await expect(site.caption).toContainText('This chain takes every checker.');
  await expect(page.locator('.confetti')).toHaveCount(0);
});

test('checkers is won by keyboard alone @journey', async ({ site }) => {
  await play(site, 'checkers', LOOP);
  await site.tabTo(site.board);
  let [row, column] = [1, 1];
  for (const [toRow, toColumn] of WINNING) {
    await site.press(...Array(Math.abs(toRow - row)).fill(toRow > row ? 'ArrowDown' : 'ArrowUp'));
    await site.press(
      ...Array(Math.abs(toColumn - column)).fill(toColumn > column ? 'ArrowRight' : 'ArrowLeft'),
    );
    await site.press('Enter');
    [row, column] = [toRow, toColumn];
  }
  await expectSolved(site);
});

test('a jump back to the start counts while earlier jumps still wait', async ({ site }) => {
  await play(site, 'checkers', LOOP);
  await site.cell(3, 4).click();
  await expect(site.caption).toContainText('5 checkers to go');

  const release = await site.holdEngine();
  for (const [row, column] of WINNING.slice(1)) {
    await site.cell(row, column).click();
  }
  await release();
  await expectSolved(site);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a new hard checkers puzzle is won by touch', async ({ site, page }) => {
    await play(site, 'checkers', LOOP);
    await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
    await eventually(() => decodeLink(page.url()).input?.length).toBe(3 + 11 * 12);
    expect((await site.cell(1, 1).boundingBox()).width).toBeGreaterThan(30);

    const { output } = engine.solve(
      'checkers',
      Buffer.from(decodeLink(page.url()).input).toString(),
    );
    for (const square of output.trim().split('\n')) {
      await site.cell(...square.split(' ').map(Number)).tap();
    }
    await expectSolved(site);
    await expect(page.locator('.confetti')).toBeAttached();
  });

  test('words are found by dragging from either end, or by pressing both', async ({
    site,
    page,
  }) => {
    await play(site, 'waldorf', 'cat\noxe\nwon\n\ncat\nten\ncow\n');
    await site.touchDrag(site.cell(1, 1), site.cell(3, 3));
    await expect(site.caption).toHaveText('"CXN" is not on the list.');
    await site.touchDrag(site.cell(1, 3), site.cell(1, 1));
    await expect(page.locator('.words-to-find s')).toHaveText('cat');
    await site.button('Hint').tap();
    await expect(site.caption).toHaveText('“ten” starts in row 1, column 3.');
    await site.touchDrag(site.cell(1, 3), site.cell(3, 3));
    await site.cell(1, 1).tap();
    await site.cell(3, 1).tap();
    await expectSolved(site);
  });

  test('a cipher is broken letter by letter, with clashes marked', async ({ site, page }) => {
    await play(site, 'crypt-kicker', 'uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph\n');
    const assign = async (cipher, plain) => {
      await page.locator(`[data-cipher="${cipher}"]`).first().tap();
      await site.button(plain).tap();
    };
    await assign('u', 't');
    await assign('i', 't');
    await expect(page.locator('[data-look="marked"]')).toHaveCount(4);
    await site.button('Hint').tap();
    await expect(site.caption).toHaveText('“p” stands for “o”.');
    await expect(page.locator('legend')).toHaveText('“p” stands for');

    await page.locator('[data-cipher="i"]').first().tap();
    await page.getByRole('region', { name: 'The message' }).focus();
    for (const plain of new Set('hequickbrownfxjumpsvlazydg')) {
      await site.press(plain, 'ArrowRight');
    }
    await expectSolved(site);
  });
});

test('the checking piece is pointed at, or none is claimed', async ({ site }) => {
  await play(site, 'check-the-check', 'k7/8/1N6/P7/8/8/8/R6K\nk7/8/8/8/8/8/8/7K\n');
  await site.button('No king is in check').click();
  await expect(site.caption).toContainText('There is a check');
  await site.button('Hint').click();
  await expect(site.caption).toHaveText('The white rook on a1 is blocked by the white pawn on a5.');
  await site.cell(3, 2).click();
  await expectSolved(site);

  await site.button('Increase case').click();
  await expect(site.caption).toContainText('Press the piece');
  await site.button('No king is in check').click();
  await expectSolved(site);
});

test('following the hints puts the numbers into a jolly order', async ({ site, page }) => {
  await play(site, 'jolly-jumpers', '5 3 7 4 6 5\n');
  const tiles = page.getByRole('list', { name: 'Numbers' }).getByRole('listitem');
  await expect(tiles).toHaveCount(5);

  while (!(await site.caption.textContent()).includes('Solved!')) {
    await site.button('Hint').click();
    await expect(site.caption).toContainText('Put');
    const [, value, place = 1] = /Put (\d+) (?:first|in place (\d+))/.exec(
      await site.caption.textContent(),
    );
    const from = (await tiles.allTextContents()).indexOf(value);
    await site.drag(tiles.nth(from).locator('b'), tiles.nth(place - 1));
    await expect(site.caption).not.toContainText('Put');
  }
  expect(
    engine.solve('jolly-jumpers', `5 ${(await tiles.allTextContents()).join(' ')}\n`).output,
  ).toBe('Jolly\n');
});

test("a teacher's 25 words print on one sheet, with the key on a second", async ({
  site,
  page,
}) => {
  const others = Array.from('abcdefghijklmnopqrstuvwx', (letter) => `flavour${letter}`);
  await site.open('waldorf');
  await site.button('Make a word search').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Summer');
  await page.getByRole('textbox', { name: 'Your words' }).fill(`Ice cream, ${others}\nICECREAM`);
  await site.button('Hide these words').click();
  await expect(page.getByRole('dialog')).toContainText('25 words hidden');

  await page.evaluate(() => {
    window.print = () => {};
  });
  await site.button('Print with answer key').click();
  await expect(page.getByText('Summer: answer key')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Summer', 'Summer: answer key']);
  await expect(page.getByRole('listitem').first()).toHaveText('☐ Ice cream');
  expect(await site.pagesInPrint()).toBe(2);
});

test('a hint on a large board goes to its square', async ({ site, page }) => {
  const rows = Array.from(
    { length: 40 },
    (_, row) => 'x'.repeat(37) + (row === 35 ? 'cat' : 'xxx'),
  );
  await play(site, 'waldorf', `1\n\n40 40\n${rows.join('\n')}\n1\ncat\n`);
  await site.button('Hint').click();
  await expect(page.locator('.large-board')).toContainText('Square 36 38');
});

test('a wrong key in WERTYU is refused, and the right ones win', async ({ site, page }) => {
  await play(site, 'wertyu', 'JO\n');
  await expect(site.caption).toContainText('Type what was meant');
  await site.press('f');
  await expect(site.caption).toContainText('Not "f"');
  await page.keyboard.type('hi');
  await expectSolved(site);
});

test('a letter that is typed after choosing a level goes to the game', async ({ site, page }) => {
  await play(site, 'wertyu', 'JO\n');
  const level = page.getByRole('combobox', { name: 'Level' });
  await level.focus();
  await level.selectOption('hard');
  await expect(page).toHaveURL(/level=hard/);
  await expect(page.locator('.garbled-line')).not.toHaveAccessibleName(/^“JO”/);
  await site.press('M');
  await expect(
    page.locator('.garbled-line b:text-is("M"), .caption:has-text("Not")'),
  ).toBeVisible();
  await expect(level).toHaveValue('hard');
});

test('a case that makes no game says why', async ({ site, page }) => {
  await play(site, 'jolly-jumpers', '3 1 10 20\n');
  await expect(page.getByText('not jolly in any order')).toBeVisible();
  await site.button('New puzzle').click();
  await expect(site.caption).toContainText('Drag the numbers');
});
