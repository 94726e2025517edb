// Opens a zip. Its sizes are checked against its table of contents, before anything is unpacked.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { inMegabytes, LIMITS, type TreeFile } from './files.ts';

/** What a zip, and the zips inside it, may still unpack to. */
export interface UnpackLimit {
  bytesLeft: number;
}

const DAMAGED = 'The zip cannot be unpacked. It may be damaged, or have a password.';

/** Packing makes a file at most this much larger. */
const MOST_GROWTH = { factor: 1.2, bytes: 64 };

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
export async function openZip(file: TreeFile, limit: UnpackLimit): Promise<TreeFile[]> {
  if (file.size > LIMITS.zipBytes) {
    throw new Error(`The zip is larger than ${inMegabytes(LIMITS.zipBytes)}.`);
  }

  const zip = await file.read();
  const entries = contentsOf(zip);
  const bytes = entries.reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (entries.length > LIMITS.files) {
    throw new Error(`The zip holds more than ${LIMITS.files} files.`);
  }
  if (bytes > limit.bytesLeft) {
    throw new Error(`The zip unpacks to more than ${inMegabytes(LIMITS.unpackedBytes)} in all.`);
  }
  if (entries.some(hidesItsSize)) {
    throw new Error(DAMAGED);
  }

  limit.bytesLeft -= bytes;
  return entries
    .map((entry, place) => fileIn(zip, entry, place))
    .filter(({ name }) => !name.endsWith('/'));
}
