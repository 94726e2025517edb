// Boards and controls at the extremes of size.
import { engine, expect, linkTo, test } from './site.ts';

/** `squareAt` gives what stands on each square that is in use. */
function board(size, squareAt) {
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => ((row + column) % 2 ? squareAt(row) : '-')).join(
      '',
    ),
  );
  return linkTo({ puzzle: 'checkers', input: `${size}\n${rows.join('\n')}\n` });
}

/** How many colours the middle of the large board has. */
function coloursInMiddle(page) {
  return page.locator('.large-board canvas').evaluate((canvas) => {
    const [x, y] = [canvas.width / 2 - 50, canvas.height / 2 - 50];
    const { data } = canvas.getContext('2d').getImageData(x, y, 100, 100);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

test('a board that is the same all over looks it, and a smaller one shows squares', async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 330, height: 720 });
  await site.open(board(31, () => '+'));
  await expect(page.locator('.large-board')).toContainText('Zoom in for detail');
  await expect.poll(() => coloursInMiddle(page)).toBe(2);

  await site.open(board(500, (row) => (row % 2 ? 'o' : '+')));
  await expect(page.locator('.large-board')).toContainText('500 × 500');
  await expect.poll(() => coloursInMiddle(page)).toBe(1);
});

test('a change of width keeps the zoom', async ({ site, page }) => {
  const square = page.locator('.large-board').getByRole('gridcell');
  await site.open(board(60, () => '+'));
  await site.button('Zoom in').click();
  await site.button('Zoom in').click();
  await expect(page.locator('.large-board')).toContainText('Square');
  const { width } = await square.boundingBox();

  await page.setViewportSize({ width: 1000, height: 900 });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect((await square.boundingBox()).width).toBeCloseTo(width);
});

test('an embed with a wrong output fits its frame', async ({ page }) => {
  const { input } = engine.generate('checkers', { seed: 2, level: 'easy' });
  const link = linkTo({ puzzle: 'checkers', input, output: '1 2\n3 4\n5 6\n' });
  await page.setViewportSize({ width: 640, height: 560 });
  await page.goto(link.replace('#', '?embed#'));
  await expect(page.locator('.comparison')).toBeVisible();
  await expect(page.getByRole('button', { name: 'The answer' })).toBeInViewport({ ratio: 1 });
});

test("at 320 pixels Play's buttons keep apart, and a hint's numbers are on the board", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await site.open('waldorf/play');
  await site.button('Hint').click();
  await expect(site.caption).toContainText(/row \d+, column \d+/);
  await expect(page.locator('.board svg text', { hasText: /^8$/ })).toHaveCount(2);

  const overflowing = await page
    .locator('.game-buttons .button, h1')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
  expect(overflowing).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const puzzle of [
  'checkers',
  'check-the-check',
  'jolly-jumpers',
  'wertyu',
  'waldorf',
  'crypt-kicker',
]) {
  test(`at 1280x720 the buttons of a new game of ${puzzle} are in view`, async ({ site, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await site.open(`${puzzle}/play`);
    await site.button('Hint').click();
    await expect(page.getByRole('timer')).toContainText('1 hint');
    await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
    await expect(site.button('Back to your last game')).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('.game-buttons')).toBeInViewport({ ratio: 1 });
    await expect(site.notices).toBeEmpty();
  });
}
