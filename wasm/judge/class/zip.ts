// Reads a zip by its table of contents. fflate's own reader guesses names wrongly, and checks nothing.
import CRC32 from 'crc-32';
import { inflateSync } from 'fflate';
import { toText } from '../../api/bytes.ts';
import { escapeName } from '../../api/escape.ts';
import { baseNameOf } from '../program-files.ts';
import type { TreeFile } from './files.ts';

const DAMAGED = 'The zip cannot be unpacked. It is damaged, or is no zip.';

/** The records of a zip, and the offsets of their fields. */
const END = { signature: 0x06054b50, bytes: 22, tableBytes: 12, tableStart: 16 };
const END_64_LOCATOR = { signature: 0x07064b50, bytes: 20, end: 8 };
const END_64 = { tableBytes: 40, tableStart: 48 };
const ENTRY = {
  signature: 0x02014b50,
  bytes: 46,
  flags: 8,
  method: 10,
  crc: 16,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  unixMode: 40,
  headerStart: 42,
};
const HEADER = { bytes: 30, nameLength: 26, extraLength: 28 };
/** A field with this mark has its value in the extra block of this id. */
const ZIP_64 = { mark: 0xffffffff, id: 1 };

const PASSWORD_FLAG = 1;
const METHOD = { stored: 0, deflated: 8 };
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };
const MOST_LINK_BYTES = 4096;

/** Packing makes a file at most this much larger. */
const MOST_GROWTH = { factor: 1.2, bytes: 64 };

/** From 128 on. `TextDecoder` does not know this code page. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true });

interface Entry {
  readonly name: string;
  readonly hasPassword: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  readonly headerStart: number;
}

/** The flag for UTF-8 is no help: `zip -r` writes UTF-8 without it. */
function nameOf(bytes: Uint8Array): string {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

/** Any read outside the zip throws. */
class Zip {
  readonly #view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  *entries(): Generator<Entry> {
    const table = this.#table();
    for (let start = table.start; start < table.start + table.bytes; ) {
      if (this.#u32(start) !== ENTRY.signature) {
        throw new Error(DAMAGED);
      }
      const extraStart = start + ENTRY.bytes + this.#u16(start + ENTRY.nameLength);
      const extraEnd = extraStart + this.#u16(start + ENTRY.extraLength);
      yield {
        // Some of Windows' own tools write its own separator.
        name: nameOf(this.bytes.subarray(start + ENTRY.bytes, extraStart)).replaceAll('\\', '/'),
        hasPassword: (this.#u16(start + ENTRY.flags) & PASSWORD_FLAG) !== 0,
        isLink: (this.#u16(start + ENTRY.unixMode) & FILE_TYPE.mask) === FILE_TYPE.link,
        method: this.#u16(start + ENTRY.method),
        crc: this.#u32(start + ENTRY.crc),
        ...this.#extentOf(start, extraStart, extraEnd),
      };
      start = extraEnd + this.#u16(start + ENTRY.commentLength);
    }
  }

  unpack(entry: Entry): Uint8Array {
    const name = escapeName(baseNameOf(entry.name));
    if (entry.hasPassword) {
      throw new Error(`${name} has a password in its zip.`);
    }
    if (!Object.values(METHOD).includes(entry.method)) {
      throw new Error(`${name} is packed by method ${entry.method}, and only Deflate can be read.`);
    }

    const bytes = this.#contentOf(entry);
    if (bytes?.length !== entry.size || CRC32.buf(bytes) >>> 0 !== entry.crc) {
      throw new Error(`${name} is damaged in its zip.`);
    }
    return bytes;
  }

  #contentOf({ method, size, packedSize, headerStart }: Entry): Uint8Array | undefined {
    // A zip could slip past the limits by calling a huge file small.
    if (packedSize > size * MOST_GROWTH.factor + MOST_GROWTH.bytes) {
      return undefined;
    }
    try {
      const nameLength = this.#u16(headerStart + HEADER.nameLength);
      const extraLength = this.#u16(headerStart + HEADER.extraLength);
      const start = headerStart + HEADER.bytes + nameLength + extraLength;
      const packed = this.bytes.subarray(start, start + packedSize);
      return method === METHOD.stored
        ? new Uint8Array(packed)
        : inflateSync(packed, { out: new Uint8Array(size) });
    } catch {
      return undefined;
    }
  }

  #table(): { start: number; bytes: number } {
    let end = this.bytes.length - END.bytes;
    while (this.#u32(end) !== END.signature) {
      end -= 1;
    }

    const locator = end - END_64_LOCATOR.bytes;
    if (locator < 0 || this.#u32(locator) !== END_64_LOCATOR.signature) {
      return { start: this.#u32(end + END.tableStart), bytes: this.#u32(end + END.tableBytes) };
    }
    const end64 = this.#u64(locator + END_64_LOCATOR.end);
    return {
      start: this.#u64(end64 + END_64.tableStart),
      bytes: this.#u64(end64 + END_64.tableBytes),
    };
  }

  #extentOf(start: number, extraStart: number, extraEnd: number) {
    // An extra block has an id and a length, of two bytes each, and then its values.
    let block = extraStart;
    while (block + 4 <= extraEnd && this.#u16(block) !== ZIP_64.id) {
      block += 4 + this.#u16(block + 2);
    }

    let valuesTaken = 0;
    const field = (offset: number): number => {
      const value = this.#u32(start + offset);
      return value === ZIP_64.mark ? this.#u64(block + 4 + 8 * valuesTaken++) : value;
    };
    // The block has its values in this order.
    return {
      size: field(ENTRY.size),
      packedSize: field(ENTRY.packedSize),
      headerStart: field(ENTRY.headerStart),
    };
  }

  #u16(offset: number): number {
    return this.#view.getUint16(offset, true);
  }

  #u32(offset: number): number {
    return this.#view.getUint32(offset, true);
  }

  #u64(offset: number): number {
    return Number(this.#view.getBigUint64(offset, true));
  }
}

function fileIn(zip: Zip, entry: Entry): TreeFile {
  const { name, size, isLink } = entry;
  const read = async (): Promise<Uint8Array> => zip.unpack(entry);
  // A link is stored as a file that holds its target.
  const link = async (): Promise<string> => (size > MOST_LINK_BYTES ? '/' : toText(await read()));
  return isLink ? { name, size, read, link } : { name, size, read };
}

/**
 * Gives the zip's entries, of which a folder's name ends in "/". Each is unpacked and checked when
 * it is read, so mind its size first. Throws if its table of contents is damaged.
 */
export async function openZip(file: Pick<TreeFile, 'read'>): Promise<TreeFile[]> {
  const zip = new Zip(await file.read());
  try {
    return Array.from(zip.entries(), (entry) => fileIn(zip, entry));
  } catch {
    throw new Error(DAMAGED);
  }
}
