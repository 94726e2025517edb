// The most memory that a whole process takes for the largest input of very short cases.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { printTable } from './measure.ts';
import { openSite } from './open-site.ts';
import { inBrowser } from './page.ts';

const LIMIT = 64 * 2 ** 20;
const INPUT = 'dist/bench/many.in';
const OUTPUT = 'dist/bench/many.out';

/** Checkers has one board a file. */
const SHORT_CASES = {
  'jolly-jumpers': '4 1 4 2 3\n',
  wertyu: 'O S, GOMR\n',
  'check-the-check': 'k7/8/8/8/8/8/8/R6K\n',
  waldorf: '\n1 2\nab\n1\nb\n',
  'crypt-kicker': '\nuif epht\n',
};
const COUNTED = ['waldorf', 'crypt-kicker'];

function writeInput(puzzle) {
  const each = SHORT_CASES[puzzle];
  const count = Math.floor((LIMIT - 10) / each.length);
  writeFileSync(INPUT, (COUNTED.includes(puzzle) ? `${count}\n` : '') + each.repeat(count));
}

const figure = (kibibytes) =>
  `${Math.round(kibibytes / 1024)} MiB, ${((1024 * kibibytes) / LIMIT).toFixed(1)}x`;

function jumpboard(...args) {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const node = ['--import', `data:text/javascript,${report}`, 'dist/package/cli/main.js'];
  const run = spawnSync(process.execPath, [...node, ...args], { maxBuffer: 2 ** 30 });
  if (run.status !== 0) {
    throw new Error(`${args.join(' ')} failed: ${run.stdout.subarray(0, 200)} ${run.stderr}`);
  }
  return { output: run.stdout, peak: figure(String(run.stderr).trim().split('\n').at(-1)) };
}

function commandRow(puzzle) {
  writeInput(puzzle);
  const { output, peak } = jumpboard('solve', puzzle, INPUT);
  writeFileSync(OUTPUT, output);
  const others = [jumpboard('solve', 'auto', INPUT), jumpboard('check', 'auto', INPUT, OUTPUT)];
  return [puzzle, peak, ...others.map((each) => each.peak)];
}

/** The page and its worker share a process, whose peak Linux keeps. */
async function pagePeak(browser) {
  const { page, input } = await openSite(browser, 'jolly-jumpers');
  writeInput('jolly-jumpers');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open file' }).first().click();
  await (await choosing).setFiles(INPUT);
  await page.getByText('of 6,710,885').waitFor({ timeout: 300_000 });
  await input.locator('.line-in-case').waitFor();

  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return figure(Math.max(...peaks));
}

export async function measureMemory() {
  const headings = ['Puzzle', '`solve`', '`solve auto`', '`check auto`'];
  printTable('Peak memory for 64 MiB', headings, Object.keys(SHORT_CASES).map(commandRow));
  if (process.platform === 'linux') {
    await inBrowser(async (browser) => console.log(`\nThe page: ${await pagePeak(browser)}`));
  }
  rmSync(INPUT);
  rmSync(OUTPUT);
}
