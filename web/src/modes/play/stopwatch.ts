/** Adds up the time for which it runs. */
export class Stopwatch {
  #earlierMs: number;
  #startedAt: number | null = null;

  constructor(seconds = 0) {
    this.#earlierMs = seconds * 1000;
  }

  /** Rounded down. */
  get seconds(): number {
    return Math.floor(this.#elapsedMs / 1000);
  }

  setRunning(isRunning: boolean): void {
    this.#earlierMs = this.#elapsedMs;
    this.#startedAt = isRunning ? performance.now() : null;
  }

  get #elapsedMs(): number {
    return this.#earlierMs + (this.#startedAt === null ? 0 : performance.now() - this.#startedAt);
  }
}
