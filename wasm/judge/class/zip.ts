// Opens a zip. Its sizes are checked against its table of contents, before anything is unpacked.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { toText } from '../../api/bytes.ts';
import { inMegabytes, LIMITS, type TreeFile } from './files.ts';

/** What a zip, and the zips inside it, may still unpack to. */
export interface UnpackLimit {
  bytesLeft: number;
}

type ZipLimits = Readonly<Record<'zipBytes' | 'unpackedBytes' | 'files', number>>;

const DAMAGED = 'The zip cannot be unpacked. It may be damaged, or have a password.';

/** Packing makes a file at most this much larger. */
const MOST_GROWTH = { factor: 1.2, bytes: 64 };

/** Offsets in the record that ends a zip, and in each record of its table of contents. */
const END = { signature: 0x06054b50, bytes: 22, tableStart: 16 };
const ENTRY = { signature: 0x02014b50, bytes: 46, lengths: [28, 30, 32], unixMode: 40 };
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };
const MOST_LINK_BYTES = 4096;

/** Unpacks the files that `wanted` accepts, and shows it all of them. */
function unpack(zip: Uint8Array, wanted: (entry: UnzipFileInfo) => boolean): Uint8Array[] {
  try {
    return Object.values(unzipSync(zip, { filter: wanted }));
  } catch {
    throw new Error(DAMAGED);
  }
}

function contentsOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unpack(zip, (entry) => {
    entries.push(entry);
    return false;
  });
  return entries;
}

/** The places of the symbolic links in the table of contents. fflate does not tell a file's type. */
function linksIn(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let end = zip.length - END.bytes;
  while (end > 0 && view.getUint32(end, true) !== END.signature) {
    end -= 1;
  }

  const links = new Set<number>();
  let start = view.getUint32(end + END.tableStart, true);
  for (let place = 0; start + ENTRY.bytes <= end; place++) {
    const field = (offset: number): number => view.getUint16(start + offset, true);
    if (view.getUint32(start, true) !== ENTRY.signature) {
      break;
    }
    if ((field(ENTRY.unixMode) & FILE_TYPE.mask) === FILE_TYPE.link) {
      links.add(place);
    }
    start += ENTRY.lengths.reduce((sum, offset) => sum + field(offset), ENTRY.bytes);
  }
  return links;
}

/** A link is stored as a file that holds its target. */
function asLink(file: TreeFile): TreeFile {
  return {
    ...file,
    link: async () => (file.size > MOST_LINK_BYTES ? '/' : toText(await file.read())),
  };
}

/** A zip could slip past the limits by calling a huge file small. */
function hidesItsSize({ size, originalSize }: UnzipFileInfo): boolean {
  return size > originalSize * MOST_GROWTH.factor + MOST_GROWTH.bytes;
}

function fileIn(zip: Uint8Array, { name, originalSize }: UnzipFileInfo, place: number): TreeFile {
  return {
    // Some of Windows' own tools write its own separator.
    name: name.replaceAll('\\', '/'),
    size: originalSize,
    async read() {
      // Two files of a zip can have one name, so a file is known by its place.
      let next = 0;
      const [bytes = new Uint8Array()] = unpack(zip, () => next++ === place);
      return bytes;
    },
  };
}

/** Gives the zip's files, each unpacked only when it is read. Throws if the zip is refused. */
export async function openZip(
  file: TreeFile,
  limit: UnpackLimit,
  most: ZipLimits = LIMITS,
): Promise<TreeFile[]> {
  if (file.size > most.zipBytes) {
    throw new Error(`The zip is larger than ${inMegabytes(most.zipBytes)}.`);
  }

  const zip = await file.read();
  const entries = contentsOf(zip);
  const bytes = entries.reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (entries.length > most.files) {
    throw new Error(`The zip holds more than ${most.files} files.`);
  }
  if (bytes > limit.bytesLeft) {
    throw new Error(`The zip unpacks to more than ${inMegabytes(most.unpackedBytes)} in all.`);
  }
  if (entries.some(hidesItsSize)) {
    throw new Error(DAMAGED);
  }

  limit.bytesLeft -= bytes;
  const links = linksIn(zip);
  return entries
    .map((entry, place) => fileIn(zip, entry, place))
    .map((each, place) => (links.has(place) ? asLink(each) : each))
    .filter(({ name }) => !name.endsWith('/'));
}
