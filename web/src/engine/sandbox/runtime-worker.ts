// One runtime in a contained worker, from its download on, with the programs that it has compiled.
import { transfer } from 'comlink';
import type { Queue } from '../../../../wasm/judge/queue.ts';
import type { Run, RunOptions, SourceCode, SourceFault } from '../../../../wasm/judge/runner.ts';
import { ContainedWorker } from './contained-worker.ts';
import { fetchFiles, type PackedFile } from './download.ts';
import type { Built } from './workers/service.ts';

/** A source can keep a compiler busy for ever. A slow device must still have time for C++20. */
const COMPILE_SECONDS = 180;

export type CompileProgress =
  | { readonly phase: 'downloading'; readonly loaded: number; readonly total: number }
  | { readonly phase: 'starting' | 'compiling' };

export interface CompileOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: CompileProgress): void;
}

interface Compilation {
  readonly code: SourceCode;
  readonly id: number;
  readonly built: Built;
}

function isSame(one: SourceCode, other: SourceCode): boolean {
  return (
    one.language === other.language &&
    one.source === other.source &&
    one.files === other.files &&
    JSON.stringify(one.platform) === JSON.stringify(other.platform)
  );
}

/** Ends the worker if the compiler's `job` does not end. */
async function inTime<Reply>(worker: ContainedWorker, job: Promise<Reply>): Promise<Reply> {
  const late = new Error(`The compiler was still running after ${COMPILE_SECONDS} s.`);
  const watchdog = setTimeout(() => worker.close(late), 1000 * COMPILE_SECONDS);
  try {
    return await job;
  } finally {
    clearTimeout(watchdog);
  }
}

export class RuntimeWorker {
  readonly #started: Promise<ContainedWorker>;
  readonly #stopStarting = new AbortController();
  #worker: ContainedWorker | undefined;
  #hasFailed = false;
  #progress: CompileProgress = { phase: 'starting' };
  #onProgress: CompileOptions['onProgress'];
  #compilations: Compilation[] = [];
  #lastId = 0;

  /** It starts at once. The download waits for its turn in `downloads`. */
  constructor(files: readonly PackedFile[], downloads: Queue) {
    this.#started = this.#start(files, downloads);
    this.#started.catch(() => {
      this.#hasFailed = true;
    });
  }

  /** True once its start has failed or it has been closed. It is never restarted. */
  get hasEnded(): boolean {
    return this.#hasFailed || this.#worker?.isClosed === true;
  }

  /** Does nothing if `code` is compiled already. Otherwise it first forgets all but `inUse`. */
  async compile(
    code: SourceCode,
    inUse: readonly SourceCode[],
    options: CompileOptions,
  ): Promise<Compilation> {
    const known = this.#compilations.find((each) => isSame(each.code, code));
    if (known !== undefined) {
      return known;
    }

    const { signal, onProgress } = options;
    const worker = await this.#waitForStart(options);
    onProgress?.({ phase: 'compiling' });
    this.#compilations = this.#compilations.filter((each) =>
      inUse.some((used) => isSame(used, each.code)),
    );
    const kept = this.#compilations.map(({ id }) => id);

    const id = ++this.#lastId;
    const compiling = worker.ask<Built>((service) => service.compile(id, code, kept), signal);
    const compilation = { code, id, built: await inTime(worker, compiling) };
    this.#compilations.push(compilation);
    return compilation;
  }

  async newerFeature(id: number): Promise<SourceFault | undefined> {
    const worker = await this.#started;
    const checking = worker.ask((service) => service.newerFeature(id));
    return inTime(worker, checking);
  }

  async run(
    id: number,
    inputs: readonly Uint8Array[],
    { signal, ...options }: RunOptions,
  ): Promise<Run[]> {
    const worker = await this.#started;
    return worker.ask((service) => service.run(id, inputs, options), signal);
  }

  close(): void {
    this.#worker?.close();
  }

  async #start(packed: readonly PackedFile[], downloads: Queue): Promise<ContainedWorker> {
    const { signal } = this.#stopStarting;
    const { 'worker.js': script = new Uint8Array(), ...files } = await downloads.add(() =>
      fetchFiles(packed, signal, (loaded, total) =>
        this.#report({ phase: 'downloading', loaded, total }),
      ),
    );

    this.#report({ phase: 'starting' });
    const worker = new ContainedWorker(script);
    this.#worker = worker;
    const buffers = Object.values(files).map(({ buffer }) => buffer);
    await worker.ask((service) => service.load(transfer(files, buffers)), signal);
    return worker;
  }

  #report(progress: CompileProgress): void {
    this.#progress = progress;
    this.#onProgress?.(progress);
  }

  /** The start may have begun long before. Whoever waits for it sees its progress, and can stop it. */
  async #waitForStart({ signal, onProgress }: CompileOptions): Promise<ContainedWorker> {
    const stop = (): void => this.#stopStarting.abort(signal?.reason);
    this.#onProgress = onProgress;
    this.#report(this.#progress);
    signal?.addEventListener('abort', stop);
    try {
      return await this.#started;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }
}
