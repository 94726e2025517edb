// The paths that a command is given, as files and folders to collect programs or a package from.
import type { Stats } from 'node:fs';
import { lstat, readdir, readFile, readlink, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { FileTree } from '../judge/class/files.ts';
import { isHeader } from '../judge/class/submissions.ts';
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

async function targetOf(link: string): Promise<string> {
  const folder = dirname(link);
  return relative(folder, resolve(folder, await readlink(link))).replaceAll(sep, '/');
}

/** A link to a folder is not followed, since it may lead round in a circle. */
async function treeInside(path: string, name: string): Promise<FileTree> {
  const own = await lstat(path);
  if (!own.isSymbolicLink()) {
    return treeOf(path, name, own);
  }
  const target = await stat(path).catch(() => undefined);
  // A contest's problems share a header in this way. An #include could reach it just as well.
  if (target?.isFile() && isHeader(name)) {
    return treeOf(path, name, target);
  }
  return { ...treeOf(path, name, target?.isFile() ? target : own), link: () => targetOf(path) };
}

async function contentsOf(folder: string): Promise<FileTree[]> {
  const contents: FileTree[] = [];
  for (const name of await readdir(folder)) {
    contents.push(await treeInside(join(folder, name), name));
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
