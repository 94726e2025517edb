// Grading a class, and a student's report.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Papa from 'papaparse';
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { CAPITAL, choose, RIGHT, rowOf, zipOf } from './grading.ts';
import { expect, PHONE, test } from './site.ts';

const CLASS = {
  'a/main.js': RIGHT,
  'b/main.js': CAPITAL,
  'b/report.pdf': '%PDF-1.4',
  'c/<b>é.js': CAPITAL,
  'd/Main.java': 'class Main {}',
  'e/main.js': 'const x = ;',
};

const STUDENTS = {
  'onestudent_LATE_101_5001_main.py': `import sys
from rules import is_jolly
for line in sys.stdin:
    if line.split():
        print("Jolly" if is_jolly([int(x) for x in line.split()[1:]]) else "Not jolly")
`,
  'onestudent_LATE_101_5002_rules-1.py': `def is_jolly(row):
    return sorted(abs(a - b) for a, b in zip(row, row[1:])) == list(range(1, len(row)))
`,
  'twostudent_102_5003_jolly.js.txt': CAPITAL,
  'threestudent_103_5004_essay.pdf': '%PDF-1.4',
  'fourstudent_104_5005_main.js': "require('./jolly.js');",
  'fourstudent_104_5006_jolly.js': RIGHT,
};

test.setTimeout(180_000);

function folderOf(sources) {
  for (const [name, source] of Object.entries(sources)) {
    const path = test.info().outputPath('class', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  return test.info().outputPath('class');
}

/** A real drop, as from a file manager. */
async function drop(page, files) {
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await device.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

for (const [size, device] of Object.entries({ wide: {}, 'phone-sized': PHONE })) {
  test.describe(size, () => {
    test.use(device);

    const tag = size === 'wide' ? '@journey' : '';
    test(`a zip is graded, looked into and saved ${tag}`, async ({ site, page }) => {
      const editor = await openDebug(page, 'jolly-jumpers');
      await site.paste('// mine', editor);
      await site.button('Grade a class').click();
      await expectUsable(page);

      await choose(site, 'Choose files', zipOf(CLASS));
      await expect(page.getByText('Finished: 5 programs, and 1 file not graded')).toBeVisible(SLOW);
      await expect(rowOf(page, 'a/main.js')).toContainText('No mistake found');
      await expect(rowOf(page, 'c/<b>é.js')).toContainText(/wrong answer.*"Not Jolly"/);
      await expect(rowOf(page, 'd/Main.java')).toContainText(/not judged.*cannot run Java/);
      await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
        /Commonest mistakes2 programs.*"Not Jolly".*jumpboard grade.*b\/report\.pdf/,
      );
      await expectUsable(page);

      const link = rowOf(page, 'b/main.js').getByRole('button');
      await link.click();
      await expect(page.getByRole('textbox', { name: 'Source' })).toContainText('Not Jolly');
      await expect(page.getByRole('region', { name: 'Result' })).toContainText('wrong answer');
      await expectUsable(page);
      await site.button('Back to the table').click();
      await expect(link).toBeFocused();

      const csv = (await site.saveWith('Save CSV')).toString();
      const { data } = Papa.parse(csv.trim(), { header: true });
      expect(data.map(({ program, verdict }) => `${program}: ${verdict}`)).toEqual([
        'a/main.js: accepted',
        'b/main.js: wrong answer',
        'c/<b>é.js: wrong answer',
        'd/Main.java: not judged',
        'e/main.js: compile error',
      ]);

      await site.button('My program').click();
      await expect(editor).toHaveText('// mine');
    });

    test('a row is a student, with all their files, after a reload too', async ({ site, page }) => {
      await openDebug(page, 'jolly-jumpers');
      await site.button('Grade a class').click();
      await choose(site, 'Choose files', zipOf(STUDENTS));
      await expect(page.getByText('Finished: 4 programs')).toBeVisible(SLOW);
      await page.reload();

      await expect(rowOf(page, 'onestudent')).toContainText(/101latemain\.pyNo mistake found/);
      await expect(rowOf(page, 'twostudent')).toContainText(/wrong answer.*"Not Jolly"/);
      await expect(rowOf(page, 'threestudent')).toContainText(/not judged.*essay\.pdf/);
      await expect(rowOf(page, 'fourstudent')).toContainText(/not judged.*of several files/);
      await expectUsable(page);

      await rowOf(page, 'onestudent').getByRole('button').click();
      await page.getByRole('combobox', { name: 'File' }).selectOption('rules.py');
      await expect(page.getByRole('textbox', { name: 'Source' })).toContainText('def is_jolly');
      await expectUsable(page);
    });

    test('a report follows the input, and prints on one page', async ({ site, page }) => {
      const editor = await openDebug(page, 'jolly-jumpers');
      await site.paste(CAPITAL + '// A line of an ordinary length.\n'.repeat(95), editor);
      await site.button('Report').click();

      const report = page.getByRole('region', { name: 'Report' });
      await expect(report).toContainText(/not the judge's own report.*wrong answer/, SLOW);
      await expect(report.getByRole('list', { name: 'Mistakes it would miss' })).toContainText(
        'Refuse a single number',
        SLOW,
      );

      await site.input.fill('1 7\n');
      await expect(
        report.getByRole('list', { name: 'Mistakes it would expose', exact: true }),
      ).toContainText('Refuse a single number', SLOW);
      await expect(report).toContainText("The program's answer is right.");
      await expect(site.button('Print')).toBeEnabled();
      await expectUsable(page);
      expect(await site.pagesInPrint()).toBe(1);

      await site.button('Edit in Solve').click();
      await site.expectInput('1 7\n');
    });
  });
}

test('sources are built together, and a clash of their own names is not held against them', async ({
  site,
  page,
}) => {
  await openDebug(page, 'jolly-jumpers');
  await site.button('Grade a class').click();
  const files = {
    'submission_1/a.c': 'void say(void);\nint main(void) { say(); }',
    'submission_1/b.c': '#include <stdio.h>\nvoid say(void) { puts("Hello"); }',
    'submission_2/a.c': 'static int n = 1;\nint main(void) { return n - 1; }',
    'submission_2/b.c': 'static int n = 2;',
    'submission_3/main.py': 'from words.short import WORD\nprint(WORD)',
    'submission_3/words/short.py': 'WORD = "Hello"',
  };
  await choose(site, 'Choose files', zipOf(files));
  await expect(page.getByRole('row')).toContainText(
    [/^ID/, /wrong answer.*Hello/, /not judged.*defines a name twice/, /wrong answer.*Hello/],
    SLOW,
  );
});

test('a dropped folder is graded past an endless program, until Stop', async ({ site, page }) => {
  await openDebug(page, 'jolly-jumpers');
  await drop(page, [folderOf({ 'a/main.js': 'while (true) {}', 'b/main.js': 'const x = ;' })]);
  await expect(rowOf(page, 'b/main.js')).toContainText('compile error', SLOW);

  await site.button('Stop').click();
  await expect(rowOf(page, 'a/main.js')).toContainText('Not graded yet');
  await site.button('Grade the rest').click();
  await expect(rowOf(page, 'a/main.js')).toContainText('time-out', SLOW);
});

test('a folder can be chosen, and a damaged zip leaves its table', async ({ site, page }) => {
  await openDebug(page, 'jolly-jumpers');
  await site.button('Grade a class').click();
  await choose(site, 'Choose folder', folderOf({ 'a/Main.java': '', 'b/Main.java': '' }));
  await expect(page.getByRole('rowheader')).toHaveText(['a/Main.java', 'b/Main.java']);

  await choose(site, 'Choose files', { ...zipOf({}), buffer: Buffer.from('junk') });
  await expect(page.getByRole('alert')).toContainText('class.zip: The zip cannot be unpacked');
  await expect(page.getByRole('rowheader')).toHaveCount(2);
});

test('one dropped file is the program', async ({ page }) => {
  const editor = await openDebug(page, 'jolly-jumpers');
  await drop(page, [`${folderOf({ 'a.js': '// dropped' })}/a.js`]);
  await expect(editor).toHaveText('// dropped');
});
