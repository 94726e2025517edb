// micromamba installs every other tool, so where it is missing it comes from its makers' release.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inCache } from './paths.ts';
import { announce, findProgram, TaskError } from './shell.ts';

const VERSION = '2.3.3-0';
export const RELEASE = `https://github.com/mamba-org/micromamba-releases/releases/download/${VERSION}`;

/** The release's name for each of Node's platforms and processors. */
const BUILDS: Readonly<Record<string, string>> = {
  'linux x64': 'linux-64',
  'linux arm64': 'linux-aarch64',
  'darwin x64': 'osx-64',
  'darwin arm64': 'osx-arm64',
};

function failure(reason: string): TaskError {
  const advice = 'Install it (https://mamba.readthedocs.io), and try again.';
  return new TaskError(`Could not get micromamba. ${reason}\n${advice}`);
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url).catch((error: Error) => {
    throw failure(`Cannot reach ${url} (${error.cause ?? error}).`);
  });
  if (!response.ok) {
    throw failure(`The server answered ${response.status} for ${url}.`);
  }
  return Buffer.from(await response.arrayBuffer());
}

async function downloadProgram(): Promise<Buffer> {
  const system = `${process.platform} ${process.arch}`;
  if (!(system in BUILDS)) {
    throw failure(`No release is known for ${system}.`);
  }

  const url = `${RELEASE}/micromamba-${BUILDS[system]}`;
  announce(`Downloading ${url}`);
  const program = await download(url);
  const checksum = await download(`${url}.sha256`);
  if (createHash('sha256').update(program).digest('hex') !== checksum.toString().trim()) {
    throw failure('The download does not match its published checksum.');
  }
  return program;
}

export async function getMicromamba(): Promise<string> {
  const path = findProgram('micromamba') ?? inCache(`micromamba-${VERSION}`, 'micromamba');
  if (!existsSync(path)) {
    const program = await downloadProgram();
    mkdirSync(dirname(path), { recursive: true });
    // A write that is cut short must not leave half a program under the final name.
    writeFileSync(`${path}.part`, program, { mode: 0o755 });
    renameSync(`${path}.part`, path);
  }
  return path;
}
