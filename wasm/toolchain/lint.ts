import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildModule } from './build.ts';
import { wasmTree } from './cmake.ts';
import { emscriptenSetting } from './emscripten.ts';
import { inProject } from './paths.ts';
import { announce, run, runPackage, TaskError } from './shell.ts';
import { findCatch2, findClangTools } from './tools.ts';

function cppFiles(): string[] {
  return ['core', 'wasm', 'tests']
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => /\.[ch]pp$/.test(file));
}

/** The units that the build compiles, and any source that is built some other way. */
function tidyUnits(buildFolder: string): string[] {
  const database = readFileSync(join(buildFolder, 'compile_commands.json'), 'utf8');
  const units = (JSON.parse(database) as { file: string }[])
    .map(({ file }) => file)
    .filter((file, index, all) => all.indexOf(file) === index && !file.includes('starter_core'));
  const included = units.map((unit) => readFileSync(unit, 'utf8')).join('\n');
  const others = cppFiles()
    .map((file) => inProject(file))
    .filter((file) => file.endsWith('.cpp') && !units.includes(file) && !included.includes(file));
  return [...units, ...others];
}

async function tidy(clangTools: string): Promise<void> {
  const catch2 = await findCatch2();
  const { folder } = await buildModule(await wasmTree(catch2));
  const sysroot = join(await emscriptenSetting('CACHE'), 'sysroot');
  const resources = execFileSync(join(clangTools, 'bin/clang'), ['-print-resource-dir']);
  const flags = [
    ...['-std=c++20', '--target=wasm32-unknown-emscripten', '-msimd128', '-fwasm-exceptions'],
    ...[`--sysroot=${sysroot}`, '-isystem', join(sysroot, 'include/c++/v1')],
    ...['-isystem', join(sysroot, 'include/compat'), '-idirafter', catch2],
    `-resource-dir=${resources.toString().trim()}`,
    ...['core', 'tests/core'].map((include) => `-I${inProject(include)}`),
  ];

  announce('Running clang-tidy');
  const waiting = tidyUnits(folder);
  let failures = 0;
  const work = async (): Promise<void> => {
    for (let unit = waiting.pop(); unit !== undefined; unit = waiting.pop()) {
      const args = ['--quiet', `--config-file=${inProject('.clang-tidy')}`, unit];
      await run(join(clangTools, 'bin/clang-tidy'), [...args, '--', ...flags], {
        quiet: true,
      }).catch(() => {
        failures += 1;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) {
    throw new TaskError(`clang-tidy found faults in ${failures} units.`);
  }
}

export async function lint(): Promise<void> {
  const clangTools = await findClangTools();
  announce('Running clang-format and Biome');
  await run(join(clangTools, 'bin/clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await runPackage('biome', ['ci', '--error-on-warnings']);

  await tidy(clangTools);
  announce('Running tsc');
  const projects = ['wasm', 'web', 'web/offline'];
  await Promise.all(projects.map((project) => runPackage('tsc', ['--project', project])));
}

export async function format(): Promise<void> {
  await run(join(await findClangTools(), 'bin/clang-format'), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
