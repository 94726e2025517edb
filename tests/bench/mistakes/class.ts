// Grades a class from a zip: in a browser profile that has never run a program, and with `grade`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import serveSite from '../../browser/serve-site.ts';
import { printTable } from '../measure.ts';
import { launchBrowser } from './browser.ts';

const PUZZLE = 'jolly-jumpers';
const CLASS_SIZE = 60;
const ZIP = 'dist/bench/class.zip';
const PATIENCE = 3_600_000;

/** Two in five are right. */
function saveClass([right, ...wrong], size) {
  const files = Array.from({ length: size }, (_, place) => {
    const { source } = place % 5 < 2 ? right : wrong[place % wrong.length];
    // No two are the same text, so each has to be built.
    return [`${place}/main.cpp`, strToU8(`// ${place}\n${source}`)];
  });
  mkdirSync('dist/bench', { recursive: true });
  writeFileSync(ZIP, zipSync(Object.fromEntries(files)));
}

function resultSince(started, csv) {
  const seconds = (performance.now() - started) / 1000;
  const marks = Papa.parse(csv.trimEnd(), { header: true }).data.map(({ mark }) => mark);
  return { seconds, marks };
}

async function gradeInPage(browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${process.env.JUMPBOARD_SITE}#/${PUZZLE}/debug`);
  await page.getByRole('button', { name: 'Grade a class' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();

  const started = performance.now();
  await (await chooser).setFiles(ZIP);
  await page.locator('[aria-label="Grades"][aria-busy="false"] table').waitFor();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save CSV' }).click();
  const result = resultSince(started, readFileSync(await (await saving).path(), 'utf8'));
  await page.close();
  return result;
}

function gradeNatively(...flags) {
  const started = performance.now();
  const args = ['dist/package/cli/main.js', 'grade', PUZZLE, ZIP, ...flags];
  const options = { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY };
  return resultSince(started, spawnSync(process.execPath, args, options).stdout);
}

function rowOf(name, { seconds }, baseline) {
  return [name, `${seconds.toFixed(0)} s`, `${(seconds / baseline.seconds).toFixed(2)}x`];
}

export async function benchClass(allPrograms) {
  const programs = allPrograms.filter((each) => each.puzzle === PUZZLE && each.extension === 'cpp');
  const stopServing = await serveSite();
  const browser = await launchBrowser();

  try {
    saveClass(programs, CLASS_SIZE);
    const page = await gradeInPage(browser);
    const command = gradeNatively();
    const baseline = gradeNatively('--jobs', '1', '--no-sandbox');
    printTable(
      'Grading a class',
      ['Route', 'Time', 'Ratio'],
      [
        rowOf('Natively, in turn', baseline, baseline),
        rowOf('The page', page, baseline),
        rowOf('`grade`', command, baseline),
      ],
    );
    const same = page.marks.filter((mark, place) => mark === command.marks[place]);
    console.log(`The page and \`grade\` agree on ${same.length} of ${CLASS_SIZE} marks.`);

    saveClass(programs, 10 * CLASS_SIZE);
    console.log(
      rowOf('Ten times the class, in the page', await gradeInPage(browser), page).join(', '),
    );
  } finally {
    await browser.close();
    stopServing();
  }
}
