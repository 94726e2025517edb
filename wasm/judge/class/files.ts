// What a teacher hands over, whether it lies on a disk, was dropped on the page or is in a zip.

export interface TreeFile {
  /** It may have folders in front, with "/" after each. */
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
  /** For a symbolic link: gives where it leads, from its own folder. */
  readonly link?: () => Promise<string>;
}

export interface TreeFolder {
  readonly name: string;
  list(): Promise<readonly FileTree[]>;
}

export type FileTree = TreeFile | TreeFolder;

export const MB = 1_000_000;

export const LIMITS = {
  sourceBytes: 1 * MB,
  zipBytes: 50 * MB,
  /** What is read of one archive, with the archives inside it. */
  unpackedBytes: 200 * MB,
  /** The sources, headers, archives and folders of a whole class. */
  files: 5000,
} as const;

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isArchive(name: string): boolean {
  return isZip(name) || /\.(tar\.gz|tgz)$/i.test(name);
}

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

/** What an archive, and the archives inside it, may still unpack to. */
export class UnpackLimit {
  #bytesLeft: number = LIMITS.unpackedBytes;

  /** Throws past the limit, and leaves what there is to smaller files. */
  spend(bytes: number): void {
    if (bytes > this.#bytesLeft) {
      const most = inMegabytes(LIMITS.unpackedBytes);
      throw new Error(`The archive unpacks to more than ${most} in all.`);
    }
    this.#bytesLeft -= bytes;
  }
}
