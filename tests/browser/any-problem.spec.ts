// The Any problem tab, from a pasted sample and from a package.
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { choose, rowOf, zipOf } from './grading.ts';
import { test as base, eventually, expect, PHONE } from './site.ts';

const NUMBERS =
  "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n";
const SUM = `${NUMBERS}console.log(a.reduce((sum, x) => sum + x));\n`;
/** Right only for three numbers, so that almost any search finds it out. */
const SUM_OF_THREE = `${NUMBERS}console.log(n === 3 ? a[0] + a[1] + a[2] : -1);\n`;
/** Wrong only on a value that no generator would hit upon. */
const SUM_BUT_ONE = `${NUMBERS}console.log(a.reduce((sum, x) => sum + (x === 271828 ? 0 : x), 0));\n`;

const LONG_LIST = Array.from({ length: 300 }, (_, place) => (place === 200 ? 271828 : 1));
const SUMS = {
  'sums/problem.yaml': 'name: Sums\n',
  'sums/problem_statement/problem.tex': 'Add the numbers. <img src=x>',
  'sums/data/sample/1.in': '3\n1 2 4\n',
  'sums/data/sample/1.ans': '7\n',
  'sums/data/secret/long.in': `300\n${LONG_LIST.join(' ')}\n`,
  'sums/data/secret/long.ans': '272127\n',
  'sums/submissions/accepted/sum.js': SUM,
  'sums/submissions/wrong_answer/one.js': SUM_BUT_ONE,
  'sums/submissions/wrong_answer/right.js': SUM,
};

const test = base.extend({
  tab: async ({ site, page }, use) => {
    const box = (name) => page.getByRole('textbox', { name, exact: true });
    await openDebug(page, 'any');
    await use({
      box,
      result: page.getByRole('region', { name: 'Result' }),
      textOf: (name) => eventually(() => site.textOf(box(name))),
      open: (file) => page.getByLabel('Open a problem').setInputFiles(file),
      async paste(texts) {
        for (const [name, text] of Object.entries(texts)) {
          await site.paste(text, box(name));
        }
      },
    });
  },
});

test.setTimeout(120_000);
test.use({ viewport: { width: 1280, height: 720 } });

test('a sample and two programs give a small input, and one step narrows it @journey', async ({
  site,
  page,
  tab,
}) => {
  for (const box of await page.locator('.problem-boxes .text-box').all()) {
    await expect(box).toBeInViewport({ ratio: 1 });
  }
  await tab.paste({ 'Your program': SUM_OF_THREE, 'Sample input': '3\n1 2 4\n' });
  await tab.textOf('Input format').toMatch(/^n\n\w\[n\]\n/);
  await tab.textOf('Reference solution').toBe('');

  await tab.paste({ 'Sample output': '7', 'Reference solution': SUM });
  await site.button('Find my bug').click();
  await expect(tab.result).toContainText(/programs disagree.*may not be legal/, SLOW);
  await expect(tab.result.getByRole('img', { name: /^Rows/ })).toBeVisible();
  await expectUsable(page);

  await page.getByLabel('Does the statement rule this input out?').fill('3 ≤ n ≤ 5');
  await site.button('Narrow and search').click();
  await tab.textOf('Input format').toContain('3 ≤ n ≤ 5');
  const input = tab.result.getByRole('figure', { name: 'Input' });
  await expect(input.locator('div').first()).toHaveText(/^[45]$/, SLOW);
  await expect(page.getByLabel('Does the statement rule this input out?')).toBeVisible();
});

test("a format's and a reference's faults are shown at their lines", async ({
  site,
  page,
  tab,
}) => {
  await tab.paste({ 'Input format': 'n amount\ncoin[n]\n5 <= n <= 3\n1 <= amount, coin <= 50\n' });
  await expect(page.locator('.format-status')).toContainText('line 3');
  await site.button('Undo').click();

  await tab.paste({ 'Reference solution': `${NUMBERS}null.length;\n` });
  await site.button('Find my bug').click();
  await expect(tab.result).toContainText(
    /The reference solution crashes on sample 1\..*says nothing/,
    SLOW,
  );
  await expect(page.locator('[data-part=reference] .line-at-fault')).toHaveText('null.length;');
});

test('a problem outlives a reload, and travels as a link and as a package', async ({
  site,
  page,
  tab,
}) => {
  await tab.paste({ 'Sample input': '3\n1 2 4\n', 'Reference solution': SUM });
  await tab.paste({ 'Your program': SUM_OF_THREE });
  await tab.box('Problem name').fill('Sums');
  await page.reload();
  await tab.textOf('Your program').toBe(SUM_OF_THREE);

  const link = await site.shareLink();
  const buffer = await site.saveWith('Save as a package');

  await site.button('New problem').click();
  await tab.textOf('Reference solution').toBe('');
  await tab.open({ name: 'sums.zip', mimeType: 'application/zip', buffer });
  await tab.textOf('Reference solution').toBe(SUM);
  await expect(tab.box('Problem name')).toHaveValue('Sums');

  await site.button('New problem').click();
  await page.goto(link);
  await tab.textOf('Reference solution').toBe(SUM);
  await tab.textOf('Your program').toBe('');
  await expect(tab.result).toContainText('See the input that breaks your program');
});

test('a package is verified, debugged on and graded on', async ({ site, page, tab }) => {
  await tab.open(zipOf({ ...SUMS, 'sums/problem.yaml': 'validation: custom interactive\n' }));
  await expect(page.getByRole('alert')).toContainText('The problem is interactive');

  await tab.open(zipOf(SUMS, 'sums.zip'));
  await page.getByText('The package has 2 tests').click();
  await expect(page.getByText('Add the numbers. <img src=x>')).toBeVisible();

  await expect(tab.result).toContainText(/Paste your program.*Verify judges/);
  await site.button('Verify').click();
  await expect(rowOf(page, 'right.js')).toContainText(/accepted.*folder says wrong answer/, SLOW);
  await expect(rowOf(page, 'one.js')).toContainText(/wrong answer.*secret\/long/);

  await site.button('wrong_answer/one.js').click();
  await site.button('Find my bug').click();
  await expect(tab.result).toContainText(/wrong answer, on an input of \d\d? bytes/, SLOW);
  await expect(tab.result.getByRole('img', { name: /^Rows/ })).toBeVisible();

  await site.button('Grade a class').click();
  await choose(site, 'Choose files', zipOf({ 'ann.js': SUM_OF_THREE }));
  await expect(rowOf(page, 'ann.js')).toContainText('wrong answer', SLOW);
  await page.reload();
  await expect(rowOf(page, 'ann.js')).toContainText('wrong answer');
});

test('a backup carries a package to another browser', async ({ site, page, tab }) => {
  await tab.open(zipOf(SUMS, 'sums.zip'));
  await expect(page.getByText('The package has 2 tests')).toBeVisible();
  await site.button('Saved work').click();
  const buffer = await site.saveWith('Download all saved work');

  await site.inCleanProfile('wertyu', async (friend) => {
    await choose(friend, 'Open file', { name: 'work.zip', mimeType: 'application/zip', buffer });
    await expect(friend.notices).toContainText('1 package');
    await friend.tab('Any problem').click();
    await expect(friend.page.getByText('The package has 2 tests')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the example is one tap from its result', async ({ site, page, tab }) => {
    await expect(site.button('Find my bug')).toBeInViewport();
    await site.button('Find my bug').tap();
    await expect(tab.result.getByText('The two programs disagree')).toBeInViewport(SLOW);
    await expectUsable(page);
  });
});
