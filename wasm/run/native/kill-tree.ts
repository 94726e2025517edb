import { type ChildProcess, spawnSync } from 'node:child_process';

/** A child that is started detached leads its own process group, which can be killed as a whole. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Ends a child process, and whatever it has started. */
export function killTree(child: ChildProcess | undefined): void {
  if (child?.pid === undefined) {
    return;
  }
  if (HAS_PROCESS_GROUPS) {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is gone already.
    }
  } else if (child.exitCode === null && child.signalCode === null) {
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  }
  child.kill('SIGKILL');
}
