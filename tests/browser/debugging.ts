// What the tests of Debug's views share.
import { expect, expectAccessible } from './site.ts';

/** A runtime may have to be unpacked and started first. */
export const SLOW = { timeout: 100_000 };

/** Gives the editor. */
export async function openDebug(page, puzzle) {
  await page.goto(`${process.env.JUMPBOARD_SITE}#/${puzzle}/debug`);
  const editor = page.getByRole('textbox', { name: 'Your program' });
  await editor.waitFor();
  return editor;
}

export async function expectUsable(page) {
  await expectAccessible(page);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize().width);
}
