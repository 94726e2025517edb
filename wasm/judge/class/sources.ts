// Reads one of a class's files as a source, by its name or else by its text.
import { toText } from '../../api/bytes.ts';
import { endingOf, LANGUAGE_SAMPLE, languageOfFile } from '../../api/languages.ts';
import { withoutByteOrderMark } from '../plain-text.ts';
import { baseNameOf } from '../program-files.ts';
import { inMegabytes, LIMITS, type TreeFile } from './files.ts';
import { textOfHtml } from './online-text.ts';
import { type Decode, type Detect, isHeader, type SourceFile } from './submissions.ts';

export type Source = Pick<SourceFile, 'language' | 'source' | 'mayBeCpp'>;

/** These may quote code, or look like it. */
const NO_PROGRAM = /^(readme|licen[cs]e|notes|(gnu)?makefile|dockerfile|cmakelists)(\.txt)?$/i;
const SHELL_SCRIPT = /^#!.*sh\b/;

/** Notepad saves "a.cpp" as "a.cpp.txt", and some course systems take no other ending. */
export function withoutTxt(name: string): string {
  const bare = name.replace(/\.txt$/i, '');
  return languageOfFile(bare) !== undefined || isHeader(bare) ? bare : name;
}

/** True if it has this ending, which may be none, and its name does not rule out a program. */
export function mayHoldProgram(name: string, ending: '' | '.txt'): boolean {
  return endingOf(name) === ending && !NO_PROGRAM.test(baseNameOf(name));
}

/** A carriage return alone ends a line for a compiler, but not for our patterns or for YAML. */
function plainTextOf(utf8: Uint8Array): string {
  return withoutByteOrderMark(toText(utf8)).replace(/\r(?!\n)/g, '\n');
}

export class SourceReader {
  constructor(
    private readonly decode: Decode,
    private readonly detect: Detect,
  ) {}

  /** Throws if the file cannot be read, or is no text. */
  async text(file: TreeFile, mostBytes: number = LIMITS.sourceBytes): Promise<string> {
    if (file.size > mostBytes) {
      throw new Error(`The file is larger than ${inMegabytes(mostBytes)}.`);
    }
    const decoded = await this.decode(await file.read());
    if (!decoded.ok) {
      throw new Error(decoded.error.message);
    }
    return plainTextOf(decoded.text);
  }

  /** For a file whose name gives no language. Throws if it cannot be read. */
  async guess(file: TreeFile, isHtml = false): Promise<Source | undefined> {
    // Most files without an ending are compiled programs, which are large or no text.
    const decoded =
      file.size > LIMITS.sourceBytes ? undefined : await this.decode(await file.read());
    if (!decoded?.ok) {
      return undefined;
    }

    const text = plainTextOf(decoded.text);
    const source = isHtml ? textOfHtml(text) : text;
    const detected = await this.detect(source.slice(0, LANGUAGE_SAMPLE));
    const language = detected.ok ? detected.language : null;
    if (language === null || SHELL_SCRIPT.test(source)) {
      return undefined;
    }
    return { language, source, mayBeCpp: language === 'c' || undefined };
  }
}
