// Lists a package's files, within limits, and follows its links without ever leaving it.
import { escapeName } from '../../api/escape.ts';
import { type FileTree, inMegabytes, MB, type TreeFile } from '../class/files.ts';
import { openZip } from '../class/zip.ts';
import { baseNameOf, folderOf, resolvePath } from '../program-files.ts';

export const PACKAGE_LIMITS = {
  zipBytes: 200 * MB,
  unpackedBytes: 1000 * MB,
  /** Folders count, and so does each file behind a link to a folder. */
  files: 10_000,
  depth: 16,
  /** All its programs together. */
  programs: 500,
  testBytes: 64 * MB,
  /** For a statement, a .ctd, and all the files of one program. */
  textBytes: 1 * MB,
  yamlBytes: 0.1 * MB,
} as const;

const MOST_LINKS_IN_A_ROW = 16;
const ZIP_ENDING = /\.(zip|kpp)$/i;
const IS_NO_PART = /(^|\/)(\.(?!timelimit$)|(__MACOSX|__pycache__|node_modules)(\/|$))/;
/** What shows where a package starts, from the surest sign to the least. */
const ROOT_SIGNS = [/^(.*\/)?problem\.yaml$/, /^(.*\/)?data\/(?:sample|secret)\//];

/** By path from the package's own folder. A file that is still a link leads nowhere in it. */
export type FilesByPath = ReadonlyMap<string, TreeFile>;

export interface Contents {
  /** Of its folder or zip. */
  readonly name: string;
  /** False for a plain folder of tests. */
  readonly isPackage: boolean;
  readonly files: FilesByPath;
}

export function isPackageName(name: string): boolean {
  return ZIP_ENDING.test(name);
}

/** The files under a folder, by their paths from it, in order. */
export function filesUnder(files: FilesByPath, folder: string): FilesByPath {
  const prefix = folder === '' ? '' : `${folder}/`;
  const inside = [...files].filter(([path]) => path.startsWith(prefix));
  return new Map(inside.map(([path, file]) => [path.slice(prefix.length), file]));
}

function depthOf(path: string): number {
  return path.split('/').length;
}

class Listing {
  readonly files = new Map<string, TreeFile>();
  #count = 0;

  count(path: string): void {
    if (++this.#count > PACKAGE_LIMITS.files) {
      throw new Error(`It holds more than ${PACKAGE_LIMITS.files} files.`);
    }
    if (depthOf(path) > PACKAGE_LIMITS.depth) {
      throw new Error(`Its folders are nested more than ${PACKAGE_LIMITS.depth} deep.`);
    }
  }

  async addAll(trees: readonly FileTree[], folder: string): Promise<void> {
    for (const tree of trees) {
      const path = resolvePath(folder, tree.name);
      if (path === undefined) {
        throw new Error(`The name ${escapeName(tree.name)} leads out of it.`);
      }
      if (IS_NO_PART.test(path)) {
        continue;
      }
      this.count(path);
      if ('list' in tree) {
        await this.addAll(await tree.list(), path);
      } else {
        this.files.set(path, tree);
      }
    }
  }
}

function brokenLink({ name, link }: TreeFile): TreeFile {
  const reason = `${escapeName(baseNameOf(name))} is a link that leads to nothing in the package.`;
  return { name, link, size: 0, read: () => Promise.reject(new Error(reason)) };
}

/** Puts in place of each link the file, or all the files, that it leads to. */
async function withoutLinks(files: FilesByPath): Promise<FilesByPath> {
  const targets = new Map<string, string>();
  for (const [path, { link }] of files) {
    if (link !== undefined) {
      targets.set(path, await link());
    }
  }

  function realPath(path: string | undefined, hops = 0): string | undefined {
    const parts = path?.split('/') ?? [];
    for (let length = 1; length <= parts.length; length++) {
      const start = parts.slice(0, length).join('/');
      const target = targets.get(start);
      if (target !== undefined) {
        const next = resolvePath(folderOf(start), [target, ...parts.slice(length)].join('/'));
        return hops < MOST_LINKS_IN_A_ROW ? realPath(next, hops + 1) : undefined;
      }
    }
    return path;
  }

  const listing = new Listing();
  function add(path: string, source: string, file: TreeFile): void {
    listing.count(path);
    const real = realPath(source);
    const target = files.get(real ?? '');
    // A link to a folder that it is in would go round for ever.
    const inside =
      target || !real || source.startsWith(`${real}/`) ? [] : [...filesUnder(files, real)];
    if (inside.length === 0) {
      listing.files.set(path, target ?? brokenLink(file));
    }
    for (const [rest, each] of inside) {
      add(`${path}/${rest}`, `${real}/${rest}`, each);
    }
  }

  for (const [path, file] of files) {
    add(path, path, file);
  }
  return new Map([...listing.files].sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Undefined if the files are no package. */
function rootOf(paths: readonly string[]): string | undefined {
  for (const sign of ROOT_SIGNS) {
    const found = paths.map((path) => sign.exec(path)).filter((match) => match !== null);
    const folders = [...new Set(found.map(([, folder = '']) => folder))];
    const least = Math.min(...folders.map(depthOf));
    const [root, ...others] = folders.filter((folder) => depthOf(folder) === least);
    if (root !== undefined && others.length > 0) {
      throw new Error(
        `It holds ${others.length + 1} problems, such as ${escapeName(root)}. Give one.`,
      );
    }
    if (root !== undefined) {
      return root.slice(0, -1);
    }
  }
  return undefined;
}

async function filesInZip(zip: TreeFile): Promise<TreeFile[]> {
  if (zip.size > PACKAGE_LIMITS.zipBytes) {
    throw new Error(`The zip is larger than ${inMegabytes(PACKAGE_LIMITS.zipBytes)}.`);
  }
  return (await openZip(zip)).filter(({ name }) => !name.endsWith('/'));
}

/** A folder or a zip that is given alone is opened. */
function topOf(trees: readonly FileTree[]): Promise<readonly FileTree[]> | readonly FileTree[] {
  const [only] = trees;
  if (only === undefined || trees.length > 1) {
    return trees;
  }
  if ('list' in only) {
    return only.list();
  }
  return isPackageName(only.name) ? filesInZip(only) : trees;
}

/** Throws if the package is refused. Of a folder, it reads no file. */
export async function contentsOf(trees: readonly FileTree[]): Promise<Contents> {
  const listing = new Listing();
  await listing.addAll(await topOf(trees), '');
  const root = rootOf([...listing.files.keys()]);
  const files = await withoutLinks(filesUnder(listing.files, root ?? ''));
  if ([...files.values()].reduce((sum, { size }) => sum + size, 0) > PACKAGE_LIMITS.unpackedBytes) {
    throw new Error(`It is larger than ${inMegabytes(PACKAGE_LIMITS.unpackedBytes)}.`);
  }

  const given = trees.length === 1 ? (trees[0]?.name ?? '') : '';
  return {
    name: baseNameOf(root || given).replace(ZIP_ENDING, ''),
    isPackage: root !== undefined,
    files,
  };
}
