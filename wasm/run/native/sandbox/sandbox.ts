// What the system's own sandbox is asked for. It is for programs that the user did not write.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '../../../judge/runner.ts';

/** For one file, and for one folder in memory. A compiler writes more than a program may. */
export const DISK_MEGABYTES = { run: 64, build: 512 };
export const MOST_PROCESSES = 64;
/** How often a running command is checked against its limits. */
export const POLL_MS = 10;
/** The sandbox passes a signal on as a shell does: as a status of this, plus its number. */
export const SIGNALLED = 128;

/** What a command may use, besides the system's own programs and libraries. */
export interface Access {
  /** A run's working folder starts empty. A build's is the real one. */
  readonly purpose: 'run' | 'build';
  readonly folder: string;
  readonly readable: readonly string[];
  /** Files that exist already. */
  readonly writable: readonly string[];
  /** An existing file. If the folder is gone after the run, this gets the names that were in it. */
  readonly listing?: string;
  readonly memoryMegabytes: number;
}

export interface Usage {
  readonly bytes: number;
  readonly processes: number;
}

export interface Sandbox {
  commandFor(command: readonly string[], access: Access): string[];
  /** Of a command that is running, with all that it has started. Up to `mostBytes` it may be rough. */
  usageOf(pid: number, mostBytes: number): Usage;
}

/** If a running command is past a limit, says which, in words that follow its name. */
export function excessOf(sandbox: Sandbox, pid: number, megabytes: number): string | undefined {
  const mostBytes = megabytes * MEGABYTE;
  const { bytes, processes } = sandbox.usageOf(pid, mostBytes);
  if (processes > MOST_PROCESSES) {
    return `started over ${MOST_PROCESSES} processes`;
  }
  return bytes > mostBytes ? `needed more than ${megabytes} MB of memory` : undefined;
}

/** The user's other variables may hold secrets. */
export function environmentFor(folder: string): NodeJS.ProcessEnv {
  const { PATH, LANG, LC_ALL } = process.env;
  return { PATH, LANG, LC_ALL, HOME: folder, TMPDIR: folder };
}

/**
 * Memory that is set aside and never used does not count against a judge's limit, so the limit
 * itself is watched from outside. These shell commands stop a program that is quicker than that.
 */
export function hardLimits(access: Access, ...more: string[]): string {
  const limits = [
    'ulimit -c 0',
    `ulimit -f ${(DISK_MEGABYTES[access.purpose] * MEGABYTE) / 512}`,
    `ulimit -d ${1024 * (2 * access.memoryMegabytes + 512)}`,
    'ulimit -n 256',
    ...more,
  ];
  return `{ ${limits.join('; ')}; } 2>/dev/null`;
}

const PART_OF_A_TOOL = /^(bin|lib\w*|include|conf|pyvenv\.cfg|\w+-\w+-linux-\w+)$/;

/** A tool such as PREFIX/bin/python3 needs its libraries, but PREFIX may be the user's home. */
export function partsOf(tool: string): string[] {
  const prefixes = new Set([tool, realpathSync(tool)].map((path) => dirname(dirname(path))));
  const parts = [...prefixes]
    .filter((prefix) => prefix !== '/' && !/^\/usr(\/|$)/.test(prefix))
    .flatMap((prefix) =>
      readdirSync(prefix)
        .filter((name) => PART_OF_A_TOOL.test(name))
        .map((name) => join(prefix, name)),
    );
  const isCovered = /^\/(usr|bin)\//.test(tool) || parts.includes(dirname(tool));
  return [...parts, ...(isCovered ? [] : [tool])].filter((path) => existsSync(path));
}
