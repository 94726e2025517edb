// Finds the programs among a class's files, folders and zips. Nothing is left out without a word.
import { failure } from '../../api/basics.ts';
import { toText } from '../../api/bytes.ts';
import { escapeName } from '../../api/escape.ts';
import { endingOf, languageOfFile } from '../../api/languages.ts';
import type { Decoded, Result } from '../../api/types.ts';
import type { SourceCode } from '../runner.ts';
import { type FileTree, inMegabytes, isZip, LIMITS, type TreeFile } from './files.ts';
import { openZip, type UnpackLimit } from './zip.ts';

export interface SourceFile extends SourceCode {
  readonly name: string;
}

export interface RejectedFile {
  readonly name: string;
  readonly reason: string;
}

/** A source that cannot be read is probably someone's work, so it gets a row all the same. */
export type Submission = SourceFile | RejectedFile;

export interface Collection {
  /** In the order of their names, which all differ. */
  readonly submissions: readonly Submission[];
  readonly skipped: readonly RejectedFile[];
}

/** The engine's `decode`, which may be in another thread. */
export type Decode = (input: Uint8Array) => Result<Decoded> | Promise<Result<Decoded>>;

/** A class's zip, a student's zip inside it, and one more. */
const MOST_ZIPS_DEEP = 3;
const HEADER_ENDINGS = ['.h', '.hh', '.hpp', '.hxx', '.inc'];
/** These hold sources too, but none that a student wrote. */
const MADE_BY_A_TOOL = /^(\.[^.].*|__MACOSX|__pycache__|node_modules|venv|CMakeFiles)$/;

/** Where something was found. */
interface FoundIn {
  /** What goes in front of its name. */
  readonly prefix: string;
  readonly zipsDeep: number;
  readonly limit?: UnpackLimit;
}

export function isHeader(name: string): boolean {
  return HEADER_ENDINGS.includes(endingOf(name));
}

/** "a/.git/x.py" gives "a/.git". */
function toolPartOf(name: string): string | undefined {
  const parts = name.split('/');
  const index = parts.findIndex((part) => MADE_BY_A_TOOL.test(part));
  return index < 0 ? undefined : parts.slice(0, index + 1).join('/');
}

/** "2.c" comes before "10.c". */
function inOrder<Item extends { readonly name: string }>(items: Iterable<Item>): Item[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...items].sort((one, other) => compare(one.name, other.name));
}

class Collector {
  readonly submissions = new Map<string, Submission>();
  readonly skipped = new Map<string, RejectedFile>();
  #seen = 0;

  constructor(private readonly decode: Decode) {}

  get hasTooManyFiles(): boolean {
    return this.#seen > LIMITS.files;
  }

  /** A folder or zip that is given alone is left out of the names, since all would share it. */
  async add(tree: FileTree, place: FoundIn, isAlone = false): Promise<void> {
    const name = place.prefix + escapeName(tree.name);
    const inside = { ...place, prefix: isAlone ? '' : `${name}/` };
    try {
      if ('list' in tree) {
        await this.#addAll(await tree.list(), inside);
      } else if (isZip(name)) {
        await this.#addZip(tree, inside);
      } else {
        await this.#addFile(tree, name);
      }
    } catch (error) {
      this.#keep({ name, reason: error instanceof Error ? error.message : String(error) });
    }
  }

  async #addAll(contents: readonly FileTree[], place: FoundIn): Promise<void> {
    for (const tree of inOrder(contents)) {
      const toolPart = toolPartOf(tree.name);
      if (toolPart !== undefined) {
        this.#skip(place.prefix + escapeName(toolPart), 'hidden, or made by a tool');
        continue;
      }

      this.#seen += 1;
      if (this.hasTooManyFiles) {
        return;
      }
      await this.add(tree, place);
    }
  }

  async #addZip(zip: TreeFile, place: FoundIn): Promise<void> {
    if (place.zipsDeep === MOST_ZIPS_DEEP) {
      throw new Error(`The zip is inside ${MOST_ZIPS_DEEP} others.`);
    }
    const limit = place.limit ?? { bytesLeft: LIMITS.unpackedBytes };
    const files = await openZip(zip, limit);
    await this.#addAll(files, { ...place, zipsDeep: place.zipsDeep + 1, limit });
  }

  async #addFile(file: TreeFile, name: string): Promise<void> {
    const language = languageOfFile(name);
    if (language === undefined) {
      const reason = isHeader(name)
        ? 'a header, but a program must be one file'
        : 'not named as C, C++, Python, JavaScript or Java';
      this.#skip(name, reason);
      return;
    }
    if (file.size > LIMITS.sourceBytes) {
      throw new Error(`The file is larger than ${inMegabytes(LIMITS.sourceBytes)}.`);
    }

    const decoded = await this.decode(await file.read());
    if (!decoded.ok) {
      throw new Error(decoded.error.message);
    }
    this.#keep({ name, language, source: toText(decoded.text).replace(/^\ufeff/, '') });
  }

  /** A second "main.c" becomes "main (2).c". */
  #keep(submission: Submission): void {
    let name = submission.name;
    for (let copy = 2; this.submissions.has(name); copy++) {
      name = submission.name.replace(/(\.[\w+]+)?$/, ` (${copy})$1`);
    }
    this.submissions.set(name, { ...submission, name });
  }

  #skip(name: string, reason: string): void {
    this.skipped.set(name, { name, reason });
  }
}

export function isReadable(submission: Submission): submission is SourceFile {
  return 'source' in submission;
}

function whyNothing({ submissions, skipped }: Collection): string {
  const [unreadable] = submissions;
  if (unreadable !== undefined && !isReadable(unreadable)) {
    return `${unreadable.name}: ${unreadable.reason}`;
  }
  const [example] = skipped;
  const seen = example === undefined ? '' : ` Skipped: ${skipped.length}, such as ${example.name}.`;
  return `No C, C++, Python, JavaScript or Java file was found.${seen}`;
}

/** Fails if there is nothing to grade, or too much. A file that cannot be read spoils no other. */
export async function collect(
  trees: readonly FileTree[],
  decode: Decode,
): Promise<Result<Collection>> {
  const collector = new Collector(decode);
  for (const tree of trees) {
    await collector.add(tree, { prefix: '', zipsDeep: 0 }, trees.length === 1);
  }
  if (collector.hasTooManyFiles) {
    return failure(`There are more than ${LIMITS.files} files. Give fewer at a time.`);
  }

  const collection = {
    submissions: inOrder(collector.submissions.values()),
    skipped: inOrder(collector.skipped.values()),
  };
  return collection.submissions.some(isReadable)
    ? { ok: true, ...collection }
    : failure(whyNothing(collection));
}
