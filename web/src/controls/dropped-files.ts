// A class's files and folders, as the browser hands them over.
import type { FileTree, TreeFile } from '../../../wasm/judge/class/files.ts';
import { pickFiles } from './files.ts';

export type Dropped = File | FileSystemDirectoryEntry;

function treeFile(file: File, name = file.name): TreeFile {
  return { name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

async function treeOfEntry(entry: FileSystemEntry): Promise<FileTree> {
  const { name } = entry;
  if (entry.isDirectory) {
    return { name, list: () => contentsOf(entry as FileSystemDirectoryEntry) };
  }
  return new Promise((resolve) =>
    (entry as FileSystemFileEntry).file(
      (file) => resolve(treeFile(file)),
      (error) => resolve({ name, size: 0, read: () => Promise.reject(error) }),
    ),
  );
}

async function contentsOf(folder: FileSystemDirectoryEntry): Promise<FileTree[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only the next hundred or so.
  while (true) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) {
      return Promise.all(entries.map(treeOfEntry));
    }
    entries.push(...more);
  }
}

export function treeOf(dropped: Dropped): FileTree {
  if (dropped instanceof File) {
    return treeFile(dropped);
  }
  return { name: dropped.name, list: () => contentsOf(dropped) };
}

export function chooseFiles(use: (files: File[]) => void): void {
  pickFiles({ multiple: true }, use);
}

/** The browser gives all the files inside, each with a path that starts with the folder's name. */
export function chooseFolder(use: (folder: FileTree) => void): void {
  pickFiles({ webkitdirectory: true }, (files) => {
    const [name = ''] = files[0]?.webkitRelativePath.split('/') ?? [];
    const contents = files.map((file) =>
      treeFile(file, file.webkitRelativePath.slice(name.length + 1)),
    );
    use({ name, list: async () => contents });
  });
}
