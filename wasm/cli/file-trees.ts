// The paths that `grade` is given, as files and folders to collect programs from.
import type { Stats } from 'node:fs';
import { lstat, readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { FileTree } from '../judge/class/files.ts';
import { reasonOf } from '../run/native/files.ts';
import { CommandError } from './exit.ts';

function unreadable(error: unknown): never {
  throw new Error(`It cannot be read: ${reasonOf(error)}.`);
}

function treeOf(path: string, name: string, stats: Stats): FileTree {
  if (stats.isDirectory()) {
    return { name, list: () => contentsOf(path).catch(unreadable) };
  }
  // Reading a pipe or a device might never end.
  const read = stats.isFile()
    ? () => readFile(path).catch(unreadable)
    : () => Promise.reject(new Error('It is not an ordinary file.'));
  return { name, size: stats.size, read };
}

/** A link to a folder is not followed, since it may lead round in a circle. */
async function statsInside(path: string): Promise<Stats> {
  const target = await stat(path).catch(() => undefined);
  return target?.isFile() ? target : lstat(path);
}

async function contentsOf(folder: string): Promise<FileTree[]> {
  const contents: FileTree[] = [];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    contents.push(treeOf(path, name, await statsInside(path)));
  }
  return contents;
}

/** A path that does not exist is the user's slip, and not a student's. */
export async function treeAt(path: string): Promise<FileTree> {
  const stats = await stat(path).catch((error: unknown) => {
    throw new CommandError(`${path}: cannot read it: ${reasonOf(error)}`);
  });
  const name = path.replaceAll(sep, '/').replace(/\/+$/, '');
  return treeOf(path, name, stats);
}
