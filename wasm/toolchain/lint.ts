import { readdirSync } from 'node:fs';
import { generate } from './build.ts';
import { wasmTree } from './cmake.ts';
import { getTool } from './install.ts';
import { inProject } from './paths.ts';
import { announce, run, runPackage } from './shell.ts';
import { tidy } from './tidy.ts';
import { CLANG_FORMAT } from './tools.ts';

function cppFiles(): string[] {
  const filesIn = (folder: string): string[] =>
    readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      inProject(folder, file),
    );
  return ['core', 'wasm', 'tests']
    .flatMap(filesIn)
    .filter((file) => /\.[ch]pp$/.test(file))
    .sort();
}

export async function lint(): Promise<void> {
  const clangFormat = await getTool(CLANG_FORMAT);
  announce('Running clang-format and Biome');
  await run(clangFormat, ['--dry-run', '--Werror', ...cppFiles()]);
  await runPackage('biome', ['ci', '--error-on-warnings']);

  // clang-tidy needs the build's compile commands, and tsc needs the types that it generates.
  const tree = await generate(await wasmTree({ withTests: true }));
  await tidy(tree.folder, cppFiles());

  announce('Running tsc');
  const projects = ['wasm', 'web', 'web/offline'];
  await Promise.all(projects.map((project) => runPackage('tsc', ['--project', project])));
}

export async function format(): Promise<void> {
  await run(await getTool(CLANG_FORMAT), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
