// One set of programs, graded by the page's runtimes and by the machine's own compilers.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { CLI } from '../../wasm/toolchain/build.ts';
import { openDebug } from './debugging.ts';
import { PROGRAMS } from './parity-programs.ts';
import { expect, test } from './site.ts';

test.setTimeout(600_000);

function verdictsIn(csv) {
  const { data } = Papa.parse(csv.replace(/^\uFEFF/, '').trim(), { header: true });
  return Object.fromEntries(data.map(({ program, verdict }) => [program, verdict]));
}

function gradeNatively(folder) {
  return new Promise((resolve) => {
    // Its status says only that some program has failed.
    execFile(process.execPath, [CLI, 'grade', 'wertyu', folder], (_error, csv) => resolve(csv));
  });
}

test('the page gives the verdicts that the native compilers give', async ({ site, page }) => {
  const folder = test.info().outputPath('programs');
  mkdirSync(folder, { recursive: true });
  for (const [name, [, source]] of Object.entries(PROGRAMS)) {
    writeFileSync(join(folder, name), source);
  }
  const expected = Object.fromEntries(
    Object.entries(PROGRAMS).map(([name, [verdict]]) => [name, verdict]),
  );

  await openDebug(page, 'wertyu');
  await site.button('Grade a class').click();
  const chooser = page.waitForEvent('filechooser');
  await site.button('Choose files').click();
  await (await chooser).setFiles(Object.keys(PROGRAMS).map((name) => join(folder, name)));
  await expect(page.getByText(/^Finished/)).toBeVisible({ timeout: 400_000 });
  expect.soft(verdictsIn(String(await site.saveWith('Save CSV')))).toEqual(expected);

  // Natively nothing looks for a fault of memory, so it may crash or pass.
  const crashOrPass = expect.stringMatching(/^(crash|accepted)$/);
  expect(verdictsIn(await gradeNatively(folder))).toEqual(
    Object.fromEntries(
      Object.entries(expected).map(([name, verdict]) => [
        name,
        verdict === 'memory fault' ? crashOrPass : verdict,
      ]),
    ),
  );
});
