// What a student waits for in Debug, against `stress` with the machine's own compiler.
import { DEFAULT_SECONDS } from '../../wasm/judge/problem.ts';
import { median, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { openNative } from './mistakes/native.ts';
import { openPage } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';

const LANGUAGES = { cpp: 'C++', c: 'C' };
/** A right program is searched for the whole time, so only these are. */
const SEARCHED = ['check-the-check', 'jolly-jumpers', 'waldorf'];
const ENDLESS = {
  cpp: '#include <bits/stdc++.h>\nint main() {\n  for (;;) {}\n}\n',
  c: '#include <stdio.h>\nint main() {\n  for (;;) {}\n}\n',
};
/** What a first run may download. */
const MOST_KILOBYTES = { cpp: 28_000, c: 18_000 };

function firstOfEachPuzzle(programs) {
  return programs.filter(({ puzzle }, index) => programs[index - 1]?.puzzle !== puzzle);
}

async function inTurns(routes, programs) {
  const results = [];
  for (const program of programs) {
    results.push({
      native: await routes.native.test(program),
      page: await routes.page.test(program, true),
    });
  }
  return (figureOf) => median(results.map(figureOf));
}

export async function measureDebug() {
  const routes = { native: openNative(), page: await openPage() };
  const rows = [];
  for (const [extension, language] of Object.entries(LANGUAGES)) {
    const programs = readPrograms().filter((program) => program.extension === extension);
    const wrong = await inTurns(
      routes,
      firstOfEachPuzzle(programs.filter(({ mistake }) => mistake)),
    );
    const first = wrong(({ page }) => 1000 * page.seconds);
    rows.push(
      ratioRow(
        `Find my bug, ${language}`,
        first,
        wrong(({ native }) => 1000 * native.seconds),
        'ms',
      ),
      ratioRow(
        `After editing one line, ${language}`,
        wrong(({ page }) => 1000 * page.secondsAgain),
        first,
        'ms',
      ),
    );

    const right = await inTurns(
      routes,
      programs.filter(({ mistake, puzzle }) => !mistake && SEARCHED.includes(puzzle)),
    );
    const rate = (route) => right((result) => result[route].inputsASecond);
    rows.push(
      ratioRow(`Inputs tried a second, ${language}`, rate('page'), rate('native'), 'inputs'),
    );

    const { line, verdict } = await routes.page.endless(ENDLESS[extension]);
    const limit = 1000 * DEFAULT_SECONDS;
    rows.push(
      ratioRow(`An endless loop's line, against the limit, ${language}`, 1000 * line, limit, 'ms'),
      ratioRow(`Its verdict, against the limit, ${language}`, 1000 * verdict, limit, 'ms'),
    );

    const { bytes, seconds } = await routes.page.cold(programs.find(({ mistake }) => mistake));
    const aim = MOST_KILOBYTES[extension];
    rows.push(
      ratioRow(`A first run's download, against the aim, ${language}`, bytes / 1000, aim, 'kB'),
      [
        `Find my bug from a first paste at 20 Mbit/s, ${language}`,
        `${seconds.toFixed(1)} s`,
        '',
        '',
      ],
    );
  }

  await routes.page.close();
  printTable('Debug', RATIO_HEADINGS, rows);
}
