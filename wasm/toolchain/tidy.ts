// Runs clang-tidy on each translation unit. It is slow, so a unit that has passed is skipped
// until something that it depends on changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { emscriptenSetting } from './emscripten.ts';
import { getTool } from './install.ts';
import { inCache, inProject, root } from './paths.ts';
import { announce, run, TaskError } from './shell.ts';
import { CLANG_TIDY } from './tools.ts';

const CONFIG = inProject('.clang-tidy');
const DATABASE_FOLDER = inProject('dist/tidy');
/** Holds one empty file for each pass, named by the hash of all that was checked. */
const PASSED_FOLDER = inCache('tidy-passed');

interface CompileCommand {
  readonly file: string;
  readonly command: string;
}

function read(file: string): string {
  return readFileSync(file, 'utf8');
}

/** The checkout's own path is left out, so that clones share their passes. */
function hashOf(parts: unknown): string {
  return createHash('sha256').update(JSON.stringify(parts).replaceAll(root, '')).digest('hex');
}

/** clang-tidy checks a source once for each target that compiles it, so only the first is kept. */
function writeDatabase(buildFolder: string): Map<string, CompileCommand> {
  const all = JSON.parse(read(join(buildFolder, 'compile_commands.json'))) as CompileCommand[];
  const commands = new Map<string, CompileCommand>();
  for (const entry of all) {
    if (!commands.has(entry.file)) {
      commands.set(entry.file, entry);
    }
  }

  mkdirSync(DATABASE_FOLDER, { recursive: true });
  const json = JSON.stringify([...commands.values()]);
  writeFileSync(join(DATABASE_FOLDER, 'compile_commands.json'), json);
  return commands;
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
  const commands = writeDatabase(buildFolder);
  const args = ['--quiet', `--config-file=${CONFIG}`, `-p=${DATABASE_FOLDER}`];
  args.push(...(await emscriptenFlags()).map((flag) => `--extra-arg=${flag}`));

  // Any unit may include any header.
  const headers = files.filter((file) => file.endsWith('.hpp'));
  const common = hashOf([clangTidy, args, read(CONFIG), headers, headers.map(read)]);
  const queue = files
    .filter((file) => file.endsWith('.cpp'))
    .map((source) => {
      const hash = hashOf([common, source, read(source), commands.get(source)?.command]);
      return { source, marker: join(PASSED_FOLDER, hash) };
    })
    .filter(({ marker }) => !existsSync(marker));

  announce(`Running clang-tidy on ${queue.length} new or changed units`);
  mkdirSync(PASSED_FOLDER, { recursive: true });

  const failed: string[] = [];
  async function work(): Promise<void> {
    for (let unit = queue.pop(); unit !== undefined; unit = queue.pop()) {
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
