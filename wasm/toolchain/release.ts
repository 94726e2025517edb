// Downloads a tool's release from its makers, checks it and unpacks it.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { run, TaskError } from './shell.ts';

/** In the words that release files use. */
export interface Platform {
  readonly os: 'linux' | 'macos';
  readonly cpu: string;
}

export interface Release {
  /** A .tar.gz that holds one folder, a .zip that holds the main file, or the main file itself. */
  readonly url: string;
  /** The address of the makers' SHA-256 file, in sha256sum's format, if they publish one. */
  readonly checksums?: string;
  /** What to run after unpacking. Each program is one of the unpacked files. */
  readonly commands?: readonly (readonly [program: string, ...args: string[]])[];
  /** The main file's path in the tool's folder. */
  readonly file: string;
}

export function thisPlatform(): Platform {
  const cpus: Record<string, string> = { x64: 'x86_64', arm64: 'aarch64' };
  return {
    os: process.platform === 'darwin' ? 'macos' : 'linux',
    cpu: cpus[process.arch] ?? process.arch,
  };
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url).catch((error: Error) => {
    throw new TaskError(`Cannot reach ${url} (${error.cause ?? error}).`);
  });
  if (!response.ok) {
    throw new TaskError(`The server answered ${response.status} for ${url}.`);
  }
  return Buffer.from(await response.arrayBuffer());
}

function verify(name: string, content: Buffer, checksums: string): void {
  const rows = checksums.split('\n').map((line) => line.trim().split(/\s+\*?/));
  const [expected] = rows.find(([, listed]) => listed === name) ?? [];
  if (expected === undefined) {
    throw new TaskError(`The checksum file does not list ${name}.`);
  }
  if (createHash('sha256').update(content).digest('hex') !== expected) {
    throw new TaskError(`${name} does not match its published checksum.`);
  }
}

async function unpack(name: string, content: Buffer, folder: string, file: string): Promise<void> {
  if (name.endsWith('.tar.gz')) {
    const archive = join(folder, name);
    writeFileSync(archive, content);
    await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1'], { quiet: true });
    rmSync(archive);
    return;
  }

  // A new Ubuntu has no unzip command.
  const mainFile = name.endsWith('.zip') ? unzipSync(content)[file] : content;
  if (mainFile === undefined) {
    throw new TaskError(`${name} does not hold ${file}.`);
  }
  const path = join(folder, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, mainFile, { mode: 0o755 });
}

export async function downloadRelease(release: Release, folder: string): Promise<void> {
  const name = basename(release.url);
  const content = await download(release.url);
  if (release.checksums !== undefined) {
    const checksums = await download(release.checksums);
    verify(name, content, checksums.toString());
  }

  mkdirSync(folder, { recursive: true });
  await unpack(name, content, folder, release.file);
  for (const [program, ...args] of release.commands ?? []) {
    await run(join(folder, program), args);
  }
}
