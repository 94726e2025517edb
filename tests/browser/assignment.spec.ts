// A teacher hands a problem out, and a student opens its link.
import { decodeProblemLink } from '../../wasm/api/link.ts';
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { expect, PHONE, test } from './site.ts';

const INSTRUCTIONS = 'Due on <b>Friday</b>.\nUse no set.';

test.setTimeout(120_000);

function partsOf(page) {
  return {
    editor: page.getByRole('textbox', { name: 'Your program' }),
    link: page.getByRole('textbox', { name: 'Assignment link' }),
    noProgram: page.getByText('Paste your program here'),
  };
}

async function linkOnShow(page) {
  const { link } = partsOf(page);
  await expect(link).toHaveValue(/#/, SLOW);
  return link.inputValue();
}

/** By breadth-first search, where the example's reference fills a table. */
function fewestCoins(input) {
  const [, amount, ...coins] = input.trim().split(/\s+/).map(Number);
  let sums = [0];
  for (let count = 0; sums.length > 0; count++) {
    if (sums.includes(amount)) {
      return count;
    }
    const next = new Set(sums.flatMap((sum) => coins.map((coin) => sum + coin)));
    sums = [...next].filter((sum) => sum <= amount);
  }
  return -1;
}

test("a puzzle's assignment has the statement, the instructions and no program", async ({
  site,
  page,
  browser,
}) => {
  await openDebug(page, 'jolly-jumpers');
  await site.button('Share').click();
  const bare = await linkOnShow(page);
  await page.getByRole('textbox', { name: 'Your instructions' }).fill(INSTRUCTIONS);
  await expect(partsOf(page).link).not.toHaveValue(bare);
  const link = await linkOnShow(page);

  const context = await browser.newContext(PHONE);
  const student = await context.newPage();
  const { editor, noProgram } = partsOf(student);
  await student.goto(link);
  await expect(student.locator('.assignment')).toContainText(INSTRUCTIONS);
  await expect(student.locator('.assignment')).toContainText('Sample output');
  await expect(noProgram).toBeVisible();
  await expectUsable(student);

  await editor.click();
  await student.keyboard.type('print(1)');
  await expect.poll(() => student.evaluate(() => JSON.stringify(localStorage))).toContain('(1)');
  await student.reload();
  await expect(student.locator('.assignment')).toContainText(INSTRUCTIONS);
  await expect(editor).toHaveText('print(1)');
  await context.close();
});

test('an assignment takes the example away from a tab that shows it', async ({ site, page }) => {
  const editor = await openDebug(page, 'jolly-jumpers');
  await expect(editor).toContainText('one typical mistake');
  await site.button('Share').click();
  await page.goto(await linkOnShow(page));
  await expect(page.locator('.assignment')).toContainText('The problem');
  await expect(partsOf(page).noProgram).toBeVisible();
});

test("an own problem's assignment has tests, and the reference only if it is ticked", async ({
  site,
  page,
}) => {
  const problemIn = (link) => JSON.parse(decodeProblemLink(link).problem);
  await page.goto(`${process.env.JUMPBOARD_SITE}#/any/debug`);
  await partsOf(page).editor.waitFor();
  await site.button('Share').click();
  await page.getByRole('textbox', { name: 'Statement and instructions' }).fill(INSTRUCTIONS);
  await site.button('Make a link with tests').click();

  const link = await linkOnShow(page);
  // Until now the clipboard held the ordinary link, which has the reference.
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const { samples, program, reference } = problemIn(link);
  expect([program.source, reference.source]).toEqual(['', '']);
  expect(samples.length).toBeGreaterThan(20);
  for (const { input, output } of samples) {
    expect(Number(output), input).toBe(fewestCoins(input));
  }

  await page.getByLabel("Give students the reference solution's source").check();
  await expect(partsOf(page).link).not.toHaveValue(link);
  expect(problemIn(await linkOnShow(page)).reference.source).not.toBe('');

  await page.keyboard.press('Escape');
  await page.goto(link);
  await expect(page.locator('.statement')).toContainText(INSTRUCTIONS);
  await site.paste('console.log(4);', partsOf(page).editor);
  await site.button('Find my bug').click();
  await expect(page.getByRole('heading', { name: /wrong answer/ })).toBeVisible(SLOW);
  await expect(page.getByText("still the example's")).toBeHidden();
});
