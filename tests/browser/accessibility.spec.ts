// axe, narrow windows, and the keyboard, in every puzzle and mode.
import { expect, expectAccessible, PUZZLES, test } from './site.ts';

const PHONE_WIDTH = { width: 360, height: 740 };
/** What a 1280 by 900 window lays out at 200% zoom. */
const ZOOMED = { width: 640, height: 450 };

async function expectUsable(page) {
  const wide = page.viewportSize();
  await expectAccessible(page);

  for (const size of [PHONE_WIDTH, ZOOMED]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(size.width);
  }
  await page.setViewportSize(wide);
}

for (const puzzle of PUZZLES) {
  test(`${puzzle} suits everyone in each mode`, async ({ site, page }) => {
    await site.open(puzzle);
    await site.paste('junk\n', page.getByRole('textbox', { name: 'Your output' }));
    await page.locator('.verdict').waitFor();
    await expectUsable(page);

    await site.button('Watch').click();
    await page.locator('.pseudocode').waitFor();
    await expectUsable(page);
    await site.button('Pseudocode').click();
    await site.button('Step into').click();
    await expect(site.slider).toHaveValue('1');
    await expectUsable(page);

    await site.button('Play').click();
    await site.button('Hint').waitFor();
    await expectUsable(page);
  });
}

test('so do the panels, an error and the framed view', async ({ site, page }) => {
  await site.open('wertyu');
  for (const [panel, lastPart] of [
    ['Examples', '.menu-item + .menu-item'],
    ['Saved work', '.backup'],
    ['Shortcuts and help', '.help-note'],
    ['Share', '[aria-label="Picture format"]'],
  ]) {
    await site.button(panel).click();
    await page.locator(lastPart).first().waitFor();
    await expectUsable(page);
  }

  await site.open('checkers');
  await site.paste('4\n-K\n');
  await page.locator('.stale-label').waitFor();
  await expectUsable(page);

  await page.goto(`${process.env.JUMPBOARD_SITE}?embed#/waldorf`);
  await site.board.waitFor();
  await expectUsable(page);
});

test('? lists the shortcuts, unless it is typed into a box', async ({ site, page }) => {
  await site.open('checkers');
  await site.press('?');
  await expect(page.getByText('Place a king, a checker')).toBeVisible();
  await site.press('Escape');
  await expect(site.button('Shortcuts and help')).toBeFocused();

  await site.input.press('?');
  await expect(site.input).toContainText('?');
  await expect(page.getByText('Keyboard shortcuts')).toBeHidden();
});

test('the arrow keys step the player, and steps and verdicts are announced', async ({
  site,
  page,
}) => {
  await site.open('checkers');
  const announced = page.locator('[aria-live="polite"]');
  await site.press('ArrowRight', 'ArrowRight');
  await expect(announced.filter({ hasText: 'Jump 2 of 9' })).toBeVisible();
  await site.board.press('ArrowLeft');
  await expect(site.slider).toHaveValue('2');

  await site.paste('impossible\n', page.getByRole('textbox', { name: 'Your output' }));
  await expect(announced.filter({ hasText: 'Wrong answer' })).toBeVisible();
});

test('Tab goes through every control, and each shows that it has the focus', async ({
  site,
  page,
}) => {
  const unmarked = [];
  for (const puzzle of PUZZLES) {
    await site.open(puzzle);
    await site.tab('Checkers').focus();
    let presses = 0;
    for (; presses < 100 && !(await page.locator('.judges a:focus').count()); presses++) {
      await site.press('Tab');
      const bare = await page.evaluate(() => {
        const focused = document.activeElement;
        const panel = focused.closest('.text-box')?.closest('.panel');
        const marked = focused.querySelector('.cursor') ?? panel ?? focused;
        return getComputedStyle(marked).outlineStyle === 'none' ? [focused.outerHTML] : [];
      });
      unmarked.push(...bare);
    }
    expect(presses).toBeLessThan(100);
  }
  expect(unmarked).toEqual([]);
});
