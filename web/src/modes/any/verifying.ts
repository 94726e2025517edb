// The verdicts on a package's own submissions, as far as they have come.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import {
  type VerifiedRow,
  type VerifyProgress,
  verify,
} from '../../../../wasm/judge/package/verify.ts';
import type { EngineClient } from '../../engine/client.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { DownloadError } from '../../engine/sandbox/download.ts';
import { messageOf } from '../../wording.ts';
import type { Judging } from './judging.ts';

const NOT_FETCHED = 'The tools that run the programs could not be fetched. Check the connection.';

export type VerifyState =
  | { readonly kind: 'stopped' }
  | { readonly kind: 'busy'; readonly progress?: VerifyProgress }
  | { readonly kind: 'finished'; readonly seconds: number }
  | { readonly kind: 'failed'; readonly reason: string };

export class Verifying {
  readonly #state = signal<VerifyState>({ kind: 'stopped' });
  readonly #rows = signal<readonly VerifiedRow[]>([]);

  readonly state: ReadonlySignal<VerifyState> = this.#state;
  readonly rows: ReadonlySignal<readonly VerifiedRow[]> = this.#rows;

  readonly #latest = new LatestTask();
  /** Those that the rows were judged by. */
  #rules?: string;

  constructor(
    private readonly client: EngineClient,
    private readonly judging: Judging,
  ) {}

  /** Verdicts that are there already, or on their way, stay unless the problem has changed. */
  catchUp(): void {
    const hasBegun = this.#state.value.kind === 'busy' || this.#rows.value.length > 0;
    if (!hasBegun || this.#rules !== this.judging.rules.value) {
      this.start();
    }
  }

  start(): Promise<void> {
    this.#rules = this.judging.rules.value;
    return this.#latest.run(async (abort) => {
      const show = (state: VerifyState, rows = this.#rows.value): void => {
        abort.throwIfAborted();
        batch(() => {
          this.#state.value = state;
          this.#rows.value = rows;
        });
      };

      show({ kind: 'busy' }, []);
      try {
        const { seconds } = await verify(await this.judging.describe(), {
          engine: this.client,
          signal: abort,
          compile: (code) => this.judging.compile(code, { signal: abort }),
          onProgress: (progress) => show({ kind: 'busy', progress }),
          onRow: (row) => show({ kind: 'busy' }, [...this.#rows.value, row]),
        });
        show({ kind: 'finished', seconds });
      } catch (error) {
        const reason = error instanceof DownloadError ? NOT_FETCHED : messageOf(error);
        show({ kind: 'failed', reason });
      }
    });
  }

  /** Keeps the verdicts so far. */
  stop(): void {
    this.#latest.cancel();
    if (this.#state.value.kind === 'busy') {
      this.#state.value = { kind: 'stopped' };
    }
  }
}
