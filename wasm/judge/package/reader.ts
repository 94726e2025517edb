// Reads a package's texts, YAML files and programs.
import { parse } from 'yaml';
import { toBytes } from '../../api/bytes.ts';
import { escapeName } from '../../api/escape.ts';
import { endingOf, languageOfFile } from '../../api/languages.ts';
import type { Language } from '../../api/types.ts';
import { inMegabytes, type TreeFile } from '../class/files.ts';
import { type Decode, isHeader, type Submission } from '../class/submissions.ts';
import { plainText } from '../plain-text.ts';
import { baseNameOf, folderOf, mainAmong, prefixOf } from '../program-files.ts';
import { type FilesByPath, filesUnder, PACKAGE_LIMITS } from './contents.ts';

/** A mapping of YAML. Every scalar is kept as its text, so "1E-6" reaches a checker as written. */
export type Settings = Readonly<Record<string, unknown>>;

/** Other files among the programs, such as notes and backups, are no programs. */
const OTHER_LANGUAGE =
  /\.(viva|sh|hs|kt|rs|rb|pl|go|cs|php|scala|ml|py2|pas|d|lisp|swift|jl|lua|fs|ts|zig|nim)$/i;

export function settingsIn(value: unknown): Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

export function textIn(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** Flags are one string in a legacy package, and a list in a later one. */
export function wordsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : (textIn(value)?.match(/\S+/g) ?? []);
}

function languageIn(path: string): Language | undefined {
  return endingOf(path) === '.py3' ? 'python' : languageOfFile(path);
}

function isProgram(path: string): boolean {
  return languageIn(path) !== undefined || OTHER_LANGUAGE.test(path);
}

interface ProgramText {
  readonly text: string;
  readonly bytes: Uint8Array;
}

export class Reader {
  /** What {{NAME}} stands for in a package of the later versions. */
  #constants = new Map<string, string>();
  /** Many programs may share one header. */
  readonly #programTexts = new Map<TreeFile, ProgramText>();
  #programCount = 0;

  constructor(
    readonly files: FilesByPath,
    private readonly decode: Decode,
  ) {}

  useConstants(constants: Settings): void {
    for (const [name, constant] of Object.entries(constants)) {
      const forms = typeof constant === 'string' ? { value: constant } : settingsIn(constant);
      for (const [form, value] of Object.entries(forms)) {
        this.#constants.set(`${name}.${form}`, String(value));
      }
      this.#constants.set(name, String(forms.value));
    }
  }

  /** Undefined if there is no such file. */
  async text(
    path: string,
    mostBytes: number = PACKAGE_LIMITS.textBytes,
  ): Promise<string | undefined> {
    const file = this.files.get(path);
    return file && this.#textOf(file, path, mostBytes);
  }

  /** Empty if there is no such file. */
  async settings(path: string): Promise<Settings> {
    const text = await this.text(path, PACKAGE_LIMITS.yamlBytes);
    try {
      const options = {
        schema: 'failsafe',
        merge: true,
        uniqueKeys: false,
        logLevel: 'error',
      } as const;
      return settingsIn(parse(text ?? '', options));
    } catch (error) {
      const [why = ''] = (error as Error).message.split(/:?\n/);
      throw new Error(`${escapeName(path)} cannot be read as YAML: ${why}.`);
    }
  }

  /** The paths of the programs directly in a folder. Each is one file, or one folder. Throws past the limit. */
  programsIn(folder: string): string[] {
    const paths = [...filesUnder(this.files, folder).keys()];
    const ofPrograms = paths.filter((path) => isProgram(path) || /\/(build|run)$/.test(path));
    const programs = new Set(ofPrograms.map((path) => `${folder}/${path.split('/')[0]}`));
    this.#programCount += programs.size;
    if (this.#programCount > PACKAGE_LIMITS.programs) {
      throw new Error(`It holds more than ${PACKAGE_LIMITS.programs} programs.`);
    }
    return [...programs];
  }

  /** A program that cannot be used is given with the reason. */
  async program(path: string, name: string): Promise<Submission> {
    try {
      return { name: escapeName(name), ...(await this.#codeAt(path)) };
    } catch (error) {
      return { name: escapeName(name), reason: (error as Error).message };
    }
  }

  async #codeAt(path: string) {
    const texts = await this.#textsOf(this.#filesOfProgram(path));
    const all = [...texts].map(([each, { text }]) => ({ path: each, text }));
    const main = mainAmong(all.filter((each) => languageIn(each.path) !== undefined));
    const language = main && languageIn(main.path);
    if (main === undefined || language === undefined) {
      throw new Error('It is not in C, C++, Python, JavaScript or Java.');
    }

    const prefix = prefixOf(main.path);
    const others = [...texts]
      .filter(([each]) => each !== main.path && each.startsWith(prefix))
      .map(([each, { bytes }]) => [each.slice(prefix.length), bytes] as const);
    const files = others.length > 0 ? Object.fromEntries(others) : undefined;
    return { language, source: main.text, files };
  }

  /** A program of one file may include the headers that lie beside it. */
  #filesOfProgram(path: string): [string, TreeFile][] {
    const file = this.files.get(path);
    if (file === undefined) {
      const inside = [...filesUnder(this.files, path)];
      return inside.filter(([each]) => languageIn(each) !== undefined || isHeader(each));
    }
    const mayInclude = ['c', 'c++'].includes(languageIn(path) ?? '');
    const beside = mayInclude ? [...filesUnder(this.files, folderOf(path))] : [];
    const headers = beside.filter(([each]) => isHeader(each) && folderOf(each) === '');
    return [[baseNameOf(path), file], ...headers];
  }

  async #textsOf(files: readonly [string, TreeFile][]): Promise<Map<string, ProgramText>> {
    const { textBytes } = PACKAGE_LIMITS;
    const texts = new Map<string, ProgramText>();
    let size = 0;
    for (const [path, file] of files) {
      const known = this.#programTexts.get(file) ?? (await this.#readProgramText(file, path));
      size += known.bytes.length;
      if (size > textBytes) {
        throw new Error(`It is larger than ${inMegabytes(textBytes)}.`);
      }
      texts.set(path, known);
    }
    return texts;
  }

  async #readProgramText(file: TreeFile, path: string): Promise<ProgramText> {
    const text = await this.#textOf(file, path, PACKAGE_LIMITS.textBytes);
    const read = { text, bytes: toBytes(text) };
    this.#programTexts.set(file, read);
    return read;
  }

  async #textOf(file: TreeFile, path: string, mostBytes: number): Promise<string> {
    const tooLarge = `${escapeName(path)} is larger than ${inMegabytes(mostBytes)}.`;
    if (file.size > mostBytes) {
      throw new Error(tooLarge);
    }
    const decoded = await this.decode(await file.read());
    if (!decoded.ok) {
      throw new Error(`${escapeName(path)}: ${decoded.error.message}`);
    }

    let size = file.size;
    const text = plainText(decoded.text);
    return text.replace(/\{\{([\w.]+)\}\}/g, (whole, name: string) => {
      const value = this.#constants.get(name) ?? whole;
      size += value.length - whole.length;
      if (size > mostBytes) {
        throw new Error(tooLarge);
      }
      return value;
    });
  }
}
