// Writes to the browser's history no faster than Safari allows: it throws after 100 writes in 30 s.

/** A full burst and 30 seconds of refills come to 90 writes. */
const BURST = 30;
const REFILL_MS = 500;

interface Write {
  readonly addsEntry: boolean;
  readonly state: object;
  readonly url: string | undefined;
}

export class HistoryWriter {
  #allowance = BURST;
  #countedAt = Date.now();
  /** Writes that come too fast are merged into this one. */
  #waiting: Write | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  push(state: object, url: string): void {
    this.#add({ addsEntry: true, state, url });
  }

  replace(state: object, url = this.#waiting?.url): void {
    this.#add({ addsEntry: this.#waiting?.addsEntry ?? false, state, url });
  }

  /** For when the user has gone to another entry. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
  }

  #add(write: Write): void {
    this.cancel();
    const refills = Math.max(0, Date.now() - this.#countedAt) / REFILL_MS;
    this.#allowance = Math.min(BURST, this.#allowance + refills);
    this.#countedAt = Date.now();

    if (this.#allowance < 1) {
      this.#waiting = write;
      this.#timer = setTimeout(
        () => this.#add(write),
        Math.ceil((1 - this.#allowance) * REFILL_MS),
      );
      return;
    }
    this.#allowance -= 1;
    history[write.addsEntry ? 'pushState' : 'replaceState'](write.state, '', write.url);
  }
}
