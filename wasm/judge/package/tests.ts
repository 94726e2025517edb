// Finds a package's tests, and the flags that each inherits from its groups.
import { escapeName } from '../../api/escape.ts';
import { inMegabytes, type TreeFile } from '../class/files.ts';
import type { StoredTest } from '../problems/description.ts';
import { folderOf } from '../program-files.ts';
import { MAX_OUTPUT_BYTES } from '../runner.ts';
import { type FilesByPath, PACKAGE_LIMITS } from './contents.ts';
import { type Reader, type Settings, settingsIn, wordsIn } from './reader.ts';

const IN_PACKAGE = /^data\/((?:sample|secret)\/.+)\.in$/;
const IN_FOLDER = /^(.+)\.in$/i;
const ANSWER_ENDINGS = ['ans', 'out', 'ANS', 'OUT'];

export interface FoundTests {
  readonly tests: readonly StoredTest[];
  readonly notes: readonly string[];
}

/** `path` is that of the input, without its ending. */
interface TestFiles {
  readonly name: string;
  readonly path: string;
  readonly input: TreeFile;
  readonly answer?: TreeFile;
}

function isThere(file?: TreeFile): boolean {
  return file?.link === undefined;
}

function noteOn(what: string, tests: readonly { readonly name: string }[]): string[] {
  const [first] = tests;
  return first === undefined ? [] : [`Tests ${what}: ${tests.length}, such as ${first.name}.`];
}

function testFilesIn(files: FilesByPath, pattern: RegExp): { found: TestFiles[]; notes: string[] } {
  const all = [...files].flatMap(([inputPath, input]) => {
    const name = pattern.exec(inputPath)?.[1];
    const path = inputPath.replace(/\.in$/i, '');
    const answer = ANSWER_ENDINGS.map((ending) => files.get(`${path}.${ending}`)).find(Boolean);
    return name === undefined ? [] : [{ name: escapeName(name), path, input, answer }];
  });
  const whole = all.filter(({ input, answer }) => isThere(input) && isThere(answer));

  const { testBytes } = PACKAGE_LIMITS;
  const large = whole.find(
    ({ input, answer }) => Math.max(input.size, answer?.size ?? 0) > testBytes,
  );
  if (large !== undefined) {
    throw new Error(`The test ${large.name} is larger than ${inMegabytes(testBytes)}.`);
  }

  const broken = all.filter((test) => !whole.includes(test));
  const tooLong = whole.filter(({ answer }) => (answer?.size ?? 0) > MAX_OUTPUT_BYTES);
  return {
    found: whole.filter((test) => !tooLong.includes(test)),
    notes: [
      ...noteOn('left out, whose links lead to nothing in the package', broken),
      ...noteOn('left out, whose answers are longer than a program may print here', tooLong),
    ],
  };
}

export function testsInFolder(files: FilesByPath): FoundTests {
  const { found, notes } = testFilesIn(files, IN_FOLDER);
  const tests = found.map(({ name, input, answer }) => {
    return { name, isSample: /sample|example/i.test(name), input, answer };
  });
  const unanswered = tests.filter(({ answer }) => answer === undefined);
  return { tests, notes: [...notes, ...noteOn('with no .ans or .out file', unanswered)] };
}

/** The settings of the groups of tests. Each inherits what it does not set itself. */
export class Groups {
  readonly #known = new Map<string, Settings>();

  constructor(
    private readonly reader: Reader,
    /** From problem.yaml. They go before each group's own. */
    private readonly commonFlags: readonly string[],
    private readonly validatorNames: readonly string[],
  ) {}

  /** For the checker, on inputs that are in no group. */
  async usualFlags(): Promise<string[]> {
    return this.#checkerFlags(await this.#settingsOf('data/secret'));
  }

  async tests(): Promise<FoundTests> {
    const { found, notes } = testFilesIn(this.reader.files, IN_PACKAGE);
    const usual = JSON.stringify(await this.usualFlags());
    const tests: StoredTest[] = [];
    for (const { name, path, input, answer } of found) {
      const own = await this.reader.settings(`${path}.yaml`);
      const settings = { ...(await this.#settingsOf(folderOf(path))), ...own };
      const flags = this.#checkerFlags(settings);
      tests.push({
        name,
        isSample: name.startsWith('sample/'),
        input,
        answer,
        flags: JSON.stringify(flags) === usual ? undefined : flags,
        validatorFlags: this.#validatorFlags(settings),
      });
    }
    return { tests, notes };
  }

  async #settingsOf(folder: string): Promise<Settings> {
    if (folder === '') {
      return {};
    }
    const settings = this.#known.get(folder) ?? {
      ...(await this.#settingsOf(folderOf(folder))),
      ...(await this.reader.settings(`${folder}/testdata.yaml`)),
      ...(await this.reader.settings(`${folder}/test_group.yaml`)),
    };
    this.#known.set(folder, settings);
    return settings;
  }

  #checkerFlags(settings: Settings): string[] {
    const own = settings.output_validator_args ?? settings.output_validator_flags;
    return [...this.commonFlags, ...wordsIn(own)];
  }

  /** They are given for all validators at once, or for each by its name. */
  #validatorFlags(settings: Settings): StoredTest['validatorFlags'] {
    const given = settings.input_validator_args ?? settings.input_validator_flags;
    const byName = settingsIn(given);
    if (typeof byName.name === 'string' && 'flags' in byName) {
      return this.#validatorFlags({ input_validator_args: { [byName.name]: byName.flags } });
    }
    const entries = this.validatorNames
      .map(
        (name) =>
          [name, wordsIn(byName[name] ?? byName[name.replace(/\.\w+$/, '')] ?? given)] as const,
      )
      .filter(([, flags]) => flags.length > 0);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}
