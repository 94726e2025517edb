// Grades a class from a zip: in a browser profile that has never run a program, and with `grade`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { compileFor, engine } from '../../../dist/package/cli/program.js';
import { examineForScore, testCompiled } from '../../../dist/package/judge/exam.js';
import { builtinProblem } from '../../../dist/package/judge/problems/builtin.js';
import serveSite from '../../browser/serve-site.ts';
import { printTable } from '../measure.ts';
import { launchBrowser } from './browser.ts';

const PUZZLE = 'jolly-jumpers';
const CLASS_SIZE = 60;
const ZIP = 'dist/bench/class.zip';
const PATIENCE = 3_600_000;

/** Two in five are right. No two are the same text, so each has to be built. */
function sourcesOf([right, ...wrong], size) {
  return Array.from({ length: size }, (_, place) => {
    const { source } = place % 5 < 2 ? right : wrong[place % wrong.length];
    return `// ${place}\n${source}`;
  });
}

function saveClass(sources) {
  const files = sources.map((source, place) => [`${place}/main.cpp`, strToU8(source)]);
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

function gradeByCommand() {
  const started = performance.now();
  const args = ['dist/package/cli/main.js', 'grade', PUZZLE, ZIP];
  const options = { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY };
  return resultSince(started, spawnSync(process.execPath, args, options).stdout);
}

/** The same flags and tests as in `grade`, with no sandbox, and nothing shared between builds. */
async function testInTurn(sources) {
  const started = performance.now();
  const problem = await builtinProblem(await engine(), PUZZLE);
  for (const source of sources) {
    const compiled = await compileFor(problem, { name: 'main.cpp', language: 'c++', source });
    await testCompiled(compiled, (runner) => examineForScore(problem, runner));
  }
  return { seconds: (performance.now() - started) / 1000 };
}

function rowOf(name, { seconds }, baseline) {
  return [name, `${seconds.toFixed(0)} s`, `${(seconds / baseline.seconds).toFixed(2)}x`];
}

export async function benchClass(allPrograms) {
  const programs = allPrograms.filter((each) => each.puzzle === PUZZLE && each.extension === 'cpp');
  const stopServing = await serveSite();
  const browser = await launchBrowser();

  try {
    const sources = sourcesOf(programs, CLASS_SIZE);
    saveClass(sources);
    const page = await gradeInPage(browser);
    const command = gradeByCommand();
    const baseline = await testInTurn(sources);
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

    saveClass(sourcesOf(programs, 10 * CLASS_SIZE));
    console.log(
      rowOf('Ten times the class, in the page', await gradeInPage(browser), page).join(', '),
    );
  } finally {
    await browser.close();
    stopServing();
  }
}
