// Finds and runs the machine's own compilers. Their failures are never the program's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { HAS_PROCESS_GROUPS, killTree } from './kill-tree.ts';

/** A source can keep a compiler busy for ever. */
const TIME_LIMIT_SECONDS = 60;
const MOST_LOG_CHARACTERS = 64 * 1024;

export interface ToolRun {
  readonly succeeded: boolean;
  /** The start of what it printed, on either stream. */
  readonly log: string;
}

/** Rejects if the tool cannot be started, or does not end by itself. */
export async function runTool(
  tool: string,
  args: readonly string[],
  cwd?: string,
): Promise<ToolRun> {
  const child = spawn(tool, args, {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_PROCESS_GROUPS,
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      log += text.slice(0, MOST_LOG_CHARACTERS - log.length);
    });
  }

  let isLate = false;
  const kill = (): void => killTree(child);
  const timer = setTimeout(() => {
    isLate = true;
    kill();
  }, 1000 * TIME_LIMIT_SECONDS);
  // It goes before the handlers that delete the folder in which the tool is working.
  process.prependListener('exit', kill);
  try {
    await once(child, 'close');
  } finally {
    clearTimeout(timer);
    process.off('exit', kill);
  }

  if (isLate) {
    throw new Error(`${tool} was still running after ${TIME_LIMIT_SECONDS} s.`);
  }
  if (child.signalCode !== null) {
    throw new Error(`${tool} was ended by ${child.signalCode}.`);
  }
  return { succeeded: child.exitCode === 0, log };
}

/** macOS and Windows come with stand-ins for some tools, which start, but only to fail. */
async function works(tool: string): Promise<boolean> {
  // Java 8 knows only the form with one dash.
  const flag = tool.startsWith('java') ? '-version' : '--version';
  const run = await runTool(tool, [flag]).catch(() => undefined);
  return run?.succeeded ?? false;
}

const known = new Map<string, Promise<boolean>>();

/** The first of these programs that is installed. */
export async function findTool(what: string, ...names: string[]): Promise<string> {
  for (const name of names) {
    const isInstalled = known.get(name) ?? works(name);
    known.set(name, isInstalled);
    if (await isInstalled) {
      return name;
    }
  }
  throw new Error(`This needs ${what}, but ${names.join(' or ')} is not on your PATH, or fails.`);
}
