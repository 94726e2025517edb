// The imports and globals that are added to a module, so that its host can stop it, and can move a
// deep recursion to a fresh stack.
import { TYPE } from './binary.ts';
import { KIND, type Outline } from './outline.ts';

export const HOOK_MODULE = 'hooks';

/** They are exported under these names. */
export const GLOBALS = {
  /** Counts loops and recursive calls, so that the clock is read now and then. */
  steps: TYPE.i32,
  /** The recursive calls in progress: their number in the high half, their size in the low. */
  depth: TYPE.i64,
  /** Past this size, a function is called again through the host. */
  stackEnd: TYPE.i32,
  /** That function. It is exported under its number. */
  callee: TYPE.i32,
} as const;

export type GlobalName = keyof typeof GLOBALS;

export interface Hook {
  readonly name: string;
  readonly type: number;
}

export class Hooks {
  /** `tick`, `stackOverflow`, a `deeper` for each type of recursive function, and any probes. */
  readonly imports: readonly Hook[];
  /** The linker's global that holds the stack's lowest address. */
  readonly stackLow: number;
  /** The tag of C++'s exceptions. */
  readonly exceptionTag: number;

  constructor(
    private readonly outline: Outline,
    probes: readonly string[],
  ) {
    // The type with no parameter and no result is added after the module's own, and then a probe's.
    const bare = outline.signatures.length;
    const recursive = outline.bodies.filter(({ index }) => outline.recursive.has(index));
    const types = new Set(recursive.map(({ type }) => type));
    this.imports = [
      { name: 'tick', type: bare },
      { name: 'stackOverflow', type: bare },
      ...Array.from(types, (type) => ({ name: 'deeper', type })),
      ...probes.map((name) => ({ name, type: bare + 1 })),
    ];
    this.stackLow = this.#exported('__stack_low', KIND.global);
    this.exceptionTag = this.#exported('__cpp_exception', KIND.tag);
  }

  /** The new imports come before the module's own functions. */
  moved(index: number): number {
    return index < this.outline.importCount ? index : index + this.imports.length;
  }

  function(name: string, type?: number): number {
    const fits = (hook: Hook): boolean => hook.name === name && hook.type === (type ?? hook.type);
    return this.outline.importCount + this.imports.findIndex(fits);
  }

  global(name: GlobalName): number {
    return this.outline.globalCount + Object.keys(GLOBALS).indexOf(name);
  }

  #exported(name: string, kind: number): number {
    const found = this.outline.exports.find((each) => each.name === name && each.kind === kind);
    if (found === undefined) {
      throw new Error(`The module does not export ${name}.`);
    }
    return found.index;
  }
}
