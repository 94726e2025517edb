// Lists all that a class's files, folders and archives hold. Of the files, it reads only archives.
import { messageOf } from '../../api/basics.ts';
import { escapeName } from '../../api/escape.ts';
import { languageOfFile } from '../../api/languages.ts';
import {
  type FileTree,
  inMegabytes,
  isArchive,
  isZip,
  LIMITS,
  type TreeFile,
  UnpackLimit,
} from './files.ts';
import { isHeader } from './submissions.ts';
import { openTar } from './tar.ts';
import { openZip } from './zip.ts';

/** Its name is its path from what was given. A folder's or an opened archive's ends in "/". */
export type Listed = { readonly name: string } & (
  | { readonly kind: 'file'; readonly file: TreeFile }
  | { readonly kind: 'unreadable'; readonly reason: string }
  | { readonly kind: 'folder' | 'made by a tool' }
);

/** A class's zip, a student's zip inside it, and one more. */
const MOST_ARCHIVES_DEEP = 3;
/** These hold sources too, but none that a student wrote. */
const MADE_BY_A_TOOL =
  /^(\.[^.].*|__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles)$/;

/** "2.c" comes before "10.c". */
export const { compare: compareNames } = new Intl.Collator('en', { numeric: true });

/** Where something was found. */
interface FoundIn {
  /** What goes in front of its name. */
  readonly prefix: string;
  readonly archivesDeep: number;
  readonly limit?: UnpackLimit;
}

export function inOrder<Item extends { readonly name: string }>(items: Iterable<Item>): Item[] {
  return [...items].sort((one, other) => compareNames(one.name, other.name));
}

/** "a/.git/x.py" gives "a/.git". */
function toolPartOf(name: string): string | undefined {
  const parts = name.split('/');
  const index = parts.findIndex((part) => MADE_BY_A_TOOL.test(part));
  return index < 0 ? undefined : parts.slice(0, index + 1).join('/');
}

function countsAsFile(tree: FileTree): boolean {
  const { name } = tree;
  return 'list' in tree || isArchive(name) || isHeader(name) || languageOfFile(name) !== undefined;
}

/** Only what is read counts against the limit, so nobody's video costs another student a grade. */
function withinLimit(file: TreeFile, limit: UnpackLimit): TreeFile {
  const read = async (): Promise<Uint8Array> => {
    limit.spend(file.size);
    return file.read();
  };
  return { ...file, read };
}

class Listing {
  readonly listed: Listed[] = [];
  readonly #toolParts = new Set<string>();
  #count = 0;

  get hasTooManyFiles(): boolean {
    return this.#count > LIMITS.files;
  }

  /** A folder or archive that is given alone is left out of the names, since all would share it. */
  async add(tree: FileTree, place: FoundIn, isAlone = false): Promise<void> {
    const name = place.prefix + escapeName(tree.name);
    const inside = { ...place, prefix: isAlone ? '' : `${name}/` };
    try {
      if ('list' in tree) {
        await this.#addAll(await tree.list(), inside);
      } else if (isArchive(name)) {
        await this.#addArchive(tree, inside);
      } else if (name.endsWith('/')) {
        this.listed.push({ kind: 'folder', name });
      } else {
        this.listed.push({ kind: 'file', name, file: tree });
      }
    } catch (error) {
      this.listed.push({ kind: 'unreadable', name, reason: messageOf(error) });
    }
  }

  async #addAll(contents: readonly FileTree[], place: FoundIn): Promise<void> {
    this.listed.push({ kind: 'folder', name: place.prefix });
    for (const tree of inOrder(contents)) {
      const toolPart = toolPartOf(tree.name);
      if (toolPart !== undefined) {
        this.#addToolPart(place.prefix + escapeName(toolPart));
        continue;
      }

      this.#count += countsAsFile(tree) ? 1 : 0;
      if (this.hasTooManyFiles) {
        return;
      }
      await this.add(tree, place);
    }
  }

  #addToolPart(name: string): void {
    if (!this.#toolParts.has(name)) {
      this.#toolParts.add(name);
      this.listed.push({ kind: 'made by a tool', name });
    }
  }

  async #addArchive(archive: TreeFile, place: FoundIn): Promise<void> {
    const noun = isZip(archive.name) ? 'zip' : 'archive';
    if (place.archivesDeep === MOST_ARCHIVES_DEEP) {
      throw new Error(`The ${noun} is inside ${MOST_ARCHIVES_DEEP} others.`);
    }
    if (archive.size > LIMITS.zipBytes) {
      throw new Error(`The ${noun} is larger than ${inMegabytes(LIMITS.zipBytes)}.`);
    }

    const limit = place.limit ?? new UnpackLimit();
    const files = isZip(archive.name)
      ? (await openZip(archive)).map((file) => withinLimit(file, limit))
      : await openTar(archive, limit);
    await this.#addAll(files, { ...place, archivesDeep: place.archivesDeep + 1, limit });
  }
}

/** Undefined if there are too many files. */
export async function listAll(trees: readonly FileTree[]): Promise<Listed[] | undefined> {
  const listing = new Listing();
  for (const tree of trees) {
    await listing.add(tree, { prefix: '', archivesDeep: 0 }, trees.length === 1);
  }
  return listing.hasTooManyFiles ? undefined : listing.listed;
}
