// A problem's stored tests, read as a judge would hold them.
import { LINE_FEED, withPlainBreaks } from '../plain-text.ts';
import { checksumOf, isSameBytes } from './cache.ts';
import type { Caller } from './caller.ts';
import type { StoredFile, StoredTest } from './description.ts';

const UTF8_MARK = [0xef, 0xbb, 0xbf];
/** Enough to see the mark of UTF-16, or the zeros of a file that has none. */
const UTF16_SIGNS = [0x00, 0xfe, 0xff];

export interface LoadedTest extends Omit<StoredTest, 'input'> {
  readonly input: Uint8Array;
}

/**
 * Undoes what an editor or a paste does to a file: UTF-16, a byte-order mark, CRLF and a lost last
 * line break. A right program need not cope with those. Other bytes are kept as they are.
 */
export async function asJudgeText(engine: Caller, file: Uint8Array): Promise<Uint8Array> {
  const mayBeUtf16 = file.subarray(0, 2).some((byte) => UTF16_SIGNS.includes(byte));
  const decoded = mayBeUtf16 ? await engine.call('decode', { input: file }) : undefined;
  const utf8 = decoded?.ok ? decoded.text : file;
  const isMarked = UTF8_MARK.every((byte, index) => utf8[index] === byte);
  const text = withPlainBreaks(isMarked ? utf8.subarray(UTF8_MARK.length) : utf8);
  if (text.length === 0 || text.at(-1) === LINE_FEED) {
    return text;
  }
  const ended = new Uint8Array(text.length + 1).fill(LINE_FEED, -1);
  ended.set(text);
  return ended;
}

export class TestData {
  /** The samples come first, and then the others from the smallest. */
  readonly all: readonly StoredTest[];
  /** What the problem's own parts are tried on: the samples, or else the smallest test. */
  readonly samples: readonly StoredTest[];
  readonly #checksums = new Map<StoredTest, string>();

  constructor(
    private readonly engine: Caller,
    tests: readonly StoredTest[],
  ) {
    const samples = tests.filter(({ isSample }) => isSample);
    const hidden = tests.filter(({ isSample }) => !isSample);
    this.all = [...samples, ...hidden.sort((one, other) => one.input.size - other.input.size)];
    this.samples = samples.length > 0 ? samples : this.all.slice(0, 1);
  }

  async read(file: StoredFile): Promise<Uint8Array> {
    return asJudgeText(this.engine, await file.read());
  }

  async load(test: StoredTest): Promise<LoadedTest> {
    const input = await this.read(test.input);
    this.#checksums.set(test, this.#checksums.get(test) ?? checksumOf(input));
    return { ...test, input };
  }

  /** The test that has this input, preferring one with an answer. Inputs are too large to keep. */
  async find(input: Uint8Array): Promise<StoredTest | undefined> {
    const checksum = checksumOf(input);
    // A file in UTF-16 with CRLF takes at most four bytes for each of ours, and two for its mark.
    const mayHoldIt = ({ input: { size } }: StoredTest): boolean =>
      size <= 4 * input.length + UTF8_MARK.length && input.length <= 2 * size + 1;

    let found: StoredTest | undefined;
    for (const test of this.all.filter(mayHoldIt)) {
      const mayMatch = (this.#checksums.get(test) ?? checksum) === checksum;
      if (mayMatch && isSameBytes((await this.load(test)).input, input)) {
        found = test;
      }
      if (found?.answer !== undefined) {
        break;
      }
    }
    return found;
  }
}
