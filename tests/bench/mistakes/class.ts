// Grades a class from a zip: in a browser profile that has never run a program, and with `grade`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import serveSite from '../../browser/serve-site.ts';
import { printTable } from '../measure.ts';
import { launchBrowser } from './browser.ts';

/** It has programs in all four languages. */
const PUZZLE = 'jolly-jumpers';
const CLASSES = { 'C++': ['cpp'], 'Four languages': ['c', 'cpp', 'py', 'js'] };
const CLASS_SIZE = 60;
const ZIP = 'dist/bench/class.zip';
const PATIENCE = 3_600_000;

/** The languages take turns, and two in five of each are right. */
function saveClass(programs, extensions, size) {
  const files = Array.from({ length: size }, (_, place) => {
    const extension = extensions[place % extensions.length];
    const [right, ...wrong] = programs.filter((program) => program.extension === extension);
    const turn = Math.floor((place % CLASS_SIZE) / extensions.length);
    const { source } = turn % 5 < 2 ? right : wrong[turn % wrong.length];

    // No two are the same text, so each has to be built.
    const comment = `${extension === 'py' ? '#' : '//'} ${place}\n`;
    return [`${place}/main.${extension}`, strToU8(comment + source)];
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

function compared({ seconds }, baseline) {
  return `${seconds.toFixed(0)} s, ${(seconds / baseline.seconds).toFixed(2)}x`;
}

export async function benchClasses(allPrograms) {
  const programs = allPrograms.filter(({ puzzle }) => puzzle === PUZZLE);
  const stopServing = await serveSite();
  const browser = await launchBrowser();
  const rows = [];

  try {
    let page;
    for (const [name, extensions] of Object.entries(CLASSES)) {
      saveClass(programs, extensions, CLASS_SIZE);
      page = await gradeInPage(browser);
      const command = gradeNatively();
      const baseline = gradeNatively('--jobs', '1', '--no-sandbox');
      const same = page.marks.filter((mark, place) => mark === command.marks[place]);
      const times = [`${baseline.seconds.toFixed(0)} s`, compared(page, baseline)];
      rows.push([name, ...times, compared(command, baseline), `${same.length} of ${CLASS_SIZE}`]);
    }
    printTable('Grading a class', ['Class', 'In turn', 'The page', '`grade`', 'Same mark'], rows);

    saveClass(programs, Object.values(CLASSES).at(-1), 10 * CLASS_SIZE);
    console.log(`Ten times the last, in the page: ${compared(await gradeInPage(browser), page)}`);
  } finally {
    await browser.close();
    stopServing();
  }
}
