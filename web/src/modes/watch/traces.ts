// While Watch is open, the steps that each of the puzzle's algorithms takes on the current case.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Exposed, PuzzleId, TraceOf } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { Analysis } from '../../session/analysis.ts';
import type { Notices } from '../../session/notices.ts';

/** The id of the mistake, if it has a wrong program of this method. */
export function mistakeIn(method: number, exposed: Exposed | null): string | undefined {
  return exposed?.wrongStep && exposed.method === method ? exposed.mistake.id : undefined;
}

export class Traces<Id extends PuzzleId> {
  readonly #byMethod = signal<ReadonlyArray<TraceOf<Id>>>([]);
  readonly #chosenMethod = signal(0);
  readonly #asPseudocode = signal(true);

  /** Fills up as the traces arrive, and never holds one of an earlier case. */
  readonly byMethod: ReadonlySignal<ReadonlyArray<TraceOf<Id>>> = this.#byMethod;
  /** Which of the puzzle's algorithms was asked for, from 0. */
  readonly chosenMethod: ReadonlySignal<number> = this.#chosenMethod;
  /** The chosen method, or the first if a link has named one that does not exist. */
  readonly method = computed(() => {
    const chosen = this.#chosenMethod.value;
    return chosen < this.methodCount.value ? chosen : 0;
  });
  readonly current = computed(() => this.#byMethod.value.at(this.method.value));
  readonly asPseudocode: ReadonlySignal<boolean> = this.#asPseudocode;

  readonly #latest = new LatestTask();
  #loading = Promise.resolve();

  /** `methodCount` is 0 while Watch is closed. `broken` is the mistake that is switched on. */
  constructor(
    analysis: Analysis<Id>,
    broken: ReadonlySignal<Exposed | null>,
    private readonly methodCount: ReadonlySignal<number>,
    private readonly engine: PuzzleEngine<Id>,
    private readonly notices: Notices,
  ) {
    effect(() => {
      const input = analysis.answer.value?.input ?? '';
      const shown = analysis.shown.value;
      const count = methodCount.value;
      const exposed = broken.value;

      this.#latest.cancel();
      this.#byMethod.value = [];
      if (shown !== null) {
        untracked(() => this.#load(input, shown.index, count, exposed));
      }
    });
  }

  /** Resolves once the traces that were last asked for have arrived, or will not. */
  settled(): Promise<void> {
    return this.#loading;
  }

  chooseMethod(method: number): void {
    this.#chosenMethod.value = method;
  }

  showPseudocode(isShown: boolean): void {
    this.#asPseudocode.value = isShown;
  }

  #load(input: string, index: number, methodCount: number, exposed: Exposed | null): void {
    const loading = this.#latest.run(async (abort) => {
      for (let method = 0; method < methodCount; method++) {
        const mistake = mistakeIn(method, exposed);
        const trace = await this.engine.trace({ input, index, method, mistake }, abort);
        this.#byMethod.value = [...this.#byMethod.value, trace];
      }
    });
    this.#loading = loading.catch((error) => this.notices.sayRefusal(error));
  }
}
