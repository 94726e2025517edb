// From dropped files to a package that can be stored, and back.
import CRC32 from 'crc-32';
import { languageOfFile } from '../../../../wasm/api/languages.ts';
import {
  type FileTree,
  inMegabytes,
  LIMITS,
  type TreeFile,
} from '../../../../wasm/judge/class/files.ts';
import { openZip } from '../../../../wasm/judge/class/zip.ts';
import type { PackageFile, StoredPackage } from './package-store.ts';

const HIDDEN = /(^|\/)(\.[^./]|__MACOSX)/;

export function isArchive(name: string): boolean {
  return /\.(zip|kpp)$/i.test(name);
}

/** Stops soon after the limit on the number of files, which folders count towards. */
async function filesIn(trees: readonly FileTree[]): Promise<TreeFile[]> {
  const files: TreeFile[] = [];
  const waiting = [...trees];
  for (const tree of waiting) {
    if (waiting.length > LIMITS.files) {
      throw new Error(`There are more than ${LIMITS.files} files.`);
    }
    if ('list' in tree) {
      const contents = (await tree.list()).filter(({ name }) => !HIDDEN.test(name));
      waiting.push(...contents.map((inner) => ({ ...inner, name: `${tree.name}/${inner.name}` })));
    } else {
      files.push(tree);
    }
  }
  return files;
}

/** Goes by the names alone. A class may come with tests too, but it has programs and no problem.yaml. */
export async function looksLikeProblem(trees: readonly FileTree[]): Promise<boolean> {
  try {
    const files = await filesIn(trees);
    const [first] = files;
    if (first !== undefined && files.length === 1 && /\.kpp$/i.test(first.name)) {
      return true;
    }
    const isZipped = first !== undefined && files.length === 1 && isArchive(first.name);
    const all = isZipped ? await openZip(first, { bytesLeft: Number.POSITIVE_INFINITY }) : files;
    const has = (pattern: RegExp): boolean => all.some(({ name }) => pattern.test(name));
    const hasPrograms = all.some(({ name }) => languageOfFile(name) !== undefined);
    return (
      has(/(^|\/)(problem\.yaml|data\/(sample|secret)\/.*\.in)$/) || (has(/\.in$/) && !hasPrograms)
    );
  } catch {
    return false;
  }
}

/** Reads all the files, since those on a disk may change. Throws if they are too many or too large. */
export async function readPackageFiles(trees: readonly FileTree[]): Promise<StoredPackage> {
  const [first] = trees;
  const isAlone = first !== undefined && trees.length === 1;
  const isFolder = isAlone && 'list' in first;
  const found = await filesIn(trees);
  if (found.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedBytes) {
    throw new Error(`The files hold more than ${inMegabytes(LIMITS.unpackedBytes)} in all.`);
  }

  const files: PackageFile[] = [];
  let checksum = 0;
  let size = 0;
  for (const file of found.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const name = isFolder ? file.name.slice(first.name.length + 1) : file.name;
    const bytes = await file.read();
    files.push({ name, bytes });
    checksum = CRC32.buf(bytes, CRC32.str(name, checksum));
    size += bytes.length;
  }
  const id = (checksum >>> 0).toString(36) + size.toString(36);
  return { id, name: isAlone ? first.name : 'Tests', files };
}

export function treeOfPackage({ name, files }: StoredPackage): FileTree {
  const contents = files.map(
    ({ name, bytes }): TreeFile => ({ name, size: bytes.length, read: async () => bytes }),
  );
  const [first] = contents;
  return first && contents.length === 1 && isArchive(first.name)
    ? first
    : { name, list: async () => contents };
}
