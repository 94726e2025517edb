// A stand-in for the current folder. The program finds its own files there, and what it writes
// stays out of the user's.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join, normalize, resolve, sep } from 'node:path';

/** For one file, or one folder with all that it holds. */
const MAX_ITEM_BYTES = 4 * 1024 * 1024;
const MAX_COPIED_BYTES = 64 * 1024 * 1024;
/** Many small files are slow to copy too, so each entry of a folder counts as at least this. */
const MIN_ENTRY_BYTES = 16 * 1024;

/** Tools write to folders such as .git and __pycache__, but a program's answers do not go there. */
const TOOL_FOLDER = /^(\.|__)/;

interface Listing {
  readonly folders: string[];
  readonly files: string[];
  bytes: number;
}

/** All that a copy of `name` needs, or undefined if it is over `mostBytes` or cannot be copied whole. */
function listWithin(mostBytes: number, name: string): Listing | undefined {
  const listing: Listing = { folders: [], files: [], bytes: 0 };

  const fits = (path: string, leastBytes: number): boolean => {
    const stats = statSync(path);
    listing.bytes += Math.max(stats.size, leastBytes);
    if (listing.bytes > mostBytes) {
      return false;
    }
    if (stats.isDirectory()) {
      listing.folders.push(path);
      return readdirSync(path).every((entry) => fits(join(path, entry), MIN_ENTRY_BYTES));
    }
    listing.files.push(path);
    return stats.isFile();
  };

  try {
    return fits(name, 0) ? listing : undefined;
  } catch {
    return undefined;
  }
}

export class Mirror {
  readonly path: string;
  /** When each file was last changed, before the program first ran. */
  readonly #firstTimes: ReadonlyMap<string, number>;
  readonly #lacking = new Set(['..']);
  #copiedBytes = 0;

  constructor(path: string, except: readonly string[]) {
    this.path = path;
    mkdirSync(path);
    // Files come first, so that folders do not use up the limit.
    const entries = readdirSync('.', { withFileTypes: true })
      .filter(({ name }) => !except.includes(name))
      .sort((one, other) => Number(one.isDirectory()) - Number(other.isDirectory()));
    for (const { name } of entries) {
      try {
        this.#add(name);
      } catch {
        // It is unreadable, or links are not allowed here. `locate` still lets a command name it.
        this.#lacking.add(name);
      }
    }
    this.#firstTimes = new Map(this.#times());
  }

  /** A word of the command, as a whole path if it names a file that the mirror lacks. */
  locate(word: string): string {
    const [first = ''] = normalize(word).split(sep);
    return this.#lacking.has(first) && existsSync(word) ? resolve(word) : word;
  }

  /** The names of the files that have been made or changed. */
  written(): string[] {
    return this.#times()
      .filter(([name, time]) => this.#firstTimes.get(name) !== time)
      .map(([name]) => name);
  }

  /** Large files and folders would take too long to copy, so they are linked. */
  #add(name: string): void {
    const mostBytes = Math.min(MAX_ITEM_BYTES, MAX_COPIED_BYTES - this.#copiedBytes);
    const listing = listWithin(mostBytes, name);
    if (listing === undefined) {
      // Windows lets anyone make a junction. Other systems ignore the type.
      const type = statSync(name).isDirectory() ? 'junction' : 'file';
      symlinkSync(resolve(name), join(this.path, name), type);
      return;
    }

    this.#copiedBytes += listing.bytes;
    for (const folder of listing.folders) {
      mkdirSync(join(this.path, folder));
    }
    for (const file of listing.files) {
      cpSync(file, join(this.path, file), { dereference: true, preserveTimestamps: true });
    }
  }

  #times(folder = ''): [string, number][] {
    return readdirSync(join(this.path, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = join(folder, entry.name);
      if (entry.isDirectory() && !TOOL_FOLDER.test(entry.name)) {
        return this.#times(name);
      }
      return entry.isFile() ? [[name, lstatSync(join(this.path, name)).mtimeMs]] : [];
    });
  }
}
