// Runs LLVM's tools, which are one WASI module, on files in memory.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { toText } from '../../../api/bytes.ts';
import type { Files } from '../../../judge/runner.ts';

export interface ToolResult {
  readonly ok: boolean;
  /** Its standard error. */
  readonly log: string;
  /** Its standard output. */
  readonly output: Uint8Array;
}

/** The constructor would copy the bytes, and the precompiled header has over 20 MB of them. */
function sharedFile(data: Uint8Array): File {
  return Object.assign(new File([]), { data });
}

function start(wasi: WASI, instance: WebAssembly.Instance): number {
  return wasi.start(instance as unknown as Parameters<WASI['start']>[0]);
}

/**
 * An object file spells out every zero of a global array, and is written in hundreds of pieces.
 * The shim would copy all of it for each piece, so this keeps room to spare.
 */
class GrowingFile extends OpenFile {
  override fd_write(piece: Uint8Array) {
    const { data } = this.file;
    const size = Math.max(data.length, Number(this.file_pos) + piece.length);
    if (size > data.buffer.byteLength) {
      this.file.data = new Uint8Array(Math.ceil(1.25 * size));
      this.file.data.set(data);
    }
    this.file.data = new Uint8Array(this.file.data.buffer, 0, size);
    return super.fd_write(piece);
  }
}

function treeOf(files: Files): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const [path, data] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop() ?? path;
    let contents = root;
    for (const folder of folders) {
      const known = contents.get(folder);
      const directory = known instanceof Directory ? known : new Directory([]);
      contents.set(folder, directory);
      contents = directory.contents;
    }
    contents.set(name, sharedFile(data));
  }
  return root;
}

export class Llvm {
  readonly #module: WebAssembly.Module;
  readonly #usr: Directory;

  /** The tools see `sysroot` as /usr. */
  constructor(module: WebAssembly.Module, sysroot: Files) {
    this.#module = module;
    this.#usr = new Directory(treeOf(sysroot));
  }

  /** Each run has a fresh instance, and only `inputs` in its working folder. */
  async run(args: readonly string[], inputs: Files = {}): Promise<ToolResult> {
    let log = '';
    const printed = new ConsoleStdout((bytes) => {
      log += toText(bytes);
    });
    const output = new File([]);
    const root = new PreopenDirectory('/', treeOf(inputs).set('usr', this.#usr));
    const streams = [new OpenFile(new File([])), new GrowingFile(output), printed, root];
    const wasi = new WASI(['llvm', ...args], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };

    const instance = await WebAssembly.instantiate(this.#module, imports);
    try {
      return { ok: start(wasi, instance) === 0, log, output: output.data };
    } catch (error) {
      // The tool has run out of memory or of stack. The next run has a new instance.
      return { ok: false, log: `${log}tool failed: ${error}\n`, output: new Uint8Array() };
    }
  }
}
