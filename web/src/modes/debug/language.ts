// The language of a program in an editor: chosen by the user, given by its file's ending, or
// detected from its source.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Compiled } from '../../../../wasm/judge/runner.ts';
import type { Language } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import { LatestTask, unlessAborted } from '../../engine/latest-task.ts';
import type { CompileOptions } from '../../engine/sandbox/runtime-worker.ts';
import type { RunnableCode } from '../../engine/sandbox/sandbox.ts';
import { detectLanguage } from '../../session/source-code.ts';
import type { DebugTools, EditedProgram } from './context.ts';

/** The line of the first error. A compiler that has passed every line has come furthest. */
function howFar(compiled: Compiled): number {
  if (compiled.kind === 'executable') {
    return Number.POSITIVE_INFINITY;
  }
  return compiled.errors[0]?.line ?? Number.MAX_SAFE_INTEGER;
}

export class ProgramLanguage {
  readonly #detected = signal<Language>('c++');

  /** The program that looks like C, but that a compiler has shown to be C++. */
  readonly #foundToBeCpp = signal<object | null>(null);

  /** Much C++ has no word that C lacks, so only a compiler can tell the two apart. */
  readonly #isCOrCpp = computed(
    () => this.program.statedLanguage.value === undefined && this.#detected.value === 'c',
  );

  readonly current = computed((): Language => {
    const { origin } = this.program;
    const isCpp = this.#isCOrCpp.value && this.#foundToBeCpp.value === origin.value;
    return this.program.statedLanguage.value ?? (isCpp ? 'c++' : this.#detected.value);
  });

  readonly #detecting = new LatestTask();
  #detection = Promise.resolve();

  constructor(
    readonly program: EditedProgram,
    private readonly client: EngineClient,
    private readonly sandbox: DebugTools['sandbox'],
  ) {
    effect(() => {
      const source = program.source.value;
      this.#detection = untracked(() =>
        this.#detecting.run((abort) => this.#detect(source, abort)),
      );
    });
  }

  choose(language: Language): void {
    this.program.chooseLanguage(language);
    this.#prepareRuntime();
  }

  /** Detection waits for as long as the engine cannot be fetched, so `abort` ends the wait. */
  async settled(abort: AbortSignal): Promise<void> {
    await unlessAborted(() => this.#detection, [abort]).catch(() => {});
  }

  /** What may be C or C++, and fails as one, is tried as the other. The one that gets further wins. */
  async compile(
    code: RunnableCode,
    options: CompileOptions,
  ): Promise<{ language: Language; compiled: Compiled }> {
    const origin = this.program.origin.value;
    const isInDoubt = this.#isCOrCpp.value;
    const first = await this.sandbox.compile(code, options);

    if (isInDoubt && first.kind === 'compile error') {
      const language = code.language === 'c' ? 'c++' : 'c';
      const second = await this.sandbox.compile({ ...code, language }, options);
      if (howFar(second) > howFar(first)) {
        this.#foundToBeCpp.value = language === 'c++' ? origin : null;
        return { language, compiled: second };
      }
    }
    return { language: code.language, compiled: first };
  }

  async #detect(source: string, abort: AbortSignal): Promise<void> {
    const language = await detectLanguage(this.client, source, abort);
    // Halfway through an edit, a program may look like no language at all.
    if (language !== null) {
      this.#detected.value = language;
    }
    if (language !== null || this.program.statedLanguage.value !== undefined) {
      this.#prepareRuntime();
    }
  }

  /** A compiler is a large download, so it waits for source that the user has entered or changed. */
  #prepareRuntime(): void {
    const language = this.current.value;
    if (language !== 'java' && this.program.isEntered) {
      this.sandbox.prepare(language);
    }
  }
}
