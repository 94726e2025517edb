// Finding and running other programs.
import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve as resolvePath } from 'node:path';
import { inProject, root } from './paths.ts';

/** A failure whose message is all that the user needs to see. */
export class TaskError extends Error {}

export function announce(step: string): void {
  console.error(`> ${step}`);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program on PATH that has one of these names. A name may also be an absolute path. */
function findPrograms(names: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const paths = names.flatMap((name) => folders.map((folder) => resolvePath(folder, name)));
  return [...new Set(paths)].filter(isProgram);
}

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  return findPrograms(names)[0];
}

export interface VersionRange {
  readonly from: string;
  readonly below?: string;
}

function isAtLeast(version: string, other: string): boolean {
  return version.localeCompare(other, 'en', { numeric: true }) >= 0;
}

/** The first of these programs whose `--version` is in the range. */
export function findVersion(names: readonly string[], range: VersionRange): string | undefined {
  return findPrograms(names).find((program) => {
    const printed = spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout ?? '';
    const version = /\d+(\.\d+)+/.exec(printed)?.[0];
    if (version === undefined || !isAtLeast(version, range.from)) {
      return false;
    }
    return range.below === undefined || !isAtLeast(version, range.below);
  });
}

export interface CommandOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** Shows the program's output only if it fails. */
  readonly quiet?: boolean;
}

export function run(program: string, args: string[], options: CommandOptions = {}): Promise<void> {
  const output = options.quiet ? 'pipe' : 'inherit';
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...options.env },
    stdio: ['ignore', output, output],
  });

  const printed: Buffer[] = [];
  child.stdout?.on('data', (chunk: Buffer) => printed.push(chunk));
  child.stderr?.on('data', (chunk: Buffer) => printed.push(chunk));

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new TaskError(`${program}: ${error.message}`)));
    child.on('close', (status) => {
      if (status === 0) {
        resolve();
        return;
      }
      process.stderr.write(Buffer.concat(printed));
      reject(new TaskError(`This step failed: ${[program, ...args].join(' ')}`));
    });
  });
}

/** Runs the command of an installed npm package. */
export function runPackage(name: string, args: string[], options?: CommandOptions): Promise<void> {
  return run(inProject('node_modules', '.bin', name), args, options);
}
