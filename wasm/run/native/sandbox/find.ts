// Finds a sandbox that works on this machine.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Cleanup } from '../cleanup.ts';
import { onPath, runTool } from '../tool.ts';
import { bubblewrap } from './bubblewrap.ts';
import type { Sandbox } from './sandbox.ts';
import { seatbelt } from './seatbelt.ts';

const NO_SANDBOX =
  'It was not run, since this computer has no sandbox that works. Use the page, whose "Grade a class" has its own, or add --no-sandbox to run it with your own rights.';
const ON_LINUX = 'On Linux the sandbox is bubblewrap 0.8 or later, with user namespaces allowed.';

function candidates(): Sandbox[] {
  if (process.platform !== 'linux') {
    return process.platform === 'darwin' ? [seatbelt] : [];
  }
  // The build leaves a link here to the copy that it has found or installed.
  const root = dirname(createRequire(import.meta.url).resolve('jumpboard/package.json'));
  return [join(root, 'dist/bwrap'), ...onPath('bwrap')].map(bubblewrap);
}

async function firstThatWorks(): Promise<Sandbox> {
  const cleanup = new Cleanup();
  const folder = cleanup.temporaryFolder();
  try {
    for (const sandbox of candidates()) {
      const run = await runTool('/bin/sh', ['-c', ':'], { folder, sandbox }).catch(() => undefined);
      if (run?.succeeded) {
        return sandbox;
      }
    }
  } finally {
    cleanup.run();
  }
  throw new Error(process.platform === 'linux' ? `${NO_SANDBOX} ${ON_LINUX}` : NO_SANDBOX);
}

let found: Promise<Sandbox> | undefined;

/** Rejects, with advice, if there is none. */
export function findSandbox(): Promise<Sandbox> {
  found ??= firstThatWorks();
  return found;
}
