// JavaScript through QuickJS. Each run has an instance of its own, so none can affect the next.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { toText } from '../../../api/bytes.ts';
import { OUTPUT_LIMIT, type Run, type RunOptions } from '../../../judge/runner.ts';
import {
  crashed,
  exited,
  fileOf,
  inMemory,
  isStackOverflow,
  type LoadRuntime,
  lacks,
  MAX_MEMORY_BYTES,
  type RunEnd,
  SLOWDOWN,
  TOO_DEEP,
  timedOut,
} from '../runtime.ts';
import { explainThrown, SOURCE_NAME } from './errors.ts';
import { explainSyntaxError, type Prepared, prepare } from './prepare.ts';
import { Printed } from './printed.ts';

const PAGE_BYTES = 65536;
const FIRST_PAGES = 256;
/** Under the module's own 5 MB. The browser's stack is usually full sooner. */
const STACK_BYTES = 4 * 1024 * 1024;

/** An `import` finds the same members as `require`. */
function moduleText(context: QuickJSContext, name: string): string {
  const module = `require(${JSON.stringify(name)})`;
  const names = context.getString(context.evalCode(`Object.keys(${module}).join()`).unwrap());
  return `export default ${module}; export const { ${names} } = ${module};`;
}

class Execution {
  readonly #context: QuickJSContext;
  readonly #printed = new Printed();
  #end: RunEnd | undefined;
  #deadline = Number.POSITIVE_INFINITY;
  #isLate = false;

  constructor(context: QuickJSContext) {
    this.#context = context;
  }

  run(node: string, program: Prepared, input: Uint8Array, options: RunOptions): Run {
    const { seconds } = options;
    this.#context.runtime.setInterruptHandler(() => {
      this.#isLate = performance.now() > this.#deadline;
      return this.#isLate || this.#end !== undefined;
    });

    try {
      this.#loop(node, program, input, options);
    } catch (error) {
      this.#end ??= this.#explain(error, seconds);
    }
    const { output, errorText } = this.#printed;
    return { output, errorText, ...(this.#end ?? timedOut(seconds, null)) };
  }

  #loop(node: string, program: Prepared, input: Uint8Array, options: RunOptions): void {
    const { seconds, args = [], files = {} } = options;
    const context = this.#context;
    const install = context.evalCode(node, 'node.js', { type: 'global' }).unwrap();
    const texts = Object.entries(files).map(([name, content]) => [name, toText(content)]);
    const given = [toText(input), JSON.stringify({ args, files: texts })];
    const values = [this.#host(), ...given.map((text) => context.newString(text))];
    const turn = context.callFunction(install, context.undefined, values).unwrap();

    // Setting up Node's part is not the program's time.
    this.#deadline = performance.now() + 1000 * seconds;
    const { code, type } = program;
    const result = this.#valueOf(context.evalCode(code, SOURCE_NAME, { type }));
    while (this.#end === undefined && !this.#isLate) {
      this.#valueOf(context.runtime.executePendingJobs());
      const state = context.getPromiseState(result);
      if (state.type === 'rejected') {
        this.#valueOf(state);
      }
      this.#valueOf(context.callFunction(turn, context.undefined));
    }
  }

  #valueOf<Value>(result: { value?: Value; error?: QuickJSHandle }): Value {
    if (result.error !== undefined) {
      throw new Error('The program threw.', { cause: { value: this.#context.dump(result.error) } });
    }
    return result.value as Value;
  }

  #explain(error: unknown, seconds: number): RunEnd {
    if (isStackOverflow(error)) {
      return TOO_DEEP;
    }
    const { cause } = error as { cause?: { value: unknown } };
    if (cause === undefined) {
      throw error;
    }

    const { text, ...fault } = explainThrown(cause.value);
    if (this.#isLate) {
      return timedOut(seconds, fault.line);
    }
    if (text.startsWith('InternalError: stack overflow')) {
      return TOO_DEEP;
    }
    const [, lacked] = /^SyntaxError: Could not find export '(\w+)'/.exec(text) ?? [];
    if (lacked !== undefined) {
      return lacks(lacked);
    }
    this.#printed.write('/dev/stderr', text);
    return crashed(fault);
  }

  #host(): QuickJSHandle {
    const context = this.#context;
    const actions: Record<string, (first: string, second: string) => RunEnd | undefined> = {
      write: (path, text) => {
        this.#printed.write(path, text);
        return this.#printed.isTooLong ? { ending: OUTPUT_LIMIT } : undefined;
      },
      empty: (path) => void this.#printed.empty(path),
      exit: (status) => exited(Number(status) || 0),
      lack: lacks,
    };

    const host = context.newObject();
    for (const [name, action] of Object.entries(actions)) {
      const call = context.newFunction(name, (...values) => {
        const [first = '', second = ''] = values.map((value) => context.getString(value));
        // Once the run has its end, a program that catches this error can do nothing more.
        this.#end ??= action(first, second);
        return this.#end && { error: context.newError('The run has ended.') };
      });
      context.setProp(host, name, call);
    }
    return host;
  }
}

export const load: LoadRuntime = async (files) => {
  const wasmModule = await WebAssembly.compile(fileOf(files, 'quickjs.wasm').slice());
  const node = toText(fileOf(files, 'node.js'));

  async function newContext(): Promise<QuickJSContext> {
    const maximum = MAX_MEMORY_BYTES / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
    const instance = await newQuickJSWASMModuleFromVariant(
      newVariant(variant as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory }),
    );
    const context = instance.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
    context.runtime.setModuleLoader((name) => moduleText(context, name));
    return context;
  }

  return {
    async compile({ source }) {
      let program: Prepared;
      try {
        program = prepare(source);
      } catch (error) {
        if (!(error instanceof SyntaxError)) {
          throw error;
        }
        return {
          kind: 'compile error',
          errors: [explainSyntaxError(error, source)],
          log: String(error),
        };
      }

      return inMemory(
        async (input, options) =>
          new Execution(await newContext()).run(node, program, input, options),
        { slowdown: SLOWDOWN.javascript },
      );
    },
  };
};
