// Finding the Wrong Answer on the page.
import { engine, expect, linkTo, test } from './site.ts';

const yourOutput = (page) => page.getByRole('textbox', { name: 'Your output' });

test('a pasted output marks the wrong cases, and the first is shown with its reason', async ({
  site,
  page,
}) => {
  const chips = page.getByRole('list', { name: 'Cases' }).getByRole('button');
  await site.open('jolly-jumpers');
  await site.paste('1 5\n4 0 2 4 5\n3 5 6 7\n');
  await site.paste('Jolly\nJolly\nNot Jolly\n', yourOutput(page));

  await expect(chips).toHaveText([/✓/, /wrong/, /wrong/]);
  await expect(chips.nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(page.locator('.comparison')).toContainText(
    'Difference 2 occurs twice, and 3 never.',
  );
  await site.button('Go to the mistake in case 3').click();
  await expect(page.locator('.verdict')).toContainText('Only the capitals differ');

  await site.paste('Jolly\nNot jolly \nNot jolly', yourOutput(page));
  await expect(page.locator('.verdict')).toContainText('Presentation error');
  await site.paste('Jolly\nNot jolly\nNot jolly', yourOutput(page));
  await expect(page.locator('.verdict')).toContainText('Accepted');
});

test("a link with an output plays the user's chain up to its illegal jump", async ({ site }) => {
  const input = '6\n-+-K-+\n+-o-o-\n-+-+-+\n+-o-o-\n-+-+-+\n+-+-+-\n';
  await site.open(linkTo({ puzzle: 'checkers', input, output: '1 4\n3 6\n5 4\n3 6\n' }));
  await expect(site.cell(5, 4)).toHaveAccessibleName('5 4, king');
  await expect(site.slider).toHaveAttribute('max', '2');
  await expect(site.caption).toContainText('Jump 3, from 5 4 to 3 6, passes over 4 5');
  await site.button('The answer').click();
  await expect(site.slider).toHaveAttribute('max', '4');
});

test('the Examples menu loads a trap, and generates an input from a seed', async ({
  site,
  page,
}) => {
  await site.open('waldorf');
  await site.button('Examples').click();
  await page.getByRole('button', { name: /^No standing still/ }).click();
  await site.expectOutput('1 3\n');

  await site.button('Examples').click();
  await site.button('Small').click();
  await expect(site.notices).toContainText('from seed');
  const seed = Number(/seed (\d+)/.exec(await site.notices.textContent())[1]);
  await site.expectInput(engine.generate('waldorf', { seed, kind: 'small' }).input);
});

test('a verdict comes into view', async ({ site, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  await site.open('check-the-check');
  await site.paste('Game #1: no king is in check.\n', yourOutput(page));
  await expect(page.locator('.verdict')).toBeInViewport();
});

test('an alias brings its judge, and the output has notes of its own', async ({ site, page }) => {
  const judge = page.getByRole('combobox', { name: 'Judged by the rules of' });
  await site.open('jollyjumpers');
  await expect(judge.locator(':checked')).toHaveText('Kattis');
  await site.paste('2 1 3\n');
  await site.paste('not Jolly\n', yourOutput(page));
  await expect(page.locator('.verdict')).toContainText('Accepted');

  await judge.selectOption('UVa 10038');
  await expect(page.locator('.verdict')).toContainText('Wrong answer');
  await site.paste('Not jolly', yourOutput(page));
  await expect(page.locator('.answer-panel .diagnostic')).toContainText('line break');
});

test('selecting all of the input keeps the case', async ({ site, page }) => {
  await site.open('jolly-jumpers');
  await site.paste('1 5\n'.repeat(6));
  await expect(page.locator('.chip').nth(5)).toBeVisible();
  await page.locator('.chip').first().click();

  await site.input.focus();
  await site.press('ControlOrMeta+a');
  await site.paste('[1, 4, 2, 3]');
  await expect(page.locator('.input-panel .diagnostic')).toBeVisible();
  await expect(page.locator('.chip').first()).toHaveAttribute('aria-current', 'true');
});

test("the Examples menu has the judge's sample", async ({ site, page }) => {
  await site.open('wertyu');
  await site.button('Examples').click();
  await page.getByRole('button', { name: /^The judge's sample/ }).click();
  await site.expectOutput('I AM FINE TODAY.\n');
});
