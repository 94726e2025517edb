// Finding a program's bug on the page.
import { decodeLink } from '../../dist/package/api/index.js';
import { expectUsable, SLOW } from './debugging.ts';
import { test as base, expect, linkTo, PHONE } from './site.ts';

const READS = "const text = require('fs').readFileSync(0, 'utf8');\n";

const test = base.extend({
  debug: async ({ site, page }, use) => {
    const editor = page.getByRole('textbox', { name: 'Your program' });
    const result = page.getByRole('region', { name: 'Result' });
    await use({
      editor,
      result,
      run: page.getByRole('region', { name: 'Run' }),
      open: (puzzle) => page.goto(`${process.env.JUMPBOARD_SITE}#/${puzzle}/debug`),
      async find(source) {
        await site.paste(source, editor);
        await site.button('Find my bug').click();
      },
    });
  },
});

test.setTimeout(120_000);

test("one press names the example's mistake, and another opens its input @journey", async ({
  site,
  page,
  debug,
}) => {
  await debug.open('checkers');
  await site.button('Find my bug').click();
  await expect(debug.result).toContainText('never lets the king land on a square twice', SLOW);
  await expect(debug.result).toContainText('wrong answer');
  await expect(debug.result.locator('.bad mark')).toHaveText('impossible');
  await expect(site.board).toBeVisible();
  await expectUsable(page);

  await site.button('Open in Solve').click();
  await expect(page.locator('.comparison')).toContainText('takes all 4 checkers');
  await site.button('Debug').click();
  await expect(debug.result).toContainText('wrong answer');
});

test('a chess position is drawn at a size that can be read', async ({ site, debug }) => {
  await debug.open('check-the-check');
  await site.button('Find my bug').click();
  await expect(site.board).toBeVisible(SLOW);
  expect((await site.board.boundingBox()).width).toBeGreaterThan(200);
});

test('errors are marked on their lines, and output stays text', async ({ site, page, debug }) => {
  await debug.open('wertyu');
  await debug.find(`${READS}const x = ;\n`);
  await expect(debug.result).toContainText(/compile error.*line 2:/, SLOW);

  await debug.find(`${READS}console.log('<b>a</b>');\nconsole.error('oops');\nnull.length;\n`);
  await expect(debug.result).toContainText(/crash.*line 4:.*<b>a<\/b>.*oops/, SLOW);
  await expect(page.locator('.line-at-fault')).toHaveText('null.length;');
  await expectUsable(page);

  await site.button('line 4').click();
  await page.keyboard.type('// ');
  await expect(debug.result).toContainText('before your last change');
  await site.button('Run').click();
  await expect(debug.run).toContainText(/wrong answer.*Standard error.*oops/, SLOW);
  await expect(debug.result).toContainText(/crash.*line 4:/);
});

test('Run starts from the failing input, which can be edited', async ({ site, page, debug }) => {
  const box = page.getByRole('textbox', { name: 'Input to run' });
  await debug.open('wertyu');
  await box.fill('JO\n');
  await site.button('Find my bug').click();
  await expect(box).toHaveValue('\\\n', SLOW);
  await site.button('Run').click();
  await expect(debug.run).toContainText('wrong answer');

  await site.button('Back to my input').click();
  await expect(debug.run).toContainText('before your last change');
  await site.button('Run').click();
  await expect(debug.run).toContainText(/Right answer.*HI/);
  await expect(debug.result).toContainText('does not know the backslash');
  await page.reload();
  await expect(box).toHaveValue('JO\n');
});

test('an endless loop can be stopped, and the page works meanwhile', async ({ site, debug }) => {
  await debug.open('wertyu');
  await debug.find(`${READS}while (true) {}\n`);
  await expect(debug.result).toContainText('Looking for an input', SLOW);
  await site.button('Stop').click();
  await expect(debug.result).toContainText('Stopped');

  await site.button('Undo').click();
  await site.button('Find my bug').click();
  await expect(debug.result).toContainText('does not know the backslash', SLOW);
});

test('a failed download is tried again, and then kept', async ({ site, page, context, debug }) => {
  await debug.open('wertyu');
  await expect(debug.result).toContainText(/JavaScript takes a download of [\d.]+ MB/);
  await context.setOffline(true);
  await site.button('Find my bug').click();
  await expect(debug.result).toContainText('The download failed');
  await context.setOffline(false);
  await site.button('Try again').click();
  await expect(debug.result).toContainText('wrong answer', SLOW);

  await page.reload();
  await expect(debug.result).toContainText('Your program stays in this browser.');
  await expect(debug.result).not.toContainText('takes a download');
});

test('C++ is told the line and the values of a bad index', async ({ page, debug }) => {
  await debug.open('jolly-jumpers');
  await debug.find(`#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    while (cin >> n) {
        vector<int> a(n - 1);
        for (int i = 0; i < n; i++) cin >> a.at(i);
    }
}
`);
  await expect(debug.result).toContainText(/crash.*line 7:/, SLOW);
  await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue('c++');
});

test('a harmless bad index is told once, apart from the wrong answer', async ({ debug }) => {
  await debug.open('jolly-jumpers');
  await debug.find(`#include <stdio.h>
int a[9], last;
char line[99999];
int main(void) {
    int i = 0;
    last = a[i - 1];
    while (fgets(line, sizeof line, stdin)) puts("Jolly");
    return 0;
}
`);
  await expect(debug.result).toContainText(/wrong answer.*need not be the cause.*line 6:/, SLOW);
  await expect(debug.result).not.toContainText('on another input');
});

test('pasted text is C or C++, whichever compiles', async ({ site, page, debug }) => {
  await debug.open('jolly-jumpers');
  await page.getByRole('textbox', { name: 'Input to run' }).fill('1 5\n');
  const programs = [
    ['c++', 'struct Box { int n; };\nvoid set(Box &box) { box.n = 1; }', 'Box *box = new Box;'],
    ['c', '#include <stdlib.h>', 'int *new = malloc(4);'],
    ['c++', '#include <cstring>', ''],
  ];
  for (const [language, before, body] of programs) {
    const source = `#include <stdio.h>\n${before}\nint main() {\n${body}\nputs("Jolly");\n}\n`;
    await site.paste(source, debug.editor);
    await site.button('Run').click();
    await expect(debug.run).not.toContainText('before your last change');
    await expect(debug.run).toContainText('Right answer', SLOW);
    await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue(language);
  }
});

test('a right program in Python is not blamed', async ({ debug }) => {
  await debug.open('jolly-jumpers');
  await debug.find(`import sys
for line in sys.stdin:
    n, *a = map(int, line.split())
    gaps = sorted(abs(x - y) for x, y in zip(a, a[1:]))
    print("Jolly" if gaps == list(range(1, n)) else "Not jolly")
`);
  await expect(debug.result).toContainText('No mistake found', SLOW);
});

test("Java is sent to the command line, with the address's judge", async ({
  site,
  page,
  debug,
}) => {
  await debug.open('jollyjumpers');
  await site.paste(
    'import java.util.*;\npublic class A {\n  public static void main(String[] args) {}\n}\n',
    debug.editor,
  );
  await expect(site.button('Find my bug')).toBeDisabled();
  await site.button('Copy command').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^jumpboard stress (jollyjumpers|kattis\S*) Main\.java$/);
});

test('the source is saved, is shared only when asked, and outlives a link', async ({
  site,
  page,
  debug,
}) => {
  await debug.open('wertyu');
  const chooser = page.waitForEvent('filechooser');
  await site.button('Open file').click();
  await (await chooser).setFiles({
    name: 'a.js',
    mimeType: 'text/plain',
    buffer: Buffer.from('// mine'),
  });
  await expect(debug.editor).toHaveText('// mine');
  await page.reload();
  await expect(debug.editor).toHaveText('// mine');

  expect(decodeLink(await site.shareLink()).source).toBeUndefined();
  expect(decodeLink(page.url()).source).toBeUndefined();
  await site.button('Share').click();
  await page.getByRole('checkbox', { name: 'Include the source' }).check();
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/source=/);
  expect(Buffer.from(decodeLink(await field.inputValue()).source).toString()).toBe('// mine');
  await site.press('Escape');

  await page.goto(linkTo({ puzzle: 'wertyu', input: 'JO\n', mode: 'debug', source: '// theirs' }));
  await expect(debug.editor).toHaveText('// theirs');
  await expect(debug.result).toContainText('Press Find my bug');
  await site.button('Saved work').click();
  await page.getByRole('button', { name: /^a\.js/ }).click();
  await expect(debug.editor).toHaveText('// mine');
});

test('the single file says that it cannot run a program', async ({ page, debug }) => {
  const file = new URL('../../dist/site/jumpboard.html', import.meta.url);
  await page.goto(`${file}#/wertyu/debug`);
  await expect(debug.result).toContainText(/lacks the compilers.*jumpboard stress wertyu main\.js/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the result comes into view', async ({ site, page, debug }) => {
    await debug.open('waldorf');
    await debug.editor.waitFor();
    await expectUsable(page);
    await site.button('Find my bug').tap();
    await expect(page.locator('.named-mistake')).toBeInViewport(SLOW);
    await expect(page.getByPlaceholder('New word')).toBeHidden();
    await expectUsable(page);
  });
});
