// The folder that a program runs in. It holds copies of the user's files and never links to them,
// so nothing that the program writes there can change the user's own.
import { constants, cpSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, normalize, resolve, sep } from 'node:path';

/** For one file, or one folder with all that it holds. */
const MAX_ITEM_BYTES = 64 * 1024 * 1024;
const MAX_COPIED_BYTES = 256 * 1024 * 1024;
/** Many small files are slow to copy too, so each entry of a folder counts as at least this. */
const MIN_ENTRY_BYTES = 16 * 1024;

/** Tools write to folders such as .git and __pycache__, but a program's answers do not go there. */
const TOOL_FOLDER = /^(\.|__)/;

interface Listing {
  readonly folders: string[];
  readonly files: string[];
  bytes: number;
}

/** All that a copy of `name` needs, or undefined if it is too large or cannot be copied whole. */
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

function topOf(path: string): string {
  return normalize(path).split(sep)[0] ?? '';
}

export class Mirror {
  /** What the current folder has, but is too large to copy or cannot be read. */
  readonly leftOut: string[] = [];
  /** When each file was last changed, before the program first ran. */
  #firstTimes = new Map<string, number>();
  #copiedBytes = 0;

  /** It starts empty. */
  constructor(readonly path: string) {
    mkdirSync(path);
  }

  /** Copies the current folder. Gives `command` as it must be written in the copy. */
  fillFor([program = '', ...args]: readonly string[]): string[] {
    // Files come first, so that folders do not use up the limit.
    const entries = readdirSync('.', { withFileTypes: true }).sort(
      (one, other) => Number(one.isDirectory()) - Number(other.isDirectory()),
    );
    for (const { name } of entries) {
      if (!this.#copy(name, Math.min(MAX_ITEM_BYTES, MAX_COPIED_BYTES - this.#copiedBytes))) {
        this.leftOut.push(name);
      }
    }

    const isLeftOut = (word: string): boolean =>
      !isAbsolute(word) && this.leftOut.includes(topOf(word)) && existsSync(word);
    for (const word of args.filter(isLeftOut)) {
      this.#copy(word, statSync(word).isFile() ? Infinity : MAX_ITEM_BYTES);
    }
    this.#firstTimes = new Map(this.#times());

    const located = (word: string): string =>
      topOf(word) === '..' && existsSync(word) ? resolve(word) : word;
    // A program such as venv/bin/python needs its neighbours, so it is started where it lies.
    const isPath = program.includes(sep) || program.includes('/');
    return [
      isPath && isLeftOut(program) ? resolve(program) : located(program),
      ...args.map(located),
    ];
  }

  /** The names of the files that have been made or changed. */
  written(): string[] {
    return this.#times()
      .filter(([name, time]) => this.#firstTimes.get(name) !== time)
      .map(([name]) => name);
  }

  #copy(name: string, mostBytes: number): boolean {
    const listing = listWithin(mostBytes, name);
    if (listing === undefined) {
      return false;
    }

    this.#copiedBytes += listing.bytes;
    const options = {
      dereference: true,
      preserveTimestamps: true,
      mode: constants.COPYFILE_FICLONE,
    };
    try {
      for (const folder of listing.folders) {
        mkdirSync(join(this.path, folder), { recursive: true });
      }
      for (const file of listing.files) {
        cpSync(file, join(this.path, file), options);
      }
      return true;
    } catch {
      return false;
    }
  }

  #times(folder = ''): [string, number][] {
    return readdirSync(join(this.path, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = join(folder, entry.name);
      if (entry.isDirectory() && !TOOL_FOLDER.test(entry.name)) {
        return this.#times(name);
      }
      return entry.isFile() ? [[name, statSync(join(this.path, name)).mtimeMs]] : [];
    });
  }
}
