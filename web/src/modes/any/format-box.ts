// The format in its box, and what the engine says of it. Until the user edits it, it is a guess
// that follows the samples.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Caller } from '../../../../wasm/judge/problems/caller.ts';
import { EMPTY_PROBLEM } from '../../../../wasm/judge/problems/description.ts';
import { formatOf } from '../../../../wasm/judge/problems/inputs.ts';
import {
  isBlank,
  type OwnProblem,
  samplesOf,
} from '../../../../wasm/judge/problems/own-problem.ts';
import type { HowEdited } from '../../document/document.ts';
import {
  type Diagnostic,
  type FormatFigure,
  type Kind,
  toBytes,
  toText,
} from '../../engine/api.ts';
import type { EngineClient, Sent } from '../../engine/client.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { withLastBreak } from '../debug/run-input.ts';
import { testsOf } from './describing.ts';
import type { Packages } from './packages.ts';
import { type ProblemDocument, WHOLE_TEXT } from './problem-document.ts';

const PREVIEW_KINDS: readonly Kind[] = ['small', 'tricky', 'small'];
const MOST_GUESSED_BYTES = 4000;

export type FormatCheck =
  | { readonly kind: 'blank' }
  /** Its place is in the format. */
  | { readonly kind: 'error'; readonly error: Diagnostic }
  | {
      readonly kind: 'sound';
      readonly generated: readonly string[];
      readonly sampleCount: number;
      /** The first sample that the format does not read, from 0. The fault's place is in it. */
      readonly unread?: { readonly sample: number; readonly fault: Diagnostic };
    };

export class FormatBox {
  readonly #guess = signal<{ readonly id: string; readonly text: string } | null>(null);
  readonly #check = signal<FormatCheck>({ kind: 'blank' });
  readonly #round = signal(0);

  readonly isGuess = computed(() => this.problems.problem.value.format === null);
  /** While a new guess is being made, this is the last one for the same problem. */
  readonly text = computed((): string => {
    const { format, id } = this.problems.problem.value;
    const guess = this.#guess.value;
    return format ?? (guess?.id === id ? guess.text : '');
  });
  readonly check: ReadonlySignal<FormatCheck> = this.#check;

  readonly #latest = new LatestTask();
  #updating = Promise.resolve();

  constructor(
    private readonly problems: ProblemDocument,
    private readonly packages: Packages,
    private readonly client: EngineClient,
  ) {
    // As text, so that an edit of a program changes nothing here.
    const subject = computed(() => {
      const problem = problems.problem.value;
      const inputs = samplesOf(problem).map(({ input }) => input);
      return JSON.stringify([
        problem.id,
        problem.format,
        inputs,
        packages.state.value.kind,
        this.#round.value,
      ]);
    });
    effect(() => {
      subject.value;
      this.#updating = untracked(() => this.#latest.run((abort) => this.#update(abort)));
    });
  }

  /** Resolves once the guess is that of the samples as they are. */
  async settled(): Promise<void> {
    const updating = this.#updating;
    await updating;
    return updating === this.#updating ? undefined : this.settled();
  }

  write(text: string, how: HowEdited): void {
    this.problems.writeFormat(text, this.text.value, how);
  }

  /** Adds constraints beneath the format. */
  narrow(constraints: string): void {
    const text = withLastBreak(this.text.value) + withLastBreak(constraints.trim());
    this.write(text, { ...WHOLE_TEXT, selected: 0 });
  }

  generateOthers(): void {
    this.#round.value += 1;
  }

  /** A generator or a hidden test may go beyond the format. Its input is then drawn by a guess. */
  async figuresOf(text: string, abort: AbortSignal): Promise<readonly FormatFigure[]> {
    const input = toBytes(text);
    const drawnBy = async (format: string): Promise<readonly FormatFigure[]> => {
      const drawn = await this.client.call('drawInput', { format, input }, abort);
      return drawn.ok ? drawn.figures : [];
    };

    const figures = await drawnBy(this.text.value);
    if (figures.length > 0 || input.length > MOST_GUESSED_BYTES) {
      return figures;
    }
    const samples = samplesOf(this.problems.problem.value)
      .filter((sample) => !isBlank(sample.input))
      .map((sample) => toBytes(sample.input));
    const guessed = await this.client.call('guessFormat', { samples: [...samples, input] }, abort);
    return guessed.ok ? drawnBy(guessed.format) : [];
  }

  async #update(abort: AbortSignal): Promise<void> {
    const problem = this.problems.problem.value;
    const inputs = samplesOf(problem).map(({ input }) => input);
    const text = problem.format ?? (await this.#guessFor(problem, abort));
    if (problem.format === null) {
      this.#guess.value = { id: problem.id, text };
    }
    const check = isBlank(text)
      ? { kind: 'blank' as const }
      : await this.#checked(text, inputs, abort);
    abort.throwIfAborted();
    this.#check.value = check;
  }

  /** As the judge would guess it: from a package's small tests too. */
  async #guessFor(problem: OwnProblem, abort: AbortSignal): Promise<string> {
    const opened = await this.packages.settled().catch(() => undefined);
    const tests = testsOf(problem, opened);
    const engine: Caller = {
      call: (operation, request) =>
        this.client.call(operation, request as Sent<typeof request>, abort),
    };
    const guess =
      tests.length === 0 ? undefined : await formatOf({ ...EMPTY_PROBLEM, tests }, engine);
    abort.throwIfAborted();
    return guess?.text ?? '';
  }

  async #checked(
    format: string,
    inputs: readonly string[],
    abort: AbortSignal,
  ): Promise<FormatCheck> {
    const generated = new Set<string>();
    for (const [place, kind] of PREVIEW_KINDS.entries()) {
      const seed = 1 + place + this.#round.peek() * PREVIEW_KINDS.length;
      const request = { format, seed, kind, samples: [], source: '' };
      const made = await this.client.call('generateInput', request, abort);
      if (!made.ok) {
        return { kind: 'error', error: made.error };
      }
      generated.add(toText(made.input));
    }

    const samples = [...inputs.entries()].filter(([, input]) => !isBlank(input));
    const sound = {
      kind: 'sound',
      generated: [...generated],
      sampleCount: samples.length,
    } as const;
    for (const [sample, input] of samples) {
      const request = { format, input: toBytes(withLastBreak(input)) };
      const read = await this.client.call('validateInput', request, abort);
      const fault = read.ok ? read.fault : read.error;
      if (fault !== null) {
        return { ...sound, unread: { sample, fault } };
      }
    }
    return sound;
  }
}
