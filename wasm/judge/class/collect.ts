// Finds the programs among a class's files, folders and archives. Nothing is left out without a word.
import { failure, messageOf } from '../../api/basics.ts';
import { languageOfFile } from '../../api/languages.ts';
import type { Result } from '../../api/types.ts';
import { baseNameOf, resolvePath } from '../program-files.ts';
import { type FileTree, LIMITS } from './files.ts';
import { type HandIn, type OwnFile, sortByOwner } from './hand-ins.ts';
import { inOrder, type Listed, listAll } from './listing.ts';
import type { Part } from './parts.ts';
import { programsAmong } from './programs.ts';
import { mayHoldProgram, SourceReader, withoutTxt } from './sources.ts';
import {
  type Collection,
  contentOf,
  type Decode,
  type Detect,
  freeName,
  isHeader,
  isReadable,
  type RejectedFile,
  type Submission,
} from './submissions.ts';

const LANGUAGES = 'C, C++, Python, JavaScript or Java';
const MADE_BY_A_TOOL = 'hidden, or made by a tool';
/** Names that a person might choose too, so they count only within one student's work. */
const BUILD_FOLDER = /(?<=^|\/)(Debug|Release|x64|x86|ipch|cmake-build-[^/]*|env)\//;
const MOST_EXAMPLES = 3;

type ListedFile = Listed & { readonly kind: 'file' };

function isPart({ kind, name }: Listed): boolean {
  const trueName = withoutTxt(name);
  return kind === 'file' && (languageOfFile(trueName) !== undefined || isHeader(trueName));
}

function isOnlineText({ role, name }: OwnFile): boolean {
  return role === 'online text' && name.endsWith('.html');
}

function whyNoProgram(files: readonly OwnFile[]): string {
  const names = files
    .filter(({ kind }) => kind !== 'folder')
    .map((file) => (isOnlineText(file) ? 'online text' : baseNameOf(file.path || file.name)));
  if (names.length === 0) {
    return 'No file was handed in.';
  }
  const more = names.length > MOST_EXAMPLES ? ` and ${names.length - MOST_EXAMPLES} more` : '';
  const examples = names.slice(0, MOST_EXAMPLES).join(', ');
  return `Handed in: ${examples}${more}. No program in ${LANGUAGES} was found there.`;
}

class Collector {
  readonly submissions = new Map<string, Submission>();
  readonly skipped = new Map<string, RejectedFile>();

  constructor(private readonly reader: SourceReader) {}

  /** Nothing shows which loose files belong together, so each is a program. */
  async addLoose(listed: Listed): Promise<void> {
    const { name } = listed;
    const language = languageOfFile(withoutTxt(name));
    if (listed.kind === 'unreadable') {
      this.#keep({ name, reason: listed.reason });
    } else if (listed.kind === 'file' && language !== undefined) {
      const { text, reason } = await this.#partOf(listed, name);
      this.#keep(reason === undefined ? { name, language, source: text } : { name, reason });
    } else if (listed.kind === 'file' && mayHoldProgram(name, '')) {
      const [guessed] = await this.#guess(listed);
      if (guessed !== undefined && isReadable(guessed)) {
        this.#keep(guessed);
      } else if (guessed !== undefined) {
        // It need not be anybody's work, so it gets no row.
        this.skip(guessed);
      }
    } else {
      this.#pass(listed);
    }
  }

  async addHandIn({ name, student, files }: HandIn): Promise<void> {
    const found = await this.#programsIn(this.#withoutBuilds(files), name);
    if (found.length === 0 && student !== undefined) {
      this.#keep({ name, student, reason: whyNoProgram(files) });
    }

    const originals = new Map<string, string>();
    for (const submission of found) {
      const content = contentOf(submission);
      const original = originals.get(content);
      if (original === undefined) {
        originals.set(content, submission.name);
        this.#keep({ ...submission, student });
      } else {
        this.skip({ name: submission.name, reason: `the same as ${original}` });
      }
    }
  }

  skip({ name, reason }: RejectedFile): void {
    this.skipped.set(name, { name, reason });
  }

  /** A build folder stays if all the sources are in such folders. */
  #withoutBuilds(files: readonly OwnFile[]): readonly OwnFile[] {
    const written = files.filter(({ path }) => !BUILD_FOLDER.test(path));
    if (!written.some(isPart)) {
      return files;
    }
    for (const { name, path } of files) {
      const found = BUILD_FOLDER.exec(path);
      if (found !== null) {
        const end = name.lastIndexOf(path.slice(found.index)) + found[0].length - 1;
        this.skip({ name: name.slice(0, end), reason: MADE_BY_A_TOOL });
      }
    }
    return written;
  }

  async #programsIn(files: readonly OwnFile[], name: string): Promise<Submission[]> {
    const parts: Part[] = [];
    const others: Submission[] = [];
    const plainTexts: ListedFile[] = [];
    for (const each of files) {
      if (each.kind === 'unreadable') {
        others.push({ name: each.name, reason: each.reason });
      } else if (each.kind !== 'file') {
        this.#pass(each);
      } else if (isPart(each)) {
        parts.push(await this.#partOf(each, each.path));
      } else if (isOnlineText(each) || mayHoldProgram(each.path, '')) {
        others.push(...(await this.#guess(each, isOnlineText(each))));
      } else if (mayHoldProgram(each.path, '.txt')) {
        plainTexts.push(each);
      } else {
        this.#pass(each);
      }
    }

    const { submissions, skipped } = programsAmong(parts, name);
    for (const each of skipped) {
      this.skip(each);
    }

    // Beside a program, a text with code in it is a note on that program.
    const found = [...submissions, ...others];
    const hasProgram = found.length > 0;
    for (const text of plainTexts) {
      if (hasProgram) {
        this.#pass(text);
      } else {
        found.push(...(await this.#guess(text)));
      }
    }
    return found;
  }

  async #partOf({ name, file }: ListedFile, ownPath: string): Promise<Part> {
    // The path decides where the file is written, so it must not lead out.
    const path = withoutTxt(resolvePath('', ownPath) ?? baseNameOf(ownPath));
    const part = { name, path, language: languageOfFile(path) };
    try {
      return { ...part, text: await this.reader.text(file) };
    } catch (error) {
      return { ...part, text: '', reason: messageOf(error) };
    }
  }

  /** Gives nothing for a file that holds no program. */
  async #guess({ name, file }: ListedFile, isHtml = false): Promise<Submission[]> {
    try {
      const source = await this.reader.guess(file, isHtml);
      if (source !== undefined) {
        return [{ name, ...source }];
      }
      this.skip({ name, reason: `does not read as ${LANGUAGES}` });
      return [];
    } catch (error) {
      return [{ name, reason: messageOf(error) }];
    }
  }

  /** Lists what is not even read. */
  #pass({ kind, name }: Listed): void {
    if (kind === 'made by a tool') {
      this.skip({ name, reason: MADE_BY_A_TOOL });
    } else if (isHeader(name)) {
      this.skip({ name, reason: 'a header, but a loose file is a program by itself' });
    } else if (kind === 'file') {
      this.skip({ name, reason: `not named as ${LANGUAGES}` });
    }
  }

  #keep(submission: Submission): void {
    const name = freeName(submission.name, this.submissions);
    this.submissions.set(name, { ...submission, name });
  }
}

function whyNothing({ submissions, skipped }: Collection): string {
  const [unreadable] = submissions;
  if (unreadable !== undefined && !isReadable(unreadable)) {
    return `${unreadable.name}: ${unreadable.reason}`;
  }
  const [example] = skipped;
  const seen = example === undefined ? '' : ` Skipped: ${skipped.length}, such as ${example.name}.`;
  return `No ${LANGUAGES} file was found.${seen}`;
}

/** Skipped files have no limit, but their list is shown and stored. */
function shortened(skipped: readonly RejectedFile[]): readonly RejectedFile[] {
  const more = skipped.length - LIMITS.files;
  const rest = { name: `${more} more`, reason: 'too many to list' };
  return more > 0 ? [...skipped.slice(0, LIMITS.files), rest] : skipped;
}

/** Fails if there is nothing to grade, or too much. A file that cannot be read spoils no other. */
export async function collect(
  trees: readonly FileTree[],
  decode: Decode,
  detect: Detect,
): Promise<Result<Collection>> {
  const tooMany = failure(`There are more than ${LIMITS.files} files. Give fewer at a time.`);
  const listed = await listAll(trees);
  if (listed === undefined) {
    return tooMany;
  }

  const reader = new SourceReader(decode, detect);
  const sorted = await sortByOwner(listed, reader);
  const collector = new Collector(reader);
  for (const handIn of sorted.handIns) {
    await collector.addHandIn(handIn);
  }
  for (const each of sorted.loose) {
    await collector.addLoose(each);
  }
  for (const each of sorted.skipped) {
    collector.skip(each);
  }

  const submissions = inOrder(collector.submissions.values());
  const skipped = inOrder(collector.skipped.values());
  if (submissions.length > LIMITS.files) {
    return tooMany;
  }
  return submissions.some((each) => isReadable(each) || each.student !== undefined)
    ? { ok: true, submissions, skipped: shortened(skipped) }
    : failure(whyNothing({ submissions, skipped }));
}
