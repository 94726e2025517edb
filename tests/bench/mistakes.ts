// Hunts for each planted mistake, and tests each right program, with `stress` and in the page.
// Then grades a class of them.
// Arguments: the parts (native, page, class) and the puzzles of the first two. The default is all of each.
import { median, printTable } from './measure.ts';
import { benchClass } from './mistakes/class.ts';
import { openNative } from './mistakes/native.ts';
import { openPage } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';

const ROUTES = { native: openNative, page: openPage };
const PARTS = [...Object.keys(ROUTES), 'class'];

const args = process.argv.slice(2);
const allPrograms = readPrograms();
const allPuzzles = [...new Set(allPrograms.map(({ puzzle }) => puzzle))];

const known = [...PARTS, ...allPuzzles];
if (args.some((arg) => !known.includes(arg))) {
  console.error(`Each argument must be one of: ${known.join(', ')}.`);
  process.exit(2);
}

function chosenFrom(names) {
  const chosen = names.filter((name) => args.includes(name));
  return chosen.length > 0 ? chosen : names;
}

/** A right program may draw no warning. A faulty one must fail, or at least draw a warning. */
function gradeOf(route, { mistake }, { outcome, warning }) {
  if (outcome === 'untested') {
    return 'UNTESTED';
  }
  if (mistake === undefined) {
    return outcome === 'failed' || warning ? 'BLAMED' : 'passed';
  }
  if (outcome === 'failed') {
    return 'caught';
  }
  if (warning) {
    return 'warned';
  }
  // Only the page checks memory accesses.
  return mistake.isSilent && route === 'native' ? 'silent' : 'MISSED';
}

function printResult({ route, puzzle, extension, mistake, grade, ...result }) {
  const { verdict, seconds, bytes, warning, diagnosis } = result;
  const name = `${route.padEnd(7)}${puzzle}.${extension} ${mistake?.name ?? '(right)'}`;
  const figures = seconds && `${seconds.toFixed(1)} s, ${bytes} bytes`;
  console.log(name.padEnd(62), [grade, verdict, figures, warning].filter(Boolean).join(', '));
  if (diagnosis !== undefined) {
    console.log(`    planted: ${mistake?.description ?? 'nothing'}\n    named:   ${diagnosis}`);
  }
}

/** The routes take turns on each program, so that a busy spell of the machine slows both. */
async function runRoutes(routes, programs) {
  const testers = await Promise.all(routes.map((route) => ROUTES[route]()));
  const results = [];
  try {
    for (const program of programs) {
      for (const [index, route] of routes.entries()) {
        const result = await testers[index].test(program);
        results.push({ ...program, ...result, route, grade: gradeOf(route, program, result) });
        printResult(results.at(-1));
      }
    }
  } finally {
    await Promise.all(testers.map((tester) => tester.close()));
  }
  return results;
}

function summarise(results) {
  const graded = (wanted) => results.filter(({ grade }) => grade === wanted);
  const planted = results.filter(({ mistake }) => mistake).length;
  const caught = graded('caught');
  const times = caught.map(({ seconds }) => seconds);
  return {
    Caught: `${caught.length} of ${planted}`,
    'Only a warning': graded('warned').length,
    'Right programs blamed': `${graded('BLAMED').length} of ${results.length - planted}`,
    Named: caught.filter(({ diagnosis }) => diagnosis).length,
    'Median shrunk input': `${median(caught.map(({ bytes }) => bytes))} bytes`,
    'Median time': `${median(times).toFixed(2)} s`,
    'Longest time': `${Math.max(...times).toFixed(1)} s`,
  };
}

/** Gives false if a mistake was missed, or a right program was blamed. */
async function benchRoutes(routes, programs) {
  const results = await runRoutes(routes, programs);
  const rows = routes.map((Route) => ({
    Route,
    ...summarise(results.filter(({ route }) => route === Route)),
  }));
  printTable('Finding mistakes', Object.keys(rows[0]), rows.map(Object.values));
  return !results.some(({ grade }) => ['MISSED', 'BLAMED', 'UNTESTED'].includes(grade));
}

const puzzles = chosenFrom(allPuzzles);
const programs = allPrograms.filter(({ puzzle }) => puzzles.includes(puzzle));
const parts = chosenFrom(PARTS);
const routes = parts.filter((part) => part in ROUTES);

if (routes.length > 0 && !(await benchRoutes(routes, programs))) {
  process.exitCode = 1;
}
if (parts.includes('class')) {
  await benchClass(allPrograms);
}
