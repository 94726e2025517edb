// The verdict on the user's own output, kept in step with the input and the current case.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Content, type Document, sameContent } from '../../document/document.ts';
import { type Checked, MARKS, type Mark, type PuzzleId, toBytes } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { Analysis } from '../../session/analysis.ts';
import type { Judge } from '../../session/judge.ts';
import { detectLanguageName } from '../../session/source-code.ts';

export class Checking {
  readonly #result = signal<Checked | null>(null);
  readonly #emptyFor = signal<Content | null>(null);
  readonly #language = signal<string | null>(null);

  /** Null while there is no output to check, or no readable input to check it against. */
  readonly result: ReadonlySignal<Checked | null> = this.#result;
  /** True from the arrival of an empty output until the next change. */
  readonly gotNothing = computed(() => {
    const content = this.#emptyFor.value;
    return content !== null && sameContent(content, this.document.content);
  });
  /** Set, in place of any verdict, when the output is a program's source code. */
  readonly language: ReadonlySignal<string | null> = this.#language;

  readonly #latest = new LatestTask();
  #goesToFirstFault = false;

  constructor(
    private readonly document: Document,
    judge: Judge,
    analysis: Analysis<PuzzleId>,
    private readonly client: EngineClient,
  ) {
    effect(() => {
      const input = analysis.error.value === null ? analysis.answer.value?.input : undefined;
      const index = analysis.shown.value?.index ?? 0;
      const output = document.output.value;
      const puzzle = judge.alias.value;
      untracked(() =>
        this.#latest.run((abort) => this.#check(puzzle, input, output, index, abort)),
      );
    });
  }

  /** Replaces the whole output, and then goes to its first wrong case. */
  takeOutput(output: string): void {
    this.#goesToFirstFault = output !== '' && output !== this.document.output.value;
    this.document.edit({ output });
    this.#emptyFor.value = output.trim() === '' ? this.document.content : null;
  }

  markOf(index: number): Mark | undefined {
    return MARKS[this.#result.value?.marks[index] ?? -1];
  }

  /** The next case whose answer is at fault, going round from the last to the first. */
  faultAfter(index: number): number | undefined {
    const marks = this.#result.value?.marks ?? new Int32Array();
    const isFault = (mark: number): boolean => !['right', 'not judged'].includes(MARKS[mark] ?? '');
    const later = marks.findIndex((mark, other) => other > index && isFault(mark));
    const next = later >= 0 ? later : marks.findIndex(isFault);
    return next >= 0 && next !== index ? next : undefined;
  }

  async #check(
    puzzle: string,
    input: string | undefined,
    outputText: string,
    index: number,
    abort: AbortSignal,
  ): Promise<void> {
    const language =
      outputText === '' ? null : await detectLanguageName(this.client, outputText, abort);
    if (input === undefined || outputText === '' || language !== null) {
      this.#publish(null, language);
      return;
    }

    const output = toBytes(outputText);
    const checked = await this.client.call('check', { puzzle, input, output, index }, abort);
    this.#publish(checked.ok ? checked : null, null);
    if (this.#goesToFirstFault && checked.ok) {
      this.#goesToFirstFault = false;
      this.document.showCase(checked.firstAtFault ?? index);
    }
  }

  #publish(result: Checked | null, language: string | null): void {
    batch(() => {
      this.#result.value = result;
      this.#language.value = language;
    });
  }
}
