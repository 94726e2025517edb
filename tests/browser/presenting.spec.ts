// The view for a projector, and links that keep the answer back.
import { expect, linkTo, PUZZLES, test, violations } from './site.ts';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

const TWO_CASES = '2 1 2\n2 1 3\n';

test('one key presents, and a clicker leads from the steps to the answer', async ({
  site,
  page,
}) => {
  await site.open(linkTo({ puzzle: 'jolly-jumpers', input: TWO_CASES, mode: 'watch', method: 1 }));
  await site.press('f');
  await expect(site.button('Show the answer')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  const size = await site.caption.evaluate((caption) => getComputedStyle(caption).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(24);

  await site.slider.focus();
  await site.press('PageDown', 'ArrowDown', 'ArrowRight', 'PageUp');
  await expect(site.slider).toHaveValue('2');
  const answer = page.getByRole('status', { name: 'Answer' });
  await expect(answer).toHaveCount(0);
  await site.press('PageDown', 'PageDown');
  await expect(answer).toHaveText('Jolly');
  await site.press('PageDown');
  await expect(answer).toHaveCount(0);
  await site.press('a');
  await expect(answer).toHaveText('Not jolly');

  await site.press('f');
  await expect(site.input).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('Share makes a link that opens in Present, which Escape leaves', async ({ site, page }) => {
  await site.open('checkers');
  await site.button('Share').click();
  await page.getByRole('checkbox', { name: 'Open in Present' }).check();
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/present=1/);
  await page.goto(await field.inputValue());
  await page.reload();
  await expect(site.button('Leave Present')).toBeVisible();
  await page.locator('.hidden-answer .board').waitFor();
  await site.press('Escape');
  await expect(site.output).toBeVisible();
});

for (const puzzle of PUZZLES) {
  test(`a link keeps the answer to ${puzzle} back until it is asked for`, async ({
    site,
    page,
  }) => {
    await site.open(puzzle);
    const output = await site.textOf(site.output);
    await site.button('Share').click();
    await page.getByRole('checkbox', { name: 'answer hidden' }).check();
    const field = page.getByRole('textbox', { name: 'Link', exact: true });
    await expect(field).toHaveValue(/hidden=1/);
    await page.goto(await field.inputValue());
    await page.reload();

    await expect(page.locator('.hidden-answer svg').first()).toBeVisible();
    await expect(site.output).toHaveCount(0);
    await expect(page.locator('.chip')).toHaveCount(0);
    await expect(page.locator('.picture-frame')).not.toContainText(output.split('\n').at(-2));
    expect(await violations(page)).toEqual([]);

    await site.press('f');
    await site.button('Leave Present').waitFor();
    await site.button('Show the answer').click();
    await site.button('Hide the answer').waitFor();
    await expect
      .poll(async () => (await page.locator('.picture').boundingBox()).height)
      .toBeGreaterThan(350);
    await expect(site.caption).toBeInViewport({ ratio: 1 });

    await site.button('Watch').click();
    await site.button('Step into').click();
    expect(await violations(page)).toEqual([]);
    await site.press('f');
    await site.button('Show it').click();
    await site.expectOutput(output);
  });
}

test('at 1280x720 each opening board is 400 pixels high, with its sentence in view', async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await site.open('checkers');
  for (const tab of ['Checkers', 'Check', 'Waldorf']) {
    await site.tab(tab).click();
    await site.ready();
    expect((await site.board.boundingBox()).height).toBeGreaterThanOrEqual(400);
    await expect(page.locator('.narration')).toBeInViewport({ ratio: 1 });
  }

  await page.setViewportSize({ width: 320, height: 640 });
  const [logo, share] = [page.locator('.brand'), site.button('Share')];
  await expect(share).toBeInViewport({ ratio: 1 });
  expect((await share.boundingBox()).y).toBeLessThan((await logo.boundingBox()).y + 10);
});

test("a select that was just used leaves the clicker's keys alone", async ({ site, page }) => {
  await site.open(linkTo({ puzzle: 'jolly-jumpers', input: TWO_CASES, mode: 'watch' }));
  await site.press('f');
  await site.button('Leave Present').waitFor();
  const speed = page.getByRole('combobox', { name: 'Speed' });
  await speed.focus();
  await speed.selectOption('2');
  await site.press('ArrowRight', 'ArrowDown', 'PageDown');
  await expect(site.slider).toHaveValue('3');
  await expect(speed).toHaveValue('2');

  // Reached afresh, it can still be stepped through by keyboard.
  await site.press('Shift+Tab', 'Tab', 'ArrowUp', 'ArrowUp', 'ArrowRight');
  await expect(site.slider).toHaveValue('4');
  await expect(speed).toHaveValue('0.5');
});

test('type-ahead in a select goes on after its first choice', async ({ site, page }) => {
  await site.open(linkTo({ puzzle: 'jolly-jumpers', input: TWO_CASES, mode: 'watch' }));
  const speed = page.getByRole('combobox', { name: 'Speed' });
  await speed.focus();
  await speed.selectOption('2');
  // The page has no use for a digit, but it has for an arrow.
  await site.press('4', 'ArrowRight');
  await expect(speed).toHaveValue('4');
  await expect(site.slider).toHaveValue('1');

  await site.open('crypt-kicker');
  await site.unfoldComposer();
  const shift = page.getByRole('combobox', { name: 'Shift' });
  await shift.pressSequentially('13');
  await expect(shift).toHaveValue('13');
});
