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
  await expect(site.caption).toContainText('No: jump 1, from 3 4 to 1 2, lost it');

  await site.button('Undo').click();
  await site.button('Hint').click();
  await expect(site.caption).toHaveText('Jump to 5 2.');
  await site.drag(site.cell(3, 4), site.cell(5, 2));
  await expect(site.caption).toContainText('4 checkers to go');
  await site.button('Give up').click();
  await expect(site.caption).toHaveText('The king on 3 4 takes all 5 checkers.');
  await expect(page.locator('.confetti')).toHaveCount(0);
});

test('checkers is won by keyboard alone', async ({ site }) => {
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a new hard checkers puzzle is won by touch', async ({ site, page }) => {
    await play(site, 'checkers', LOOP);
    await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
    await eventually(() => decodeLink(page.url()).input?.length).toBe(3 + 16 * 17);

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
    await expect(page.getByRole('listitem').first()).toHaveText('✓ cat');
    await site.button('Hint').tap();
    await expect(site.caption).toHaveText('TEN starts on 1 3.');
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
    const [, value, after = 0] = /Put (\d+) (?:first|.* in place (\d+))/.exec(
      await site.caption.textContent(),
    );
    const from = (await tiles.allTextContents()).indexOf(value);
    await site.drag(site.button(`Move number ${from + 1}`), tiles.nth(Number(after)));
    await expect(site.caption).not.toContainText('Put');
  }
  expect(
    engine.solve('jolly-jumpers', `5 ${(await tiles.allTextContents()).join(' ')}\n`).output,
  ).toBe('Jolly\n');
});

test("a teacher's words become a word search, with a printed sheet and key", async ({
  site,
  page,
}) => {
  await site.open('waldorf');
  await site.button('Play').click();
  await page.getByText('Make a word search').click();
  await page.getByRole('textbox', { name: 'Your words' }).fill('ice cream, sundae\nwafer');
  await site.button('Hide these words').click();
  await expect(page.getByRole('listitem')).toHaveText(['icecream', 'sundae', 'wafer']);

  await page.evaluate(() => {
    window.print = () => {};
  });
  await site.button('Print with answer key').click();
  await expect(page.getByText('Answer key', { exact: true })).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Word search', 'Answer key']);
});

test('a case that makes no game says why, and WERTYU has none', async ({ site, page }) => {
  await play(site, 'jolly-jumpers', '3 1 10 20\n');
  await expect(page.getByText('not jolly in any order')).toBeVisible();
  await site.button('New puzzle').click();
  await expect(site.caption).toContainText('Drag the numbers');

  await play(site, 'wertyu', 'JO\n');
  await site.expectOutput('HI\n');
  await expect(site.button('Play')).toHaveCount(0);
});
