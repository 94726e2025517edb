import { expect, PHONE, test } from '../site.ts';

const BUILT = {
  input: '5\n-K-+-\n+-o-+\n-+-+-\n+-o-+\n-+-+-\n',
  output: '1 2\n3 4\n5 2\n',
};

async function openChecked(site) {
  await site.open('checkers');
  return site.textOf(site.input);
}

async function startSmall(site) {
  const before = await openChecked(site);
  await site.button('Clear').click();
  await site.page.getByRole('spinbutton', { name: 'Size' }).fill('5');
  await site.press('Enter');
  await expect(site.board).toHaveAttribute('aria-rowcount', '5');
  return before;
}

test('a board is painted and rearranged with the mouse @journey', async ({ site }) => {
  const before = await startSmall(site);
  await site.button('Checker').click();
  await site.drag(site.cell(2, 1), site.cell(2, 5));
  await site.expectInput('5\n-+-+-\no-o-o\n-+-+-\n+-+-+\n-+-+-\n');

  await site.button('Erase').click();
  await site.cell(2, 5).click();
  await site.button('King').click();
  await site.cell(1, 1).click();
  await expect(site.notices).toContainText('Square 1 1 is never used');
  await site.cell(1, 2).click();
  await site.button('Move').click();
  await site.drag(site.cell(2, 1), site.cell(4, 3));
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test('a board is built by keyboard alone, and each square is spoken', async ({ site }) => {
  const before = await openChecked(site);
  await site.tabTo(site.button('Decrease size'));
  await site.press('Enter', 'Enter', 'Enter');
  await site.tabTo(site.button('Clear'));
  await site.press('Enter');
  await site.tabTo(site.board);
  await site.press(
    'ArrowRight',
    'k',
    'ArrowDown',
    'ArrowRight',
    'o',
    'ArrowDown',
    'ArrowDown',
    'o',
  );
  await site.press('End', 'k', 'Delete');

  await expect(site.cell(1, 2)).toHaveAccessibleName('1 2, king');
  await expect(site.cell(4, 3)).toHaveAccessibleName('4 3, checker');
  await site.expectSharedAndUndone({ ...BUILT, before });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a path drawn with a finger gets its checkers, as one undo step', async ({ site }) => {
    const before = await startSmall(site);
    await site.button('Path').tap();
    await site.touchDrag(site.cell(1, 2), site.cell(3, 4), site.cell(5, 2));
    await site.expectInput(BUILT.input);
    await site.button('Undo').tap();
    await site.expectOutput('impossible\n');
    await site.button('Redo').tap();
    await site.expectSharedAndUndone({ ...BUILT, before });
  });
});

test('the player moves the king, and lights the line of output @journey', async ({
  site,
  page,
}) => {
  await site.open('checkers');
  await site.paste(BUILT.input);
  await site.expectOutput(BUILT.output);
  await site.button('Forward').click();
  await expect(site.cell(3, 4)).toHaveAccessibleName('3 4, king');
  await expect(site.cell(2, 3)).toHaveAccessibleName('2 3, empty');
  await expect(page.locator('.line-highlighted')).toHaveText('3 4');

  await site.button('Animate').click();
  await expect(site.slider).toHaveValue('2');
  await expect(site.caption).toContainText('Jump 2 of 2');

  await site.cell(1, 2).hover();
  await expect(page.locator('.line-highlighted')).toHaveText('1 2');
});

test('with reduced motion, the king is never between squares', async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await site.open('checkers');
  await site.paste(BUILT.input);
  await site.expectOutput(BUILT.output);
  await page.evaluate(() => {
    window.pictures = new Set();
    const picture = document.querySelector('.board svg');
    const observer = new MutationObserver(() => window.pictures.add(picture.innerHTML));
    observer.observe(picture, { attributes: true, childList: true, subtree: true });
  });
  await site.button('Animate').click();
  await expect(site.slider).toHaveValue('2');
  expect(await page.evaluate(() => window.pictures.size)).toBe(2);
});

test('an impossible board is explained for the king that is picked', async ({ site }) => {
  await site.open('checkers');
  await site.paste('5\n-+-+-\nK-o-+\n-+-K-\n+-o-+\n-+-+-\n');
  await expect(site.caption).toContainText('must start on 1 2 or 5 2');
  await site.cell(2, 1).click();
  await expect(site.caption).toContainText('The king on 2 1 can never jump the checker on 2 3');
});

test('a large board zooms to the cursor and takes edits', async ({ site, page }) => {
  await site.open('checkers');
  await site.button('Clear').click();
  await page.getByRole('spinbutton', { name: 'Size' }).fill('200');
  await site.press('Enter');
  await expect(page.locator('canvas')).toBeVisible();

  await site.board.focus();
  await site.press('PageDown', 'ArrowRight', 'k', 'ArrowDown', 'ArrowRight');
  await site.button('Checker').click();
  await site.board.getByRole('gridcell', { name: '12 3, empty' }).click();
  await site.expectOutput('11 2\n13 4\n');
});

test('a size that is being typed survives a redraw of the board', async ({ site, page }) => {
  await site.open('checkers');
  await page.getByRole('spinbutton', { name: 'Size' }).fill('1');
  await site.cell(7, 2).hover();
  await site.press('2', 'Enter');
  await expect(site.board).toHaveAttribute('aria-rowcount', '12');
});

test('after Undo, a path goes on from its last remaining square', async ({ site }) => {
  await startSmall(site);
  await site.button('Path').click();
  for (const [row, column] of [
    [1, 2],
    [3, 4],
    [5, 2],
  ]) {
    await site.cell(row, column).click();
  }
  await site.expectInput(BUILT.input);
  await site.button('Undo').click();
  await site.expectOutput('1 2\n3 4\n');
  await site.cell(5, 2).click();
  await site.expectInput(BUILT.input);
});

test('on a solvable board, a picked king that cannot win is told why', async ({ site }) => {
  await site.open('checkers');
  await site.paste('5\n-K-+-\nK-o-+\n-+-+-\n+-o-+\n-+-+-\n');
  await expect(site.slider).toHaveAttribute('max', '2');
  const answer = await site.caption.textContent();

  await site.cell(2, 1).click();
  await expect(site.caption).toContainText('The king on 2 1 can never jump');
  await site.button('Try every king').click();
  await expect(site.caption).toHaveText(answer);
});

test('a picked king that can win is the one that jumps', async ({ site }) => {
  await site.open('checkers');
  await site.paste('5\n-K-+-\n+-o-+\n-K-+-\n+-+-+\n-+-+-\n');
  await site.expectOutput('1 2\n3 4\n');
  await site.cell(3, 2).click();
  await expect(site.caption).toContainText('3 2');
  await site.button('Forward').click();
  await expect(site.caption).toContainText('from 3 2 to 1 4');
  await expect(site.page.locator('.line-highlighted')).toHaveCount(0);

  await site.press('Escape');
  await expect(site.button('Try every king')).toBeHidden();
});

test('the Path tool leaves the reason for "impossible" on show', async ({ site, page }) => {
  await site.open('checkers');
  await site.paste('5\n-+-+-\nK-o-+\n-+-K-\n+-o-+\n-+-+-\n');
  await site.button('Path').click();
  await expect(page.getByText('Press the square where the king starts.')).toBeVisible();
  await expect(site.caption).toContainText('must start on 1 2 or 5 2');
});
