// CPython, called through its C interface alone. No JavaScript object then refers to its memory,
// so copying that memory back undoes all that a program did, even in the middle of a call.
import { loadPyodide, type PyodideConfig } from 'pyodide';
import { MAX_MEMORY_BYTES } from '../runtime.ts';
import type { FileSystem } from './disk.ts';

const PAGE_BYTES = 65536;
const SIGINT = 2;

/** The part of Pyodide's Emscripten module that is used here. */
interface Module {
  readonly FS: FileSystem;
  readonly HEAPU8: Uint8Array;
  readonly memory: WebAssembly.Memory;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(code: number): number;
  _sbrk(increment: number): number;
}

export class Interpreter {
  readonly #module: Module;
  #deadline = Number.POSITIVE_INFINITY;

  static async start(config: PyodideConfig): Promise<Interpreter> {
    const pyodide = await loadPyodide({ ...config, jsglobals: {} });
    const interpreter = new Interpreter((pyodide as unknown as { _module: Module })._module);

    // Python looks here for a signal many times a millisecond, which lets it watch the clock.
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
    const { memory } = module;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) {
        throw new RangeError('The memory limit is reached.');
      }
      return grow(pages);
    };
  }

  get fileSystem(): FileSystem {
    return this.#module.FS;
  }

  /** Python gets SIGINT after `seconds`. If this throws, restore a snapshot before the next call. */
  execute(code: string, seconds = Number.POSITIVE_INFINITY): void {
    const module = this.#module;
    const stack = module.stackSave();
    this.#deadline = performance.now() + 1000 * seconds;
    try {
      if (module._PyRun_SimpleString(module.stringToNewUTF8(code)) !== 0) {
        throw new Error('Python could not finish running the program.');
      }
    } finally {
      module.stackRestore(stack);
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
    if (performance.now() < this.#deadline) {
      return 0;
    }
    this.#deadline = Number.POSITIVE_INFINITY;
    return SIGINT;
  }
}
