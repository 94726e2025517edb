// Getting input in and output out.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './site.ts';

const cases = new URL('../data/cases/', import.meta.url);

const SAMPLES = [
  ['Jolly', '4 1 4 2 3\n5 1 4 2 -1 6\n', 'Jolly\nNot jolly\n'],
  [
    'Checkers',
    '8\n-+-+-+-+\n+-+-+-+-\n-+-K-+-+\n+-+-+-+-\n-o-o-+-+\n+-K-+-+-\n-o-+-+-+\n+-K-+-K-\n',
    '8 3\n6 1\n4 3\n6 5\n',
  ],
  [
    'Check',
    `..k.....\nppp.pppp\n........\n.R...B..\n........\n........\nPPPPPPPP\nK.......\n\n${'........\n'.repeat(8)}`,
    'Game #1: black king is in check.\n',
  ],
  ['WERTYU', 'O S, GOMR YPFSU/\n', 'I AM FINE TODAY.\n'],
  [
    'Waldorf',
    '1\n\n8 11\nabcDEFGhigg\nhEbkWalDork\nFtyAwaldORm\nFtsimrLqsrc\nbyoArBeDeyv\nKlcbqwikomk\nstrEBGadhrb\nyUiqlxcnBjf\n4\nWaldorf\nBambi\nBetty\nDagbert\n',
    '2 5\n2 3\n1 2\n7 8\n',
  ],
  [
    'Crypt',
    '1\n\nxnm ceuob lrtzv ita hegfd tsmr xnm ypwq ktj\nfrtjrpgguvj otvxmdxd prm iev prmvx xnmq\n',
    'the quick brown fox jumps over the lazy dog\nprogramming contests are fun arent they\n',
  ],
];

async function openFile(site, name, buffer) {
  const choosing = site.page.waitForEvent('filechooser');
  await site.button('Open file').click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer });
}

async function dropFile(site, name, bytes) {
  const dataTransfer = await site.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await site.input.dispatchEvent('drop', { dataTransfer });
}

test("each judge's sample, pasted anywhere, finds its tab and its output @journey", async ({
  site,
}) => {
  await site.open('checkers');
  for (const [tab, input, output] of SAMPLES) {
    await site.paste(input);
    await expect(site.tab(tab)).toHaveAttribute('aria-current', 'page');
    await site.expectOutput(output);
  }
});

for (const puzzle of readdirSync(cases)) {
  test(`every ${puzzle} file gives its output when it is dropped`, async ({ site, page }) => {
    await site.open(puzzle);
    for (const name of readdirSync(new URL(puzzle, cases)).filter((file) => file.endsWith('.in'))) {
      await site.input.fill('');
      await site.expectOutput('');
      await dropFile(site, name, readFileSync(new URL(`${puzzle}/${name}`, cases)));
      await expect(site.button('Copy output')).not.toHaveAttribute('aria-disabled', 'true');
      await site.button('Copy output').click();
      const expected = readFileSync(
        new URL(`${puzzle}/${name.replace('.in', '.out')}`, cases),
        'utf8',
      );
      expect(await page.evaluate(() => navigator.clipboard.readText()), name).toBe(expected);
    }
  });
}

test('a paste that switched tabs can be kept, and neither tab loses anything', async ({ site }) => {
  await site.open('jolly-jumpers');
  await site.paste('1 77\n');
  await site.tab('WERTYU').click();
  await site.paste('JO\n');
  await site.paste('2 5 6\n');
  await expect(site.notices).toContainText('That is input for Jolly Jumpers');

  await site.button('Keep it in WERTYU instead').click();
  await site.expectOutput('1 4 5\n');
  await site.button('Undo').click();
  await site.expectInput('JO\n');
  await site.tab('Jolly').click();
  await site.expectInput('1 77\n');
});

test('unreadable text is kept and underlined, and the old answer is withdrawn', async ({
  site,
  page,
}) => {
  await site.open('checkers');
  await site.paste('4\n-K-+\n+-o-\n-+-+\n+-+-\n');
  await site.expectOutput('1 2\n3 4\n');
  await site.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Delete');

  await expect(page.locator('.diagnostics')).toContainText(
    'Line 3, column 1: Found "-", but expected',
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('-');
  await expect(page.getByText('Out of date')).toBeVisible();
  await site.expectOutput('');
  await site.expectInput('4\n-K-+\n-o-\n-+-+\n+-+-\n');

  await site.press('+');
  await site.expectOutput('1 2\n3 4\n');
});

test('invisible characters show, and one undoable button tidies the text', async ({
  site,
  page,
}) => {
  await site.open('jolly-jumpers');
  await site.paste('Sample Input\n2\u00a01 2  \n');
  await expect(page.locator('.form-notes')).toContainText('Line 2, column 2: No-break');
  await expect(page.locator('.cm-specialChar')).toHaveCount(1);
  await expect(page.locator('.blank-spaces')).toHaveCount(1);

  await site.button("Rewrite in the judge's format").click();
  await site.expectInput('2 1 2\n');
  await expect(page.locator('.form-notes')).toHaveCount(0);
  await site.button('Undo').click();
  await expect(site.input).toContainText('Sample Input');
});

test('a file is opened, a binary one is named, and the output downloads', async ({
  site,
  page,
}) => {
  await site.open('wertyu');
  await openFile(site, 'typed.txt', Buffer.from('\ufeffJO\r\n', 'utf16le'));
  await site.expectOutput('HI\n');
  await openFile(site, 'statement.pdf', Buffer.from('%PDF-1.4\n'));
  await expect(site.notices).toContainText('statement.pdf was not opened. This is a PDF');
  await site.expectInput('JO\n');

  const downloading = page.waitForEvent('download');
  await site.button('Download output').click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe('HI\n');
});

test('an empty box gets a prompt and a way to start', async ({ site, page }) => {
  await site.open('check-the-check');
  await site.input.fill('');
  await expect(page.getByText('There is no case here yet')).toBeVisible();
  await site.button('Build one by hand').click();
  await site.expectOutput('Game #1: no king is in check.\n');
});

test('markup stays text in every tab and through a link, under a strict policy', async ({
  site,
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>\n';
  await site.open('checkers');
  for (const [tab] of SAMPLES) {
    await site.tab(tab).click();
    await site.paste(markup);
    await expect(page.locator('.diagnostic').first()).toBeVisible();
    await expect(page.locator('main img[src="x"]')).toHaveCount(0);
  }
  await site.inCleanProfile(await site.shareLink(), (friend) => friend.expectInput(markup));

  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
});

test('the cursor, the output and the case list follow one another', async ({ site, page }) => {
  const chips = page.getByRole('list', { name: 'Cases' }).getByRole('button');
  await site.open('crypt-kicker');
  await site.paste('ab\n\n\nthe quick brown fox jumps over the lazy dog\n');
  await expect(chips).toHaveText([/1 no solution/, /2 deciphered/]);

  await site.input.getByText('ab', { exact: true }).click();
  await expect(chips.first()).toHaveAttribute('aria-current', 'true');
  await site.output.getByText('quick').click();
  await expect(chips.last()).toHaveAttribute('aria-current', 'true');
  await chips.first().click();
  await expect(site.input.locator('.line-in-case')).toHaveText('ab');

  await site.button('Duplicate case').click();
  await site.expectInput('ab\n\n\nab\n\nthe quick brown fox jumps over the lazy dog\n');
  await site.button('Add case').click();
  await expect(chips).toHaveCount(4);
  await site.button('Delete case').click();
  await expect(chips).toHaveCount(3);
  await site.press('ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z');
  await site.expectInput('ab\n\n\nthe quick brown fox jumps over the lazy dog\n');
});

test('the box holds a part of a long text, which is still edited, copied and replaced whole', async ({
  site,
  page,
}) => {
  await site.open('jolly-jumpers');
  await openFile(site, 'many.in', Buffer.from(`${'2 1 2\n'.repeat(200_000)}2 1 3\n`));
  await expect(page.getByText('Showing 1–166,667 of 200,002')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Case' }).fill('200001');
  await site.press('Enter');
  await expect(site.input.locator('.line-in-case')).toHaveText('2 1 3');

  await site.input.focus();
  await site.press(
    'ControlOrMeta+Home',
    '1',
    ' ',
    '4',
    'Enter',
    'ControlOrMeta+End',
    '1',
    ' ',
    '5',
  );
  await expect(page.getByRole('spinbutton', { name: 'Case' })).toHaveValue('200003');
  await expect(page.locator('.input-panel .cm-gutterElement').last()).toHaveText('200003');

  await site.press('ControlOrMeta+A', 'ControlOrMeta+C');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied === `1 4\n${'2 1 2\n'.repeat(200_000)}2 1 3\n1 5`).toBe(true);

  await site.paste('2 7 9\n'.repeat(180_000));
  await expect(page.getByText('of 180,000')).toBeVisible();
  // The cursor is at the end of what was pasted.
  await site.press('1', ' ', '8');
  await expect(page.getByRole('spinbutton', { name: 'Case' })).toHaveValue('180001');

  await site.press('ControlOrMeta+A', '1', ' ', '6');
  await site.expectInput('1 6');
  await expect(page.locator('.input-panel .cm-gutterElement').last()).toHaveText('1');
  await expect(site.button('Later lines')).toHaveCount(0);
});

test('a chess board with a typo, in the wrong tab, leads to the typo and then to its tab', async ({
  site,
  page,
}) => {
  const [, board, answer] = SAMPLES[2];
  await site.open('checkers');
  await site.paste(board.replace('B', 'X'));
  await page.getByRole('button', { name: /^Line 4, column 6/ }).click();
  await site.press('Delete', 'B');
  await expect(page.getByText('This looks like input for Check the Check.')).toBeVisible();
  await site.button('Open it in Check the Check').click();
  await site.expectOutput(answer);
});

test('a button adds the count to a Jolly list', async ({ site }) => {
  await site.open('jolly-jumpers');
  await site.paste('[1, 4, 2, 3]\n');
  await site.button('Add the count').click();
  await site.expectOutput('Jolly\n');
});

test('source code is named as such in every kind of box', async ({ site, page }) => {
  const program = '#include <iostream>\nint main() {\n  std::cout << 1;\n}\n';
  await site.open('wertyu');
  await site.paste(program, page.getByRole('textbox', { name: 'Plain text' }));
  await expect(site.notices).toContainText('C++ source code');
  await site.paste(program);
  await expect(page.locator('.input-panel')).toContainText('looks like a program');
  await site.paste(program, page.getByRole('textbox', { name: 'Your output' }));
  await expect(page.locator('.answer-panel')).toContainText('C++ source code');
});
