// Compiles and runs users' programs, in a contained worker for each language.
import { RUNTIME_FILES } from '../../../../wasm/generated/runtimes.ts';
import { Queue } from '../../../../wasm/judge/queue.ts';
import type {
  Compiled,
  Ending,
  Run,
  RunOptions,
  SourceCode,
  SourceFault,
} from '../../../../wasm/judge/runner.ts';
import { bytesNotKept } from './download.ts';
import { type CompileOptions, RuntimeWorker } from './runtime-worker.ts';

/** The single HTML file has no room for them. */
export const RUNTIMES_AVAILABLE: boolean = import.meta.env.MODE !== 'single-file';

const HUNG: Ending = { kind: 'time-out', reason: 'The program did not end, and was stopped.' };
const DIED: Ending = {
  kind: 'unsupported',
  reason: 'The browser could not finish running the program.',
};

/**
 * A runtime stops a slow program itself. If it has not answered `grace` seconds after its time is
 * up, its worker is ended. In an interpreter, the program is then
 * stuck inside one long operation. A compiled program can always be stopped, so there the compiler
 * is stuck, on the optimised build that it makes during a run. JavaScript can always be stopped
 * too, so there the browser has ended the frame.
 */
const RUNTIMES = {
  c: { grace: 90, ifStuck: DIED },
  'c++': { grace: 90, ifStuck: DIED },
  python: { grace: 5, ifStuck: HUNG },
  javascript: { grace: 5, ifStuck: DIED },
} as const;

export type RunnableLanguage = keyof typeof RUNTIMES;

export interface RunnableCode extends SourceCode {
  readonly language: RunnableLanguage;
}

/** What the next use would fetch. */
export function downloadBytes(language: RunnableLanguage): Promise<number> {
  return bytesNotKept(RUNTIME_FILES[language]);
}

export class Sandbox {
  /** By language. */
  readonly #workers = new Map<string, RuntimeWorker>();
  /** The source of each executable that is still open. The workers must keep these compiled. */
  readonly #inUse = new Set<RunnableCode>();
  readonly #jobs = new Queue();

  /** Sandboxes that share `downloads` take turns, so that only the first has to fetch a runtime. */
  constructor(private readonly downloads = new Queue()) {}

  /** Rejects with DownloadError (calling again retries), or with the signal's reason. */
  compile(
    { language, source, files, platform }: RunnableCode,
    options: CompileOptions,
  ): Promise<Compiled> {
    const code = { language, source, files, platform };
    return this.#inTurn(options.signal, async () => {
      const { built } = await this.#workerFor(language).compile(code, [...this.#inUse], options);
      if (built.kind === 'compile error') {
        return built;
      }
      this.#inUse.add(code);
      const runSome = (inputs: readonly Uint8Array[], each: RunOptions): Promise<Run[]> =>
        this.#inTurn(each.signal, () => this.#run(code, inputs, each));
      return {
        ...built,
        runSome,
        run: async (input, each) => (await runSome([input], each))[0] as Run,
        newerFeature: () => this.#inTurn(undefined, () => this.#newerFeature(code)),
        close: () => this.#inUse.delete(code),
      };
    });
  }

  /** Fetches and starts a language's runtime ahead of its first use. It holds up no other job. */
  prepare(language: RunnableLanguage): void {
    if (RUNTIMES_AVAILABLE) {
      this.#workerFor(language, new Queue());
    }
  }

  /** Frees the workers, once their jobs have ended. */
  async close(): Promise<void> {
    await this.#jobs.idle();
    for (const worker of this.#workers.values()) {
      worker.close();
    }
  }

  #inTurn<Result>(signal: AbortSignal | undefined, job: () => Promise<Result>): Promise<Result> {
    return this.#jobs.add(() => {
      signal?.throwIfAborted();
      return job();
    });
  }

  #workerFor(language: RunnableLanguage, downloads = this.downloads): RuntimeWorker {
    let worker = this.#workers.get(language);
    if (worker === undefined || worker.hasEnded) {
      worker = new RuntimeWorker(RUNTIME_FILES[language], downloads);
      this.#workers.set(language, worker);
    }
    return worker;
  }

  async #newerFeature(code: RunnableCode): Promise<SourceFault | undefined> {
    const worker = this.#workerFor(code.language);
    const { id } = await worker.compile(code, [...this.#inUse], {});
    return worker.newerFeature(id);
  }

  async #run(
    code: RunnableCode,
    inputs: readonly Uint8Array[],
    options: RunOptions,
  ): Promise<Run[]> {
    const { grace, ifStuck } = RUNTIMES[code.language];
    const { seconds, signal } = options;
    // If the last worker has ended, the new one compiles the program again.
    const worker = this.#workerFor(code.language);
    const { id } = await worker.compile(code, [...this.#inUse], { signal });

    let ending = DIED;
    const watchdog = setTimeout(
      () => {
        ending = ifStuck;
        worker.close();
      },
      1000 * (seconds + grace),
    );
    try {
      return await worker.run(id, inputs, options);
    } catch (error) {
      signal?.throwIfAborted();
      if (inputs.length > 1) {
        return this.#runSingly(code, inputs, options);
      }
      return [
        { output: new Uint8Array(), errorText: ending === DIED ? String(error) : '', ending },
      ];
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** A worker that has ended cannot say which input ended it. This finds that input. */
  async #runSingly(
    code: RunnableCode,
    inputs: readonly Uint8Array[],
    options: RunOptions,
  ): Promise<Run[]> {
    const runs: Run[] = [];
    for (const input of inputs) {
      runs.push(...(await this.#run(code, [input], options)));
      if (runs.at(-1)?.ending.kind !== 'exit') {
        break;
      }
    }
    return runs;
  }
}
