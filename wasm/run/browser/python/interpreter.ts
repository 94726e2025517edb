// CPython, called through its C interface alone. No JavaScript object then refers to its memory,
// so copying that memory back undoes all that a program did, even in the middle of a call.
import { loadPyodide, type PyodideConfig } from 'pyodide';
import type { FileSystem } from './disk.ts';
import { Stack, type StackModule } from './stack.ts';

const PAGE_BYTES = 65536;
const SIGINT = 2;

/** The part of Pyodide's Emscripten module that is used here. */
interface Module extends StackModule {
  readonly FS: FileSystem;
  readonly HEAPU8: Uint8Array;
  readonly memory: WebAssembly.Memory;
  readonly wasmTable: WebAssembly.Table;
  loadWebAssemblyModule(
    library: Uint8Array,
    flags: { loadAsync: true },
    name: string,
    imports: object,
  ): Promise<{ install(): void }>;
  stringToNewUTF8(text: string): number;
}

export interface Limits {
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly stackBytes: number;
}

function check(status: number): void {
  if (status !== 0) {
    throw new Error('Python could not finish running the program.');
  }
}

export class Interpreter {
  readonly stack: Stack;
  readonly #module: Module;
  #deadline = Number.POSITIVE_INFINITY;
  #memoryEnd = Number.POSITIVE_INFINITY;
  #isStopping = false;

  static async start(config: PyodideConfig): Promise<Interpreter> {
    const pyodide = await loadPyodide({ ...config, jsglobals: {} });
    const interpreter = new Interpreter((pyodide as unknown as { _module: Module })._module);

    // Python looks here for a signal many times a millisecond, which lets it watch the limits.
    const signals = {
      get 0() {
        return interpreter.#takeSignal();
      },
      set 0(_cleared) {},
    };
    pyodide.setInterruptBuffer(signals as unknown as Int32Array);
    return interpreter;
  }

  private constructor(module: Module) {
    this.#module = module;
    this.stack = new Stack(module);
    const { memory } = module;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * PAGE_BYTES > this.#memoryEnd) {
        throw new RangeError('The memory limit is reached.');
      }
      return grow(pages);
    };
  }

  get fileSystem(): FileSystem {
    return this.#module.FS;
  }

  /** Links objects.c into the interpreter. */
  async install(library: Uint8Array): Promise<void> {
    const module = this.#module;
    const table = module.wasmTable;
    function redirect(pointer: number, replacement: number): number {
      const old = table.grow(1);
      table.set(old, table.get(pointer));
      table.set(pointer, table.get(replacement));
      return old;
    }
    const flags = { loadAsync: true } as const;
    (await module.loadWebAssemblyModule(library, flags, 'objects', { redirect })).install();
  }

  /** For the harness's own work. If this throws, restore a snapshot before the next call. */
  execute(code: string): void {
    const module = this.#module;
    const pointer = module.stackSave();
    try {
      check(module._PyRun_SimpleString(module.stringToNewUTF8(code)));
    } finally {
      module.stackRestore(pointer);
    }
  }

  /** Python gets SIGINT when its time or its stack runs out. Restore a snapshot afterwards. */
  async run(code: string, { seconds, memoryBytes, stackBytes }: Limits): Promise<void> {
    const module = this.#module;
    this.stack.open(stackBytes);
    // Memory never shrinks, so what an earlier program left over the limit is put out of reach.
    const free = module.memory.buffer.byteLength - module._sbrk(0);
    module._sbrk(Math.max(0, free - memoryBytes));
    this.#memoryEnd = module._sbrk(0) + memoryBytes;
    this.#deadline = performance.now() + 1000 * seconds;
    this.#isStopping = false;
    try {
      check(await this.stack.run(module.stringToNewUTF8(code)));
    } finally {
      this.stack.close();
      this.#deadline = Number.POSITIVE_INFINITY;
      this.#memoryEnd = Number.POSITIVE_INFINITY;
    }
  }

  snapshot(): Uint8Array {
    return this.#module.HEAPU8.slice(0, this.#module._sbrk(0));
  }

  restore(snapshot: Uint8Array): void {
    this.#module.HEAPU8.set(snapshot);
  }

  /** Once only, so that the handler is not itself interrupted. */
  #takeSignal(): number {
    const hasRoom = this.stack.watch();
    if (this.#isStopping || (hasRoom && performance.now() < this.#deadline)) {
      return 0;
    }
    this.#isStopping = true;
    return SIGINT;
  }
}
