// A teacher marks a class, and hands it back.
import { strFromU8, unzipSync } from 'fflate';
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { CAPITAL, choose, RIGHT, rowOf, zipOf } from './grading.ts';
import { expect, PHONE, Site, test } from './site.ts';

const CLASS = {
  'Student One_11_assignsubmission_file/a.js': RIGHT,
  'Student Two_12_assignsubmission_file/a.js': CAPITAL,
  'three_103_5003_a.js': 'const x = ;',
};
const WORKSHEET = `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 11,Student One,,20.00,-
Participant 12,Student Two,,20.00,-
`;

test.setTimeout(180_000);

async function grade(site) {
  await openDebug(site.page, 'jolly-jumpers');
  await site.button('Grade a class').click();
  await choose(site, 'Choose files', zipOf(CLASS));
  await expect(site.page.getByText('Finished: 3 programs')).toBeVisible(SLOW);
}

const open = (page, name) => rowOf(page, name).getByRole('button').click();
const markBox = (page) => page.getByRole('textbox', { name: 'Mark out of 100' });
const commentBox = (page) => page.getByRole('textbox', { name: 'Comment for the student' });

for (const [size, device] of Object.entries({ wide: {}, 'phone-sized': PHONE })) {
  test.describe(size, () => {
    test.use(device);

    test('a mark and a comment outlive a reload, and are handed back', async ({ site, page }) => {
      await grade(site);
      await expect(rowOf(page, 'Student One')).toContainText('100132 of 132');
      await expect(rowOf(page, 'Student Two')).toContainText(/\d+ of 132\d+ layout faults/);
      const lenience = page.getByRole('checkbox', { name: 'Forgive faults of layout' });
      await lenience.check();
      await expect(rowOf(page, 'Student Two')).toContainText(/100\d+ of 132.*your mark/);
      await lenience.uncheck();
      await expect(rowOf(page, 'Student Two')).not.toContainText('your mark');

      await open(page, 'Student Two');
      await markBox(page).fill('72,5');
      await commentBox(page).fill('Mind the <capital>.');
      await markBox(page).fill('');
      await markBox(page).pressSequentially('150');
      await expect(page.getByRole('alert')).toContainText('from 0 to 100');
      await expectUsable(page);
      await site.button('Back to the table').click();
      await site.saveWith('Save CSV');
      await page.reload();
      await expect(rowOf(page, 'Student Two')).toContainText(/72\.5.*your mark/);

      const sheets = unzipSync(await site.saveWith('Save feedback'));
      const sheet = strFromU8(sheets['Student Two_12_assignsubmission_file/feedback.txt']);
      expect(sheet).toMatch(/Mark: 72\.5.*wrong answer.*Mind the <capital>\./s);
      expect(String(await site.saveWith('Save marks for Canvas'))).toContain('three,103,,0%');

      const saving = page.waitForEvent('download');
      const worksheet = { name: 'w.csv', mimeType: 'text/csv', buffer: Buffer.from(WORKSHEET) };
      await choose(site, "Fill in Moodle's worksheet", worksheet);
      const filled = await (await (await saving).createReadStream()).toArray();
      expect(filled.join('')).toContain('Student Two,14.50,20.00,-');
      await expectUsable(page);

      await page.goto(sheet.match(/^http.*/m)[0]);
      await site.expectInput(sheet.match(/--- Failing input ---\n(.*\n)/)[1]);
      await expect(page.getByText(/Found "Not Jolly"/).first()).toBeVisible();
    });
  });
}

test("a row shares and prints its own student's result", async ({ site, page }) => {
  await grade(site);
  await open(page, 'Student Two');
  await site.button('Share').click();
  const sheet = page.getByRole('textbox', { name: "The student's sheet" });
  await expect(sheet).toHaveValue(/Student Two.*Not Jolly.*\/output=/s);
  const link = (await sheet.inputValue()).match(/^http.*/m)[0];
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectUsable(page);
  await page.keyboard.press('Escape');

  expect(await site.pagesInPrint()).toBe(1);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^Student Two\nMark: .*Not Jolly/s);
});

test("two tabs keep each other's reviews and late work", async ({ site, page, context }) => {
  await grade(site);
  const other = new Site(await context.newPage());
  await openDebug(other.page, 'jolly-jumpers');
  await other.button('Grade a class').click();
  await open(other.page, 'Student Two');
  await open(page, 'Student Two');

  await markBox(page).fill('60');
  await commentBox(other.page).fill('Nearly.');
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(commentBox(page)).toHaveValue('Nearly.', { timeout: 500 });
  }).toPass();
  await expect(markBox(page)).toHaveValue('60');

  await site.button('Back to the table').click();
  await choose(site, 'Choose files', zipOf({ 'three_103_5009_a.js': RIGHT }));
  await site.button('Add them').click();
  await expect(rowOf(page, 'three')).toContainText('132 of 132', SLOW);
  await other.button('Back to the table').click();
  expect(String(await other.saveWith('Save marks for Canvas'))).toContain('three,103,,100%');
  await expect(rowOf(other.page, 'Student Two')).toContainText(/60.*commented/);
});
