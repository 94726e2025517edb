// A stand-in for a new machine: an empty cache, almost nothing on PATH, and a local server.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findProgram } from '../../wasm/toolchain/shell.ts';

const BASIC_PROGRAMS = ['mkdir', 'touch'];

export function writeScript(path: string, body: string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

export function newMachine() {
  const home = mkdtempSync(join(tmpdir(), 'jumpboard-machine-'));
  const bin = join(home, 'bin');
  const cache = join(home, 'cache');
  mkdirSync(bin);
  for (const name of BASIC_PROGRAMS) {
    symlinkSync(findProgram(name) ?? name, join(bin, name));
  }

  vi.stubEnv('PATH', bin);
  vi.stubEnv('JUMPBOARD_CACHE', cache);
  vi.stubEnv('JUMPBOARD_BROWSER', undefined);
  vi.stubEnv('EMSDK', undefined);
  const announced: string[] = [];
  vi.spyOn(console, 'error').mockImplementation((line: string) => announced.push(line));

  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
    rmSync(home, { recursive: true });
  });

  // No test may reach the real hosts.
  vi.stubGlobal('fetch', () => Promise.reject(new Error('offline')));
  const addProgram = (name: string, body: string): string => writeScript(join(bin, name), body);
  return { home, cache, announced, addProgram };
}

const realFetch = fetch;

/**
 * Sends every download to a local server that has these files, by their real addresses. Like
 * GitHub, it first answers with a redirect. Gives the addresses that were asked for, as they come.
 */
export async function serveReleases(files: Record<string, string | undefined>): Promise<string[]> {
  const server = createServer((request, response) => {
    const [, step, address = ''] = (request.url ?? '').split('/');
    const file = files[decodeURIComponent(address)];
    if (step === 'release') {
      response.writeHead(302, { location: `/storage/${address}` }).end();
    } else {
      response.writeHead(file === undefined ? 404 : 200).end(file);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const { port } = server.address() as AddressInfo;
  const requested: string[] = [];
  vi.stubGlobal('fetch', (address: string) => {
    requested.push(address);
    return realFetch(`http://127.0.0.1:${port}/release/${encodeURIComponent(address)}`);
  });
  return requested;
}
