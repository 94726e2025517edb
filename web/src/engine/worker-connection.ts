// One worker, from its start to its end.
import { type Remote, wrap } from 'comlink';
import {
  type Data,
  type Link,
  type Operation,
  type PuzzleId,
  type ReplyOf,
  type Result,
  toText,
} from './api.ts';
import type { Connection, FileText, Question } from './client.ts';
import { unlessAborted } from './latest-task.ts';
import type { Service } from './worker.ts';
import CoreWorker from './worker.ts?worker';

export class WorkerConnection implements Connection {
  readonly #worker: Worker;
  readonly #service: Remote<Service>;
  readonly #ended = new AbortController();
  #lastText: string | undefined;

  constructor(firstPuzzle: PuzzleId) {
    this.#worker = new CoreWorker({ name: firstPuzzle });
    this.#service = wrap<Service>(this.#worker);
    this.#worker.addEventListener('error', () => this.close());
  }

  ready(): Promise<void> {
    return this.#ask((service) => service.ready());
  }

  warmUp(): Promise<void> {
    return this.#ask((service) => service.warmUp());
  }

  /** Most calls have the same text as the one before, so the worker keeps it between calls. */
  call(operation: Operation, request: { readonly input?: unknown }): Promise<unknown> {
    const { input, ...rest } = request;
    if (typeof input !== 'string') {
      return this.#ask((service) => service.call(operation, request));
    }
    const newText = input === this.#lastText ? undefined : input;
    this.#lastText = input;
    return this.#ask((service) => service.callOnText(operation, rest, newText));
  }

  callAll(questions: readonly Question[]): Promise<unknown[]> {
    return this.#ask((service) => service.callAll(questions));
  }

  async readFile(file: Blob): Promise<Result<FileText>> {
    const decoded = await this.#ask<Result<ReplyOf<'decode'>>>((service) => service.readFile(file));
    if (!decoded.ok) {
      return decoded;
    }
    const text = toText(decoded.text);
    this.#lastText = text;
    return { ...decoded, text };
  }

  encodeLink(link: Link<Data>): Promise<string> {
    return this.#ask((service) => service.encodeLink(link));
  }

  decodeLink(fragment: string): Promise<Result<Link>> {
    return this.#ask<Result<Link>>((service) => service.decodeLink(fragment));
  }

  close(): void {
    this.#worker.terminate();
    this.#ended.abort(new Error('The worker has ended.'));
  }

  /** Unlike a bare Comlink call, this fails rather than hangs if the worker ends first. */
  #ask<Reply>(work: (service: Remote<Service>) => Promise<Reply>): Promise<Reply> {
    return unlessAborted(() => work(this.#service), [this.#ended.signal]);
  }
}
