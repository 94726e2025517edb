// The language of the program in the editor: detected from its source, or chosen by the user.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Origin } from '../../document/origin.ts';
import type { Language } from '../../engine/api.ts';
import { LatestTask, unlessAborted } from '../../engine/latest-task.ts';
import { detectLanguage } from '../../session/source-code.ts';
import type { DebugContext, DebugTools } from './context.ts';

export class ProgramLanguage {
  readonly #detected = signal<Language>('c++');
  readonly #chosen = signal<{ language: Language; origin: Origin } | null>(null);

  /** The user's choice holds until the whole program is replaced. */
  readonly current = computed((): Language => {
    const chosen = this.#chosen.value;
    const { origin } = this.context.program.document;
    return chosen?.origin === origin.value ? chosen.language : this.#detected.value;
  });

  readonly #detecting = new LatestTask();
  #detection = Promise.resolve();

  constructor(
    private readonly context: DebugContext,
    private readonly sandbox: DebugTools['sandbox'],
  ) {
    effect(() => {
      const source = context.program.source.value;
      this.#detection = untracked(() =>
        this.#detecting.run((abort) => this.#detect(source, abort)),
      );
    });
  }

  choose(language: Language): void {
    this.#chosen.value = { language, origin: this.context.program.document.origin.value };
    this.#prepareRuntime();
  }

  /** Detection waits for as long as the engine cannot be fetched, so `abort` ends the wait. */
  async settled(abort: AbortSignal): Promise<void> {
    await unlessAborted(() => this.#detection, [abort]).catch(() => {});
  }

  async #detect(source: string, abort: AbortSignal): Promise<void> {
    const language = await detectLanguage(this.context.engine.client, source, abort);
    // Halfway through an edit, a program may look like no language at all.
    if (language !== null) {
      this.#detected.value = language;
      this.#prepareRuntime();
    }
  }

  /** A compiler is a large download, so it waits for source that the user has entered or changed. */
  #prepareRuntime(): void {
    const { document } = this.context.program;
    const language = this.current.value;
    if (language !== 'java' && (document.edited || document.origin.value.savedAtOnce)) {
      this.sandbox.prepare(language);
    }
  }
}
