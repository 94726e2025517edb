// The wait for a shrunk input in the Any problem tab, against the usual shell loop, which builds a
// generator and both programs, and stops at the first difference without shrinking it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { PROBLEMS } from './any-problems.ts';
import { median, millisecondsOf, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { openPage } from './mistakes/page.ts';

const FOLDER = 'dist/bench/any';

const BUILD = 'for name in generator reference wrong; do g++ -O2 -o $name $name.cpp; done';
const LOOP = `for ((seed = 1; ; seed++)); do
  ./generator $seed > in; ./reference < in > expected; ./wrong < in > out
  diff -q expected out > /dev/null || break
done`;

function inShell(problem) {
  for (const name of ['generator', 'reference', 'wrong']) {
    writeFileSync(`${FOLDER}/${name}.cpp`, problem[name]);
  }
  const time = (script) =>
    millisecondsOf(() => execFileSync('bash', ['-ec', script], { cwd: FOLDER }));
  return { building: time(BUILD), looping: time(LOOP) };
}

export async function measureAnyProblem() {
  mkdirSync(FOLDER, { recursive: true });
  const page = await openPage();
  const findBug = await page.anyProblemTab();
  const results = [];
  for (const problem of PROBLEMS) {
    const { building, looping } = inShell(problem);
    const found = await findBug(problem);
    if (found.outcome !== 'failed') {
      throw new Error(
        `The page did not find the mistake in ${problem.name}: ${JSON.stringify(found)}`,
      );
    }
    const what = `${problem.name}: ${found.bytes} bytes (the loop alone: ${Math.round(looping)} ms)`;
    results.push({ what, page: 1000 * found.seconds, shell: building + looping });
  }
  await page.close();

  const medianOf = (route) => median(results.map((result) => result[route]));
  printTable('Any problem', RATIO_HEADINGS, [
    ...results.map(({ what, page, shell }) => ratioRow(what, page, shell, 'ms')),
    ratioRow('Time to a shrunk input, median', medianOf('page'), medianOf('shell'), 'ms'),
  ]);
}
