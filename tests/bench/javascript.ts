// JavaScript in the page, against Node. Each time includes the start of the run.
import { execFileSync } from 'node:child_process';
import { median, millisecondsOf, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { openNative } from './mistakes/native.ts';
import { openPage } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';

const TURNS = 5;

const WORK = {
  'A tight loop: scanning a 300 × 300 grid 1,000 times': `
const grid = Array.from({ length: 300 }, () => 'abcde'.repeat(60));
let count = 0;
for (let turn = 0; turn < 1000; turn++)
  for (let row = 0; row < 300; row++)
    for (let column = 0; column < 300; column++) if (grid[row][column] === 'a') count++;
console.log(count);`,
  'A tight loop: 300 million additions in a typed array': `
const sums = new Int32Array(1000);
for (let turn = 0; turn < 3e5; turn++) for (let i = 0; i < 1000; i++) sums[i] += turn;
console.log(sums[0]);`,
  'Recursion: the 37th Fibonacci number': `
const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
console.log(fibonacci(37));`,
  'Sorting a million numbers': `
const numbers = Array.from({ length: 1e6 }, (_, i) => (i * 7919) % 1000003);
console.log(numbers.sort((a, b) => a - b)[0]);`,
};

export async function measureJavaScript() {
  const [native, page] = [openNative(), await openPage()];
  const rows = [];
  for (const [name, source] of Object.entries(WORK)) {
    const sources = Array(TURNS).fill(source);
    const here = await page.timeRuns('wertyu', sources);
    const inNode = sources.map((input) =>
      millisecondsOf(() => execFileSync(process.execPath, { input })),
    );
    rows.push(ratioRow(name, 1000 * median(here), median(inNode), 'ms'));
  }

  const programs = readPrograms().filter(
    ({ extension, mistake }) => extension === 'js' && !mistake,
  );
  for (const program of programs) {
    const rates = [await page.test(program), await native.test(program)];
    const figures = rates.map(({ inputsASecond }) => inputsASecond);
    rows.push(ratioRow(`Inputs tried a second, ${program.puzzle}`, ...figures, 'inputs'));
  }
  await page.close();
  printTable('JavaScript', RATIO_HEADINGS, rows);
}
