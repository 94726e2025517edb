// What a process and its descendants use, as /proc tells it.
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import type { Usage } from './sandbox.ts';

const BLOCK_BYTES = 512;

/** A process may end, or close a file, while it is looked at. */
function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function textOf(pid: string, file: string): string | undefined {
  return unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
}

function namesIn(pid: string, folder: string): string[] {
  return unlessGone(() => readdirSync(`/proc/${pid}/${folder}`)) ?? [];
}

function withDescendants(pid: string): string[] {
  const children = namesIn(pid, 'task').flatMap(
    (task) => textOf(pid, `task/${task}/children`)?.match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap(withDescendants)];
}

/** Adds up the lines such as "Pss: 12 kB". */
function bytesIn(reports: readonly (string | undefined)[], field: string): number {
  const lines = reports.join('').matchAll(new RegExp(`^(?:${field}):\\s*(\\d+)`, 'gm'));
  return [...lines].reduce((sum, [, kilobytes]) => sum + 1024 * Number(kilobytes), 0);
}

/** These files are in memory, but on no disk that has a size. */
function bytesInMemfds(pids: readonly string[]): number {
  const paths = pids.flatMap((pid) => namesIn(pid, 'fd').map((fd) => `/proc/${pid}/fd/${fd}`));
  const files = paths
    .filter((path) => unlessGone(() => readlinkSync(path))?.startsWith('/memfd:'))
    .flatMap((path) => unlessGone(() => statSync(path)) ?? []);
  const sizes = new Map(files.map(({ ino, blocks }) => [ino, blocks * BLOCK_BYTES]));
  return [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
}

export function usageOf(pid: number, mostBytes: number): Usage {
  const pids = withDescendants(String(pid));
  const statuses = pids.map((each) => textOf(each, 'status'));
  const inMemfds = bytesInMemfds(pids);
  const atMost = bytesIn(statuses, 'VmRSS') + inMemfds;
  if (atMost <= mostBytes) {
    return { bytes: atMost, processes: pids.length };
  }

  // PSS divides a page among those that share it, but the kernel must visit every page to tell it.
  const reports = pids.map((each) => textOf(each, 'smaps_rollup') ?? textOf(each, 'status'));
  // A memfd that is mapped is in the PSS already.
  const unmapped = Math.max(0, inMemfds - bytesIn(reports, 'Pss_Shmem'));
  return { bytes: bytesIn(reports, 'Pss|VmRSS') + unmapped, processes: pids.length };
}
