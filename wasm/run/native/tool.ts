// Finds and runs the machine's own compilers. Their failures are never the program's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { HAS_PROCESS_GROUPS, killTree } from './kill-tree.ts';
import {
  environmentFor,
  excessOf,
  POLL_MS,
  partsOf,
  type Sandbox,
  SIGNALLED,
} from './sandbox/sandbox.ts';

/** A source can keep a compiler busy for ever, or make it fill the memory. */
const TIME_LIMIT_SECONDS = 60;
const MEMORY_MEGABYTES = 2048;
const MOST_LOG_CHARACTERS = 64 * 1024;

export interface ToolRun {
  readonly succeeded: boolean;
  /** The start of what it printed, on either stream. */
  readonly log: string;
}

/** Where a tool works. */
export interface Workplace {
  readonly folder?: string;
  readonly sandbox?: Sandbox;
  /** What it may read in the sandbox, besides the folder and its own parts. */
  readonly readable?: readonly string[];
}

/** Every place of a program, in the order of the user's PATH. */
export function onPath(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(folder, name)).filter((path) => existsSync(path));
}

/** In a sandbox, `tool` is a whole path. Rejects if the tool cannot be started, or passes a limit. */
export async function runTool(
  tool: string,
  args: readonly string[],
  { folder = '.', sandbox, readable = [] }: Workplace = {},
): Promise<ToolRun> {
  const [program = tool, ...words] = sandbox?.commandFor([tool, ...args], {
    purpose: 'build',
    folder,
    readable: [...partsOf(tool), ...readable],
    writable: [],
    memoryMegabytes: MEMORY_MEGABYTES,
  }) ?? [tool, ...args];
  const child = spawn(program, words, {
    cwd: folder,
    env: sandbox && environmentFor(folder),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_PROCESS_GROUPS,
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      log += text.slice(0, MOST_LOG_CHARACTERS - log.length);
    });
  }

  const deadline = performance.now() + 1000 * TIME_LIMIT_SECONDS;
  let excess: string | undefined;
  const kill = (): void => killTree(child);
  const poll = setInterval(() => {
    excess ??=
      performance.now() > deadline
        ? `was still running after ${TIME_LIMIT_SECONDS} s`
        : sandbox && excessOf(sandbox, child.pid ?? 0, MEMORY_MEGABYTES);
    if (excess !== undefined) {
      kill();
    }
  }, POLL_MS);
  // It goes before the handlers that delete the folder in which the tool is working.
  process.prependListener('exit', kill);
  try {
    await once(child, 'close');
  } finally {
    clearInterval(poll);
    process.off('exit', kill);
  }

  if (excess !== undefined) {
    throw new Error(`${tool} ${excess}.`);
  }
  if (child.signalCode !== null) {
    throw new Error(`${tool} was ended by ${child.signalCode}.`);
  }
  if (sandbox && (child.exitCode ?? 0) > SIGNALLED) {
    throw new Error(`${tool} was ended by a signal.`);
  }
  return { succeeded: child.exitCode === 0, log };
}

/** macOS and Windows come with stand-ins for some tools, which start, but only to fail. */
async function works(tool: string, place: Workplace): Promise<boolean> {
  // Java 8 knows only the form with one dash.
  const flag = /javac?$/.test(tool) ? '-version' : '--version';
  const run = await runTool(tool, [flag], place).catch(() => undefined);
  return run?.succeeded ?? false;
}

/** Python is often started by a script such as pyenv's, which is slow and needs the user's files. */
async function truePlacesOf(name: string): Promise<string[]> {
  if (!name.startsWith('python')) {
    return [];
  }
  const asking = runTool(name, ['-I', '-c', 'import sys; print(sys.executable)']);
  const own = (await asking.catch(() => undefined))?.log.trim() ?? '';
  return existsSync(own) ? [own] : [];
}

async function locate(name: string, place: Workplace): Promise<string | undefined> {
  const usual = place.sandbox ? onPath(name) : [name];
  for (const tool of [...(await truePlacesOf(name)), ...usual]) {
    if (await works(tool, place)) {
      return tool;
    }
  }
  return undefined;
}

const known = new Map<string, Promise<string | undefined>>();

/** The first of these programs that is installed. It is tried out in `place`. */
export async function findTool(
  what: string,
  names: readonly string[],
  place: Workplace,
): Promise<string> {
  const { sandbox } = place;
  for (const name of names) {
    const key = sandbox ? `${name} in the sandbox` : name;
    const locating = known.get(key) ?? locate(name, place);
    known.set(key, locating);
    const tool = await locating;
    if (tool !== undefined) {
      return tool;
    }
  }
  const fails = sandbox ? 'fails in the sandbox' : 'fails';
  throw new Error(
    `This needs ${what}, but ${names.join(' or ')} is not on your PATH, or ${fails}.`,
  );
}
