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

const MAX_COPIED_FILE_BYTES = 4 * 1024 * 1024;
const MAX_COPIED_BYTES = 64 * 1024 * 1024;

export class Mirror {
  readonly path: string;
  /** When each file was last changed, before the program first ran. */
  readonly #firstTimes: ReadonlyMap<string, number>;
  readonly #lacking = new Set(['..']);
  #copiedBytes = 0;

  constructor(path: string, except: readonly string[]) {
    this.path = path;
    mkdirSync(path);
    for (const name of readdirSync('.').filter((each) => !except.includes(each))) {
      try {
        this.#add(name);
      } catch {
        // It is unreadable, or links are not allowed here. `locate` still lets a command name it.
        this.#lacking.add(name);
      }
    }
    this.#firstTimes = this.#times();
  }

  /** A word of the command, as a whole path if it names a file that the mirror lacks. */
  locate(word: string): string {
    const [first = ''] = normalize(word).split(sep);
    return this.#lacking.has(first) && existsSync(word) ? resolve(word) : word;
  }

  /** The names of the files that have been made or changed. */
  written(): string[] {
    return [...this.#times()]
      .filter(([name, time]) => this.#firstTimes.get(name) !== time)
      .map(([name]) => name);
  }

  /** Folders and large files would take too long to copy, so they are linked. */
  #add(name: string): void {
    const stats = statSync(name);
    const room = Math.min(MAX_COPIED_FILE_BYTES, MAX_COPIED_BYTES - this.#copiedBytes);
    if (stats.isFile() && stats.size <= room) {
      cpSync(name, join(this.path, name), { dereference: true, preserveTimestamps: true });
      this.#copiedBytes += stats.size;
    } else {
      // Windows lets anyone make a junction. Other systems ignore the type.
      symlinkSync(resolve(name), join(this.path, name), stats.isDirectory() ? 'junction' : 'file');
    }
  }

  #times(): Map<string, number> {
    const files = readdirSync(this.path, { withFileTypes: true }).filter((each) => each.isFile());
    return new Map(files.map(({ name }) => [name, lstatSync(join(this.path, name)).mtimeMs]));
  }
}
