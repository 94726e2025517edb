// A class outlives its page.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { CAPITAL, choose, RIGHT, rowOf, zipOf } from './grading.ts';
import { expect, PHONE, Site, test } from './site.ts';

const BROKEN = 'const x = ;';

test.setTimeout(180_000);

async function openClassView(page) {
  const site = new Site(page);
  await openDebug(page, 'jolly-jumpers');
  await site.button('Grade a class').click();
  return site;
}

async function grade(site, sources, name?) {
  await choose(site, 'Choose files', zipOf(sources, name));
  await expect(site.page.getByRole('rowheader')).toHaveText(Object.keys(sources), SLOW);
  await expect(site.page.getByText(/^Finished/)).toBeVisible(SLOW);
}

async function rename(site, name) {
  await site.button('Rename this class').click();
  await site.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await site.page.keyboard.press('Enter');
}

/** Python never arrives, so such a program stays under test for as long as the test likes. */
function holdPython(pageOrContext) {
  return pageOrContext.route(/runtimes\/.*(python|pyodide)/i, () => {});
}

/** A row's start is stored before its runtime is asked for. */
const expectRunning = (page, name) => expect(rowOf(page, name)).toContainText(/Download/, SLOW);

const classChoice = (page) => page.getByRole('combobox', { name: 'Saved class' });

test('after a reload the table is back whole', async ({ site, page }) => {
  await openClassView(page);
  await grade(site, { 'a.js': RIGHT, 'b.js': CAPITAL, 'c.js': BROKEN, 'D.java': '' });
  const look = async () => {
    const csv = String(await site.saveWith('Save CSV'));
    await rowOf(page, 'b.js').getByRole('button').click();
    const result = page.getByRole('region', { name: 'Result' });
    await expect(result).toContainText('Found on try');
    const sentences = await result
      .locator('.result > :is(p, .headline, .listings)')
      .allInnerTexts();
    return { csv, sentences };
  };
  const before = await look();

  await page.reload();
  await expect(page.getByText('Finished: 4 programs')).toBeVisible();
  expect(await look()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the row that was running goes last, and then only if asked', async ({
    site,
    page,
    context,
  }) => {
    await holdPython(context);
    await openClassView(page);
    await choose(site, 'Choose files', zipOf({ 'a.py': 'print(', 'B.java': '' }));
    await expect(rowOf(page, 'B.java')).toContainText('not judged', SLOW);
    await expectRunning(page, 'a.py');

    await page.reload();
    await expect(rowOf(page, 'a.py')).toContainText(/page closed while it ran.*go last/);
    await expect(rowOf(page, 'B.java')).toContainText('not judged');
    await site.button('Grade the rest').click();
    await expectRunning(page, 'a.py');

    await page.reload();
    await expect(rowOf(page, 'a.py')).toContainText(/closed more than once.*left out/);
    await expect(site.button('Grade the rest')).toBeHidden();
    await expectUsable(page);

    await context.unrouteAll();
    await site.button('Try it again').click();
    await expect(rowOf(page, 'a.py')).toContainText('compile error', SLOW);
  });
});

test('a row that was stopped is not said to have been interrupted', async ({ site, page }) => {
  await holdPython(page.context());
  await openClassView(page);
  await choose(site, 'Choose files', zipOf({ 'a.py': '' }));
  await expectRunning(page, 'a.py');
  await site.button('Stop').click();
  // Storage works in order, so by the time that it has been read, the stop is in it.
  await site.button('Saved work').click();
  await site.saveWith('Download all saved work');

  await page.reload();
  await expect(rowOf(page, 'a.py').getByRole('cell').first()).toHaveText('Not graded yet');
});

test('late work is added, and replaced work stays in reach', async ({ site, page }) => {
  await openClassView(page);
  const first = { 'one_11_100_a.js': BROKEN, 'two_22_200_a.js': BROKEN };
  await choose(site, 'Choose files', zipOf(first, 'first.zip'));
  await expect(page.getByText('Finished: 2 programs')).toBeVisible(SLOW);

  const late = { 'one_LATE_11_101_a-1.js': RIGHT, 'three_LATE_33_300_a.js': CAPITAL };
  await choose(site, 'Choose files', zipOf(late));
  await expect(page.getByRole('dialog')).toContainText('gain 2 rows. The earlier work of one ');
  await site.button('Add them').click();
  await expect(page.getByText('Finished: 3 programs')).toBeVisible(SLOW);

  await page.reload();
  await expect(page.locator('tbody tr')).toHaveText([
    /^one11late.*Passed every test/,
    /^three33late.*wrong answer/,
    /^two22.*compile error/,
  ]);
  await expect(classChoice(page).getByRole('option')).toHaveText([/^first/]);
  expect(String(await site.saveWith('Save CSV'))).not.toContain('one_11_100');
  await expectUsable(page);

  await site.button('one, 11: a.js').click();
  await expect(page.getByText('Replaced by later work')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Source' })).toHaveText(BROKEN);
});

test('two tabs keep their own classes, and neither is lost', async ({ site, page, context }) => {
  await openClassView(page);
  await grade(site, { 'a.js': BROKEN }, 'first.zip');

  const other = await openClassView(await context.newPage());
  await expect(rowOf(other.page, 'a.js')).toContainText('compile error');
  await choose(other, 'Choose files', zipOf({ 'b.js': BROKEN }, 'second.zip'));
  await other.button('Start a new class').click();
  await expect(rowOf(other.page, 'b.js')).toContainText('compile error', SLOW);

  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText(['a.js']);
  await expect(classChoice(page).getByRole('option')).toHaveText([/^second/, /^first/]);
  await classChoice(page).selectOption({ index: 0 });
  await expect(rowOf(page, 'b.js')).toContainText('compile error');

  await site.button('Delete this class').click();
  await site.button('Delete it').click();
  await expect(page.getByRole('rowheader')).toHaveText(['a.js']);
  await expect(classChoice(page).getByRole('option')).toHaveText([/^first/]);
});

test('a new name outlives the page, and reaches another tab', async ({ site, page, context }) => {
  await openClassView(page);
  await grade(site, { 'a.js': BROKEN }, 'submissions.zip');
  const other = await openClassView(await context.newPage());
  await expect(classChoice(other.page)).toHaveText(/^submissions\.zip/);

  await rename(site, ' ');
  await expect(page.getByRole('button', { name: 'Rename', exact: true })).toBeDisabled();
  await site.button('Cancel').click();

  await rename(site, ' <b>Week 3 ');
  await expect(classChoice(page)).toHaveText(/^<b>Week 3 · /);
  await other.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(classChoice(other.page)).toHaveText(/^<b>Week 3 · /);

  await page.reload();
  await expect(classChoice(page)).toHaveText(/^<b>Week 3 · /);
  await expect(rowOf(page, 'a.js')).toContainText('compile error');
});

test("a tab that is behind does not undo another's grade", async ({ site, page, context }) => {
  await holdPython(page);
  await openClassView(page);
  await choose(site, 'Choose files', zipOf({ 'a.py': 'print(' }));
  await expectRunning(page, 'a.py');

  const other = await openClassView(await context.newPage());
  await other.button('Grade the rest').click();
  await expect(rowOf(other.page, 'a.py')).toContainText('compile error', SLOW);

  await site.button('Stop').click();
  await site.button('Grade the rest').click();
  await expect(site.button('Stop')).toBeVisible();
  await page.reload();
  await expect(rowOf(page, 'a.py')).toContainText('compile error');
});

test('a class that storage refuses says so, and can be saved later', async ({ site, page }) => {
  await openClassView(page);
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await grade(site, { 'a.js': BROKEN });
  await expect(page.getByRole('alert')).toContainText('This class is not saved');

  await page.evaluate(() => delete indexedDB.open);
  await site.button('Try saving again').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(rowOf(page, 'a.js')).toContainText('compile error');
});

test('saving again keeps a refused name, but brings back no old one', async ({ site, page }) => {
  const refuseOnce = () =>
    page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException('No room.', 'QuotaExceededError');
      };
    });
  const saveAgain = async () => {
    await site.button('Try saving again').click();
    await expect(page.getByRole('alert')).toBeHidden();
    await page.reload();
  };

  await openClassView(page);
  await grade(site, { 'a.js': BROKEN });
  await refuseOnce();
  await rename(site, 'Week 3');
  await saveAgain();
  await expect(classChoice(page)).toHaveText(/^Week 3 · /);

  const other = await openClassView(await page.context().newPage());
  await rename(other, 'Week 4');
  await expect(classChoice(other.page)).toHaveText(/^Week 4 · /);
  await rowOf(page, 'a.js').getByRole('button').click();
  await refuseOnce();
  await page.getByRole('textbox', { name: 'Comment for the student' }).fill('x');
  await saveAgain();
  await expect(classChoice(page)).toHaveText(/^Week 4 · /);
});

test('a recorded class goes in and out by the backup, unchanged', async ({ site, page }) => {
  const json = readFileSync(new URL('../data/class-version-1.json', import.meta.url), 'utf8');
  const path = 'jolly-jumpers/classes/1-week-1-zip.json';
  await openClassView(page);
  await site.button('Saved work').click();
  await choose(site, 'Add saved work from a zip', zipOf({ [path]: json }));
  await expect(site.notices).toContainText('Added 1 grade table.');
  await expect(rowOf(page, 'capital.js')).toContainText(/wrong answer.*"Not Jolly"/);

  const files = unzipSync(await site.saveWith('Download all saved work'));
  expect(JSON.parse(String(Buffer.from(files[path])))).toEqual(JSON.parse(json));
});
