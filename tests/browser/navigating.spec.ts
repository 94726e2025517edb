// The home view, Back and Forward, and things that are given to the wrong mode.
import { strToU8, zipSync } from 'fflate';
import { expect, linkTo, PHONE, test, violations } from './site.ts';

const logo = (page) => page.getByRole('link', { name: 'Jumpboard' });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const editor = (page) => page.getByRole('textbox', { name: 'Your program' });
const reading = (page) => page.locator('.crack .plain-text');

test('Back and Forward follow modes and views, and keep the text', async ({ site, page }) => {
  await site.open('wertyu');
  await site.paste('JO\n');
  await site.button('Debug').click();
  await site.button('Grade a class').click();
  await logo(page).click();
  await expect(heading(page, 'The puzzles')).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.goBack();
  await expect(heading(page, 'Grade a class')).toBeVisible();
  await page.goBack();
  await expect(editor(page)).toBeVisible();
  await page.goBack();
  await site.expectOutput('HI\n');
  await page.goForward();
  await expect(editor(page)).toBeVisible();
});

test('from home, a class is graded for any puzzle, and a puzzle opens', async ({ site, page }) => {
  await page.goto(`${process.env.JUMPBOARD_SITE}#/home`);
  await site.button('Grade a class').click();
  await site.tab('Jolly').click();
  await expect(page.locator('.class-invitation')).toContainText('for Jolly Jumpers');

  await logo(page).click();
  await site.button('Check the Check').click();
  await expect(site.board).toBeVisible();
});

test('a link, a cryptogram and a zip are recognised where they do not belong', async ({
  site,
  page,
}) => {
  await page.goto(`${process.env.JUMPBOARD_SITE}#/checkers/debug`);
  await site.paste('Uryyb, jbeyq! Ubj ner lbh?', editor(page));
  await site.button('Crack it').click();
  await expect(reading(page)).toHaveText('Hello, world! How are you?');

  await site.paste(linkTo({ puzzle: 'wertyu', input: 'JO\n' }));
  await site.expectOutput('HI\n');

  const chooser = page.waitForEvent('filechooser');
  await site.button('Open file').click();
  const buffer = Buffer.from(zipSync({ 'a.js': strToU8('(') }));
  await (await chooser).setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
  await expect(page.locator('.grade-table')).toContainText('a.js');

  await site.tab('Checkers').click();
  await expect(editor(page)).toContainText('one typical mistake');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("one press shows a cryptogram's box and its reading together", async ({ site, page }) => {
    await site.open('checkers');
    await logo(page).tap();
    await site.button('Crack a cryptogram').tap();
    await expect(reading(page)).toContainText('The quickest way to find a bug');
    await expect(reading(page)).toBeInViewport();
    await expect(site.input).toBeInViewport();
  });
});
