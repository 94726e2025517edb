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
import { toText } from '../../api/bytes.ts';

export type Files = Readonly<Record<string, Uint8Array>>;

export interface ToolResult {
  readonly ok: boolean;
  /** All that the tool printed. */
  readonly log: string;
  /** What it wrote to OUTPUT. */
  readonly output: Uint8Array;
}

export const OUTPUT = 'output';

/** The constructor would copy the bytes, and the precompiled header has 19 MB of them. */
export function fileOf(data: Uint8Array): File {
  return Object.assign(new File([]), { data });
}

export function start(wasi: WASI, instance: WebAssembly.Instance): number {
  return wasi.start(instance as unknown as Parameters<WASI['start']>[0]);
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
    contents.set(name, fileOf(data));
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
    const root = treeOf(inputs).set('usr', this.#usr);
    const streams = [new OpenFile(new File([])), printed, printed, new PreopenDirectory('/', root)];
    const wasi = new WASI(['llvm', ...args], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };

    const status = start(wasi, await WebAssembly.instantiate(this.#module, imports));
    const output = root.get(OUTPUT);
    return {
      ok: status === 0,
      log,
      output: output instanceof File ? output.data : new Uint8Array(),
    };
  }
}
