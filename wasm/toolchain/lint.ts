import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from './paths.ts';
import { announce, run, runPackage } from './shell.ts';
import { tidy } from './tidy.ts';
import { findClangTools } from './tools.ts';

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
  const clangTools = await findClangTools();
  announce('Running clang-format and Biome');
  await run(join(clangTools, 'bin/clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await runPackage('biome', ['ci', '--error-on-warnings']);

  await tidy(clangTools, cppFiles());
  announce('Running tsc');
  const projects = ['wasm', 'web', 'web/offline'];
  await Promise.all(projects.map((project) => runPackage('tsc', ['--project', project])));
}

export async function format(): Promise<void> {
  await run(join(await findClangTools(), 'bin/clang-format'), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
