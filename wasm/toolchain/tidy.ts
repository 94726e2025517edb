// Runs clang-tidy on each translation unit. It is slow, so a unit that has passed is skipped
// until something that it depends on changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { emscriptenSetting } from './emscripten.ts';
import { getTool } from './install.ts';
import { inCache, inProject, root } from './paths.ts';
import { announce, run, TaskError } from './shell.ts';
import { CLANG_TIDY } from './tools.ts';

const CONFIG = inProject('.clang-tidy');
const INCLUDE_FOLDERS = [root, inProject('core'), inProject('tests/core')];
/** Holds one empty file for each pass, named by the hash of all that was checked. */
const PASSED_FOLDER = inCache('tidy-passed');

interface Unit {
  readonly file: string;
  readonly command?: string;
}

function read(file: string): string {
  return readFileSync(file, 'utf8');
}

/** The checkout's own path is left out, so that clones share their passes. */
function hashOf(parts: unknown): string {
  return createHash('sha256').update(JSON.stringify(parts).replaceAll(root, '')).digest('hex');
}

/** The file, and all of the project's that it includes, however indirectly. */
export function withIncludes(source: string): string[] {
  const files = new Set([source]);
  // A loop over a Set also visits the files that are added during it.
  for (const file of files) {
    for (const [, name = ''] of read(file).matchAll(/^#\s*include "(.+)"/gm)) {
      const places = [dirname(file), ...INCLUDE_FOLDERS].map((folder) => resolve(folder, name));
      const included = places.find(existsSync);
      if (included === undefined) {
        throw new TaskError(`Cannot find ${name}, which ${file} includes.`);
      }
      files.add(included);
    }
  }
  return [...files];
}

/** The build's units, each of which holds a folder, and then the sources that are in none. */
function unitsOf(buildFolder: string, files: readonly string[]): Unit[] {
  const built = JSON.parse(read(join(buildFolder, 'compile_commands.json'))) as Unit[];
  const covered = new Set(built.flatMap(({ file }) => withIncludes(file)));
  const others = files.filter((file) => file.endsWith('.cpp') && !covered.has(file));
  return [...built, ...others.map((file) => ({ file }))];
}

/** What em++ adds to a command before it calls Clang. */
async function emscriptenFlags(): Promise<string[]> {
  const sysroot = join(await emscriptenSetting('CACHE'), 'sysroot');
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, 'include/c++/v1')}`,
    `-isystem${join(sysroot, 'include/compat')}`,
  ];
}

/**
 * Checks the sources among `files`, with the commands of the Wasm build in `buildFolder`. For a
 * source outside that build, clang-tidy borrows the command of the nearest one.
 */
export async function tidy(buildFolder: string, files: readonly string[]): Promise<void> {
  const clangTidy = await getTool(CLANG_TIDY);
  const args = ['--quiet', `--config-file=${CONFIG}`, `-p=${buildFolder}`];
  const flags = [...(await emscriptenFlags()), ...INCLUDE_FOLDERS.map((folder) => `-I${folder}`)];
  args.push(...flags.map((flag) => `--extra-arg=${flag}`));

  const queue = unitsOf(buildFolder, files)
    .map(({ file, command }) => {
      const texts = [CONFIG, ...withIncludes(file)].map(read);
      const hash = hashOf([clangTidy, args, file, command, texts]);
      return { source: file, marker: join(PASSED_FOLDER, hash) };
    })
    .filter(({ marker }) => !existsSync(marker));

  announce(`Running clang-tidy on ${queue.length} new or changed units`);
  mkdirSync(PASSED_FOLDER, { recursive: true });

  const failed: string[] = [];
  async function work(): Promise<void> {
    for (let unit = queue.shift(); unit !== undefined; unit = queue.shift()) {
      try {
        await run(clangTidy, [...args, unit.source], { quiet: true });
        writeFileSync(unit.marker, '');
      } catch {
        failed.push(unit.source);
      }
    }
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) {
    throw new TaskError(`clang-tidy found problems in:\n${failed.join('\n')}`);
  }
}
