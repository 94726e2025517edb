import { readdirSync } from 'node:fs';
import { generate } from './build.ts';
import { wasmTree } from './cmake.ts';
import { getTool } from './install.ts';
import { inProject } from './paths.ts';
import { announce, run, runPackage } from './shell.ts';
import { tidy } from './tidy.ts';
import { CLANG_FORMAT } from './tools.ts';

function filesIn(folders: readonly string[], ending: RegExp): string[] {
  const listed = (folder: string): string[] =>
    readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      inProject(folder, file),
    );
  return folders
    .flatMap(listed)
    .filter((file) => ending.test(file))
    .sort();
}

const cppFiles = (): string[] => filesIn(['core', 'wasm', 'tests'], /\.[ch]pp$/);

/** The runtimes have some C too. */
const formattedFiles = (): string[] => [...cppFiles(), ...filesIn(['wasm/run'], /\.[ch]$/)];

export async function lint(): Promise<void> {
  const clangFormat = await getTool(CLANG_FORMAT);
  announce('Running clang-format and Biome');
  await run(clangFormat, ['--dry-run', '--Werror', ...formattedFiles()]);
  await runPackage('biome', ['ci', '--error-on-warnings']);

  // clang-tidy needs the build's compile commands, and tsc needs the types that it generates.
  const tree = await generate(await wasmTree({ withTests: true }));
  await tidy(tree.folder, cppFiles());

  announce('Running tsc');
  const projects = ['wasm', 'web', 'web/offline'];
  await Promise.all(projects.map((project) => runPackage('tsc', ['--project', project])));
}

export async function format(): Promise<void> {
  await run(await getTool(CLANG_FORMAT), ['-i', ...formattedFiles()]);
  await runPackage('biome', ['check', '--write']);
}
