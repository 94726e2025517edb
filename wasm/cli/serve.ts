import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { reasonOf } from '../run/native/files.ts';
import { wholeNumber } from './arguments.ts';
import { usageError } from './exit.ts';
import { print } from './terminal.ts';

const HOST = '127.0.0.1';
// Autosaved work belongs to an address, so the port should be the same from day to day.
const DEFAULT_PORT = 4747;
export const DEFAULT_ADDRESS = `http://${HOST}:${DEFAULT_PORT}/`;

const site = fileURLToPath(new URL('../../site/', import.meta.url));

async function listen(port: number): Promise<string> {
  // "dev" looks files up on each request, so a new build shows without a restart.
  const sendFile = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv misreads some ranges and throws on others. HTTP lets a server send the whole file instead.
    delete request.headers.range;
    sendFile(request, response);
  });
  await once(server.listen(port, HOST), 'listening');
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

async function serve({ port }: { port?: number }): Promise<void> {
  if (!existsSync(site)) {
    throw usageError('the site has not been built. Run: npm run build');
  }
  try {
    const listening =
      port === undefined ? listen(DEFAULT_PORT).catch(() => listen(0)) : listen(port);
    print(`Jumpboard is at ${await listening}`);
  } catch (error) {
    throw usageError(`cannot serve on port ${port}: ${reasonOf(error)}`);
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the site on this computer and print its address')
    .option(
      '--port <N>',
      `0 for any free one (default: ${DEFAULT_PORT}, if free)`,
      wholeNumber(0, 65535),
    )
    .action(serve);
}
