// From dropped files to a package that can be stored, and back.
import CRC32 from 'crc-32';
import { languageOfFile } from '../../../../wasm/api/languages.ts';
import { type FileTree, inMegabytes, type TreeFile } from '../../../../wasm/judge/class/files.ts';
import {
  contentsOf,
  type FilesByPath,
  isPackageName,
  PACKAGE_LIMITS,
} from '../../../../wasm/judge/package/contents.ts';
import type { PackageFile, StoredPackage } from './package-store.ts';

/** The page holds a package in memory: a zip as it is, and a folder file by file. */
const MOST_BYTES = PACKAGE_LIMITS.zipBytes;

function loneZip(trees: readonly FileTree[]): TreeFile | undefined {
  const [only] = trees;
  return trees.length === 1 && only && 'read' in only && isPackageName(only.name)
    ? only
    : undefined;
}

/**
 * Goes by the names alone. A class may come with tests too, but it has programs and no problem.yaml.
 * Gives nothing if the files cannot be listed as one problem's.
 */
export async function looksLikeProblem(trees: readonly FileTree[]): Promise<boolean | undefined> {
  try {
    const { isPackage, files } = await contentsOf(trees);
    const paths = [...files.keys()];
    const hasTests = paths.some((path) => path.endsWith('.in'));
    return isPackage || (hasTests && !paths.some((path) => languageOfFile(path)));
  } catch {
    return undefined;
  }
}

/** Reads all the files, since those on a disk may change. Throws if they are past a limit. */
export async function readPackageFiles(trees: readonly FileTree[]): Promise<StoredPackage> {
  const zip = loneZip(trees);
  const { name, files: found }: { name: string; files: FilesByPath } = zip
    ? { name: zip.name, files: new Map([[zip.name, zip]]) }
    : await contentsOf(trees);

  const size = [...found.values()].reduce((sum, file) => sum + file.size, 0);
  if (size > MOST_BYTES) {
    throw new Error(`It is larger than ${inMegabytes(MOST_BYTES)}, the most that the page takes.`);
  }

  const files: PackageFile[] = [];
  let checksum = 0;
  for (const [path, file] of found) {
    const bytes = await file.read();
    files.push({ name: path, bytes });
    checksum = CRC32.buf(bytes, CRC32.str(path, checksum));
  }
  return { id: (checksum >>> 0).toString(36) + size.toString(36), name: name || 'Tests', files };
}

export function treeOfPackage({ name, files }: StoredPackage): FileTree {
  const contents = files.map(
    ({ name, bytes }): TreeFile => ({ name, size: bytes.length, read: async () => bytes }),
  );
  return loneZip(contents) ?? { name, list: async () => contents };
}
