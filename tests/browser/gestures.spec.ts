// Looking around a board never changes it, and a piece goes only where it is sent.
import { centreOf, Phone } from './phone.ts';
import { eventually, expect, linkTo, PHONE, test } from './site.ts';

const CLOSING = '........\n'.repeat(8);
const ROOKS = `....k...\n........\n...r....\n........\n........\n...R....\n........\n....K...\n\n`;
const TWO_KINGS = '5\n-K-+-\n+-o-+\n-+-+-\n+-o-+\n-K-+-\n';

/** A board with a checker on every used square, so that any stray edit shows. */
function crowded(size) {
  const row = (start) => start.repeat(size).slice(0, size);
  const rows = Array.from({ length: size }, (_, index) => row(index % 2 ? 'o-' : '-o'));
  return `${size}\n${rows.join('\n')}\n`;
}

const square = (site, name) => site.board.getByRole('gridcell', { name: `${name},` });
const scrolled = (page) => page.evaluate(() => scrollY);
/** On a large board, the cursor's square is the one element that moves with the view. */
const cursorBox = (site) => site.board.boundingBox();
const numbers = (page, ruler) => page.locator(`.ruler.${ruler} text`).allTextContents();

/** Undo waits for edits that are under way. The one step that it should find opened the link. */
async function expectNoEdit(site) {
  await site.press('ControlOrMeta+Z');
  await expect(site.button('Redo')).toHaveAttribute('aria-disabled', 'false');
  await expect(site.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  await site.press('ControlOrMeta+Y');
  await expect(site.button('Redo')).toHaveAttribute('aria-disabled', 'true');
}

async function open(site, puzzle, input, more = {}) {
  await site.open(linkTo({ puzzle, input, ...more }));
  await site.board.waitFor();
}

async function openZoomed(site, puzzle, input, more?) {
  await open(site, puzzle, input, more);
  await site.button('Zoom in').click();
  await site.button('Zoom in').click();
  return centreOf(site.page.locator('canvas'));
}

async function mouseDrag(page, { x, y }, by) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by.x, y + by.y, { steps: 4 });
  await page.mouse.up();
}

test('a large board starts with Pan, and its numbers follow the view', async ({ site, page }) => {
  const centre = await openZoomed(site, 'checkers', crowded(41));
  await expect(site.button('Pan')).toHaveAttribute('aria-pressed', 'true');
  const before = await cursorBox(site);
  const side = before.width;
  const [firstRow] = await numbers(page, 'rows');
  const [firstColumn] = await numbers(page, 'columns');

  await mouseDrag(page, { x: centre.x + side, y: centre.y }, { x: -2 * side, y: -4 * side });
  expect((await cursorBox(site)).x).toBeCloseTo(before.x - 2 * side, -1);
  expect(Number((await numbers(page, 'rows'))[0])).toBe(Number(firstRow) + 4);
  expect(Number((await numbers(page, 'columns'))[0])).toBe(Number(firstColumn) + 2);
  await expectNoEdit(site);
});

test('a board that grows large changes to Pan', async ({ site, page }) => {
  await site.open('checkers');
  await site.button('Erase').click();
  await page.getByRole('spinbutton', { name: 'Size' }).fill('31');
  await site.press('Enter');
  await expect(site.button('Pan')).toHaveAttribute('aria-pressed', 'true');
});

test('in a game, a large board pans until Pan is turned off', async ({ site, page }) => {
  const rows = Array(41)
    .fill('x'.repeat(41))
    .with(20, `${'x'.repeat(20)}cat${'x'.repeat(18)}`);
  const input = `1\n\n41 41\n${rows.join('\n')}\n1\ncat\n`;
  const centre = await openZoomed(site, 'waldorf', input, { mode: 'play' });
  const before = await cursorBox(site);
  const along = { x: 2 * before.width, y: 0 };
  await mouseDrag(page, centre, along);
  expect((await cursorBox(site)).x).toBeCloseTo(before.x + along.x, -1);

  await site.button('Pan').click();
  await mouseDrag(page, { x: centre.x + along.x, y: centre.y }, along);
  await expect(page.locator('.words-to-find s')).toHaveText('cat');
});

test('Fit shows the whole board in Watch, whatever the window', async ({ site, page }) => {
  await open(site, 'checkers', crowded(60).replace('o', 'K'), { mode: 'watch' });
  await site.button('Step into').click();
  for (const [width, height] of [
    [1280, 900],
    [1280, 700],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await site.button('Zoom in').click();
    await site.button('Fit').click();
    await eventually(async () => {
      const frame = await page.locator('canvas').boundingBox();
      return Math.abs(60 * (await cursorBox(site)).height - Math.min(frame.width, frame.height));
    }).toBeLessThan(2);
  }
});

test('a checker is not moved onto another', async ({ site }) => {
  await open(site, 'checkers', TWO_KINGS);
  await site.drag(site.cell(2, 3), site.cell(4, 3));
  await expect(site.notices).toContainText('Square 4 3 has a piece already');
  await site.expectInput(TWO_KINGS);
});

test('once a chain has played, a press on a square that looks empty takes no piece', async ({
  site,
}) => {
  await open(site, 'checkers', '5\n-+-+-\n+-+-+\n-+-+-\n+-o-+\n-K-+-\n');
  for (const tool of ['Checker', 'King']) {
    await site.button(tool).click();
    for (const started of [site.cell(4, 3), site.cell(5, 2)]) {
      await site.slider.fill('1');
      await started.click();
      await expect(site.slider).toHaveValue('0');
    }
  }
  await expectNoEdit(site);
});

test('a picked-up piece takes an enemy, and gives way to a friend', async ({ site }) => {
  await open(site, 'check-the-check', ROOKS + CLOSING);
  await square(site, 'e1').click();
  await square(site, 'd3').click();
  await expect(square(site, 'd3')).toHaveAccessibleName(/picked up/);
  await square(site, 'd6').click();
  await site.expectInput(ROOKS.replace('R', '.').replace('r', 'R') + CLOSING);
});

test('Escape and a change of case put a piece down', async ({ site, page }) => {
  await open(site, 'check-the-check', ROOKS + ROOKS + CLOSING);
  for (const putDown of [() => site.press('Escape'), () => page.locator('.chip').last().click()]) {
    await square(site, 'd3').click();
    await expect(square(site, 'd3')).toHaveAccessibleName(/picked up/);
    await putDown();
    await expect(square(site, 'd3')).not.toHaveAccessibleName(/picked up/);
    await square(site, 'a3').click();
  }

  await square(site, 'd3').hover();
  await page.mouse.down();
  await square(site, 'd6').hover();
  await site.press('Escape');
  await page.mouse.up();
  await expectNoEdit(site);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const tool of ['Move', 'Erase', 'white queen']) {
    test(`a swipe from a piece scrolls the page, with ${tool} chosen`, async ({ site, page }) => {
      await open(site, 'check-the-check', ROOKS + CLOSING);
      await site.button(tool).tap();
      const phone = await Phone.of(page);
      await phone.swipe(await centreOf(square(site, 'd6')), { x: 20, y: -180 });
      await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
      await expectNoEdit(site);
    });
  }

  test('a swipe from a spare piece scrolls, and a held one is dragged', async ({ site, page }) => {
    await open(site, 'check-the-check', ROOKS + CLOSING);
    const phone = await Phone.of(page);
    const knight = site.button('white knight');
    await phone.swipe(await centreOf(knight), { x: 0, y: -120 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(60);
    await expectNoEdit(site);

    const [from, to] = [await centreOf(knight), await centreOf(square(site, 'd3'))];
    const held = () => page.locator('.carried-piece').waitFor();
    await phone.swipe(from, { x: to.x - from.x, y: to.y - from.y }, held);
    await site.expectInput(ROOKS.replace('R', 'N') + CLOSING);
  });

  test('a piece that is held is dragged up the board, but never off it', async ({ site, page }) => {
    await open(site, 'check-the-check', ROOKS + CLOSING);
    const phone = await Phone.of(page);
    const framed = () => page.locator('.board path[stroke-width="0.12"]').waitFor();
    const from = await centreOf(square(site, 'd3'));
    await phone.swipe(from, { x: 0, y: 10 - from.y }, framed);
    await expectNoEdit(site);

    const to = await centreOf(square(site, 'd6'));
    await phone.swipe(from, { x: 0, y: to.y - from.y }, framed);
    await site.expectInput(ROOKS.replace('R', '.').replace('r', 'R') + CLOSING);
    expect(await scrolled(page)).toBe(0);
  });

  test('a pinch with Erase zooms and erases nothing, and a tap erases', async ({ site, page }) => {
    const centre = await openZoomed(site, 'checkers', crowded(41));
    await site.button('Erase').tap();
    const { width } = await cursorBox(site);
    const phone = await Phone.of(page);
    await phone.spread({ x: centre.x - width, y: centre.y });
    expect((await cursorBox(site)).width).toBeGreaterThan(1.5 * width);
    await expectNoEdit(site);

    await expect(site.board).toHaveAttribute('aria-rowcount', '41');
    await site.board.press('ArrowRight');
    await site.board.tap();
    await expect(site.board.getByRole('gridcell')).toHaveAccessibleName('1 2, empty');
  });

  test('a finger pans a zoomed board, and scrolls past one that fits', async ({ site, page }) => {
    const centre = await openZoomed(site, 'checkers', crowded(41));
    const before = await cursorBox(site);
    const phone = await Phone.of(page);
    await phone.swipe(centre, { x: 0, y: -120 });
    expect((await cursorBox(site)).y).toBeLessThan(before.y - 80);
    expect(await scrolled(page)).toBe(0);

    await site.button('Fit').tap();
    await phone.swipe(centre, { x: 0, y: -120 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(80);
    await expectNoEdit(site);
  });
});
