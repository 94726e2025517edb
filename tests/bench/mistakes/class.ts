// Grades a class of 30 in the page, from a zip, in a browser profile that has never run a program.

import { strToU8, zipSync } from 'fflate';
import serveSite from '../../browser/serve-site.ts';
import { printTable } from '../measure.ts';
import { launchBrowser } from './browser.ts';

const CLASS_SIZE = 30;
const RIGHT_PROGRAMS = 12;
const PATIENCE = 900_000;

/** The puzzle's languages take turns. The right programs come last, since they take longest. */
function classOf(programs) {
  const extensions = [...new Set(programs.map(({ extension }) => extension))];

  return Array.from({ length: CLASS_SIZE }, (_, place) => {
    const extension = extensions[place % extensions.length];
    const [right, ...wrong] = programs.filter((program) => program.extension === extension);
    const turn = Math.floor(place / extensions.length);
    const program = place < CLASS_SIZE - RIGHT_PROGRAMS ? wrong[turn % wrong.length] : right;

    // No two are the same text, so each has to be built.
    const comment = `${extension === 'py' ? '#' : '//'} ${place}\n`;
    return { ...program, name: `${place}/main.${extension}`, source: comment + program.source };
  });
}

async function grade(browser, puzzle, programs) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${process.env.JUMPBOARD_SITE}#/${puzzle}/debug`);
  await page.getByRole('button', { name: 'Grade a class' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();

  const files = Object.fromEntries(programs.map(({ name, source }) => [name, strToU8(source)]));
  const buffer = Buffer.from(zipSync(files));
  const started = performance.now();
  await (await chooser).setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
  await page.locator('[aria-label="Grades"][aria-busy="false"] table').waitFor();
  const seconds = (performance.now() - started) / 1000;

  const verdicts = await page.locator('.grade-verdict > span').allTextContents();
  const named = await page.locator('.grade-table strong').count();
  await page.close();
  return { seconds, verdicts, named };
}

/** Gives false if a right program was not passed. */
export async function benchClasses(puzzles, allPrograms) {
  const stopServing = await serveSite();
  const browser = await launchBrowser();
  const rows = [];
  let isFair = true;

  try {
    for (const puzzle of puzzles) {
      const programs = classOf(allPrograms.filter((program) => program.puzzle === puzzle));
      const { seconds, verdicts, named } = await grade(browser, puzzle, programs);

      const graded = programs.map((program, place) => ({ ...program, verdict: verdicts[place] }));
      const right = graded.filter(({ mistake }) => mistake === undefined);
      const wrong = graded.filter(({ mistake }) => mistake !== undefined);
      const passed = right.filter(({ verdict }) => verdict === 'No mistake found');
      const caught = wrong.filter(({ verdict }) => !/No mistake|not judged/.test(verdict));
      isFair &&= passed.length === right.length;

      console.log(`class  ${puzzle}: ${programs.length} programs in ${seconds.toFixed(1)} s`);
      for (const { extension, mistake, verdict } of wrong.filter(
        (each) => !caught.includes(each),
      )) {
        console.log(`    not caught: ${extension} ${mistake.name}: ${verdict}`);
      }
      rows.push([
        puzzle,
        [...new Set(programs.map(({ extension }) => extension))].join(', '),
        `${seconds.toFixed(0)} s`,
        `${passed.length} of ${right.length}`,
        `${caught.length} of ${wrong.length}`,
        named,
      ]);
    }
  } finally {
    await browser.close();
    stopServing();
  }

  const headings = ['Puzzle', 'Languages', 'Time', 'Right, passed', 'Wrong, caught', 'Named'];
  printTable('Grading a class', headings, rows);
  return isFair;
}
