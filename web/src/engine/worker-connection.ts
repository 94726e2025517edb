// One worker, from its start to its end.
import { type Remote, wrap } from 'comlink';
import type { Operation } from './api.ts';
import type { Service } from './worker.ts';
import CoreWorker from './worker.ts?worker';

export class Connection {
  readonly #worker = new CoreWorker();
  readonly #service = wrap<Service>(this.#worker);
  readonly #waiting = new Set<(reason: Error) => void>();
  #closed = false;
  #lastText: string | undefined;

  constructor() {
    this.#worker.addEventListener('error', () => this.close());
  }

  /** Unlike a bare Comlink call, this fails rather than hangs if the worker ends first. */
  ask<Reply>(work: (service: Remote<Service>) => Promise<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.#closed) {
        reject(new Error('The worker has ended.'));
        return;
      }
      this.#waiting.add(reject);
      work(this.#service)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Most calls repeat the text of the one before, and the worker still has that. */
  call(operation: Operation, request: { readonly input?: unknown }): Promise<unknown> {
    const { input, ...rest } = request;
    if (typeof input !== 'string') {
      return this.ask((service) => service.call(operation, request));
    }
    const newText = input === this.#lastText ? undefined : input;
    this.#lastText = input;
    return this.ask((service) => service.callOnText(operation, rest, newText));
  }

  close(): void {
    this.#closed = true;
    this.#worker.terminate();
    for (const reject of this.#waiting) {
      reject(new Error('The worker has ended.'));
    }
  }
}
