// Reads a .tar.gz. It has no table of contents, so it is unpacked whole.
import { type ParsedTarFileItem, parseTar } from 'nanotar';
import { toText } from '../../api/bytes.ts';
import type { TreeFile, UnpackLimit } from './files.ts';

const DAMAGED = 'The archive cannot be unpacked. It is damaged, or is no .tar.gz.';

/** Deflate can pack nothing tighter. */
const MOST_RATIO = 1032;
const HEADER = { bytes: 512, name: [0, 100], magic: [257, 265], prefix: [345, 500] } as const;
/** A file's pax records lie just before its header. */
const PAX_PATH = /\d path=([^\n]*)\n/g;
const MOST_PAX_BYTES = 8192;

/** A gzip file ends with the size of its content. */
function sizeClaimedBy(gzip: Uint8Array): number {
  return gzip.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** Unlike fflate, the platform checks the CRC. Throws as soon as there is more than `size`. */
async function gunzip(gzip: Uint8Array, size: number): Promise<Uint8Array> {
  const content = new Uint8Array(size);
  let length = 0;
  const write = (part: Uint8Array): void => {
    content.set(part, length);
    length += part.length;
  };
  await new Blob([gzip as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(new WritableStream({ write }));
  return content;
}

/** nanotar drops the folders that a long path has in the prefix field, and cuts a pax path at a space. */
function pathOf({ name, data, attrs = {} }: ParsedTarFileItem, tar: Uint8Array): string {
  if (data === undefined) {
    return name;
  }
  const headerStart = data.byteOffset - HEADER.bytes;
  if ('path' in attrs) {
    const before = toText(tar.subarray(Math.max(0, headerStart - MOST_PAX_BYTES), headerStart));
    return [...before.matchAll(PAX_PATH)].at(-1)?.[1] ?? name;
  }

  const header = tar.subarray(headerStart);
  const field = ([start, end]: readonly [number, number]): string =>
    toText(header.subarray(start, end)).replace(/\0.*/s, '');

  const ownName = field(HEADER.name);
  const prefix = field(HEADER.magic) === 'ustar' ? field(HEADER.prefix) : '';
  return prefix !== '' && name === ownName ? `${prefix}/${ownName}` : name;
}

function fileIn(tar: Uint8Array, item: ParsedTarFileItem): TreeFile {
  const { data = new Uint8Array() } = item;
  // A view would take the whole archive with it to the engine's thread.
  const read = async (): Promise<Uint8Array> => data.slice();
  return { name: pathOf(item, tar).replace(/^\.\//, ''), size: data.length, read };
}

/** Gives its ordinary files. Throws if it is damaged, or past the limit. */
export async function openTar(file: TreeFile, limit: UnpackLimit): Promise<TreeFile[]> {
  const gzip = await file.read();
  const size = sizeClaimedBy(gzip);
  if (size > gzip.length * MOST_RATIO) {
    throw new Error(DAMAGED);
  }
  limit.spend(size);

  try {
    const tar = await gunzip(gzip, size);
    const files = parseTar(tar).filter(({ type }) => type === 'file');
    return files.map((item) => fileIn(tar, item));
  } catch {
    throw new Error(DAMAGED);
  }
}
