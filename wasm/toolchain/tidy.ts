// Runs clang-tidy, which is slow enough that a unit is skipped if it has passed as it is.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildModule } from './build.ts';
import { wasmTree } from './cmake.ts';
import { emscriptenSetting } from './emscripten.ts';
import { inCache, inProject, root } from './paths.ts';
import { announce, run, TaskError } from './shell.ts';
import { findCatch2 } from './tools.ts';

const SETTINGS = inProject('.clang-tidy');
const PASSED = inCache('tidy-passed');

function read(file: string): string {
  return readFileSync(file, 'utf8');
}

/** The units that the build compiles, and any source that is built some other way. */
function unitsOf(buildFolder: string, sources: readonly string[]): string[] {
  const database = JSON.parse(read(join(buildFolder, 'compile_commands.json'))) as {
    file: string;
  }[];
  const built = [...new Set(database.map(({ file }) => file))].filter(
    (file) => !file.includes('starter_core'),
  );
  const included = built.map(read).join('\n');
  const others = sources.filter((file) => !built.includes(file) && !included.includes(file));
  return [...built, ...others];
}

async function compilerFlags(clangTools: string, catch2: string): Promise<string[]> {
  const sysroot = join(await emscriptenSetting('CACHE'), 'sysroot');
  const resources = execFileSync(join(clangTools, 'bin/clang'), ['-print-resource-dir']);
  return [
    ...['-std=c++20', '--target=wasm32-unknown-emscripten', '-msimd128', '-fwasm-exceptions'],
    ...[`--sysroot=${sysroot}`, '-isystem', join(sysroot, 'include/c++/v1')],
    ...['-isystem', join(sysroot, 'include/compat'), '-idirafter', catch2],
    `-resource-dir=${resources.toString().trim()}`,
    ...['core', 'tests/core'].map((include) => `-I${inProject(include)}`),
  ];
}

/** Takes every C++ file of the project. */
export async function tidy(clangTools: string, files: readonly string[]): Promise<void> {
  const catch2 = await findCatch2();
  const { folder } = await buildModule(await wasmTree(catch2));
  const flags = await compilerFlags(clangTools, catch2);
  const sources = files.filter((file) => file.endsWith('.cpp'));
  const headers = files.filter((file) => file.endsWith('.hpp'));

  // Any header may reach any unit. The checkout's own path is left out, so that clones share marks.
  const markOf = (unit: string): string => {
    const text = read(unit);
    const parts = [SETTINGS, ...headers, ...sources.filter((file) => text.includes(file))];
    const all = JSON.stringify([flags, unit, text, parts, parts.map(read)]).replaceAll(root, '');
    return join(PASSED, createHash('sha256').update(all).digest('hex'));
  };

  const waiting = unitsOf(folder, sources).filter((unit) => !existsSync(markOf(unit)));
  announce(`Running clang-tidy on the ${waiting.length} units that have not passed as they are`);
  mkdirSync(PASSED, { recursive: true });

  let failures = 0;
  const work = async (): Promise<void> => {
    for (let unit = waiting.pop(); unit !== undefined; unit = waiting.pop()) {
      const mark = markOf(unit);
      const args = ['--quiet', `--config-file=${SETTINGS}`, unit, '--', ...flags];
      try {
        await run(join(clangTools, 'bin/clang-tidy'), args, { quiet: true });
        writeFileSync(mark, '');
      } catch {
        failures += 1;
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) {
    throw new TaskError(`clang-tidy found faults in ${failures} units.`);
  }
}
