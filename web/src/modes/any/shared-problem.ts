// One problem, set up once for all the searches and grades that ask for it.
import type { CustomProblem } from '../../../../wasm/judge/problems/custom.ts';

export class SharedProblem {
  readonly problem: Promise<CustomProblem>;

  #state: 'setting up' | 'ready' | 'failed' = 'setting up';
  #stop = new AbortController();
  readonly #askers = new Set<AbortSignal | undefined>();

  constructor(
    readonly rules: string,
    setUp: (shared: SharedProblem) => Promise<CustomProblem>,
  ) {
    this.problem = setUp(this);
    this.problem.then(
      () => {
        this.#state = 'ready';
      },
      () => {
        this.#state = 'failed';
      },
    );
  }

  /** For the problem's own builds and runs. It fires once all who have asked have stopped. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** False once its set-up has failed, or has been stopped. */
  get isUsable(): boolean {
    return this.#state !== 'failed' && !this.signal.aborted;
  }

  join(asker: AbortSignal | undefined): Promise<CustomProblem> {
    if (!this.#askers.has(asker)) {
      this.#askers.add(asker);
      asker?.addEventListener('abort', () => this.#leave(asker));
    }
    return this.problem;
  }

  close(): void {
    this.problem.then(
      (problem) => problem.close(),
      () => {},
    );
  }

  #leave(asker: AbortSignal): void {
    this.#askers.delete(asker);
    if (this.#askers.size > 0) {
      return;
    }
    this.#stop.abort();
    // A problem that is set up loses only the runs that are under way.
    if (this.#state === 'ready') {
      this.#stop = new AbortController();
    }
  }
}
