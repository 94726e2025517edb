// Hands the engine one job at a time. A job that is no longer wanted is dropped, or stopped by
// closing the connection, and an engine that crashes is replaced.
import { type ReadonlySignal, signal } from '@preact/signals';
import { Queue } from '../../../wasm/judge/queue.ts';
import {
  type Data,
  failure,
  type Link,
  type Operation,
  type ReplyOf,
  type RequestOf,
  type Result,
} from './api.ts';

/** Most jobs end sooner than a new worker could start, so an unwanted one gets this long. */
const GRACE_MS = 150;
/** An idle worker answers at once. One that stays silent for this long is gone. */
const SILENCE_MS = 3000;
const RELOAD_MS = 4000;

/** A longer text gets no link: packing it is slow, and no browser would open the result. */
export const MAX_LINKED_CHARACTERS = 4_000_000;
export const LONGEST_LINK = 500_000;

const STOPPED =
  'The solver stopped. The input may be too large for this device, or the connection may be down.';

/** A request, whose input may also be text. */
export type Sent<Request> = {
  readonly [Field in keyof Request]: Field extends 'input'
    ? Request[Field] | string
    : Request[Field];
};

export interface FileText {
  readonly text: string;
  /** Null for UTF-8. */
  readonly encoding: string | null;
}

export type Question = readonly [Operation, RequestOf<Operation>];

/** One running engine: a worker on the page, or the module itself in a unit test. */
export interface Connection {
  /** Resolves once the engine can take calls. */
  ready(): Promise<void>;
  /** Tells the engine that it may fetch whatever later calls will need. */
  warmUp(): Promise<void>;
  call(operation: Operation, request: { readonly input?: unknown }): Promise<unknown>;
  callAll(questions: readonly Question[]): Promise<unknown[]>;
  readFile(file: Blob): Promise<Result<FileText>>;
  encodeLink(link: Link<Data>): Promise<string>;
  decodeLink(fragment: string): Promise<Result<Link>>;
  /** Stops the engine. Every open and later call then rejects. */
  close(): void;
}

export class EngineClient {
  readonly #unavailable = signal(false);
  readonly #crashes = signal(0);

  /** True while the engine cannot be loaded. Jobs wait, and loading is retried. */
  readonly unavailable: ReadonlySignal<boolean> = this.#unavailable;
  readonly crashes: ReadonlySignal<number> = this.#crashes;

  readonly #queue = new Queue();
  #connection: Promise<Connection>;
  #answeredAt = Number.NEGATIVE_INFINITY;
  #stopWaiting = (): void => {};

  constructor(private readonly openConnection: () => Connection) {
    this.#connection = this.#connect();
  }

  /** Rejects only if `abort` fires. */
  call<Name extends Operation>(
    operation: Name,
    request: Sent<RequestOf<Name>>,
    abort?: AbortSignal,
  ): Promise<Result<ReplyOf<Name>>> {
    const work = (connection: Connection) =>
      connection.call(operation, request) as Promise<Result<ReplyOf<Name>>>;
    return this.#enqueue(work, abort);
  }

  /** Several calls in one message. */
  callAll(questions: readonly Question[]): Promise<Result<{ replies: unknown[] }>> {
    return this.#enqueue<{ replies: unknown[] }>(async (connection) => ({
      ok: true,
      replies: await connection.callAll(questions),
    }));
  }

  readFile(file: Blob): Promise<Result<FileText>> {
    return this.#enqueue<FileText>((connection) => connection.readFile(file));
  }

  /** Null if the text is too large for a link. */
  async fragmentOf(link: Link<Data>, abort?: AbortSignal): Promise<string | null> {
    const { input, output = '', source = '' } = link;
    if (input.length + output.length + source.length > MAX_LINKED_CHARACTERS) {
      return null;
    }
    const encoded = await this.#enqueue<{ fragment: string }>(
      async (connection) => ({ ok: true, fragment: await connection.encodeLink(link) }),
      abort,
    );
    return encoded.ok && encoded.fragment.length <= LONGEST_LINK ? encoded.fragment : null;
  }

  decodeLink(fragment: string): Promise<Result<Link>> {
    return this.#enqueue<Link>((connection) => connection.decodeLink(fragment));
  }

  /** Call this when the network is free. A failure is left for the next real call to report. */
  async warmUp(): Promise<void> {
    const connection = await this.#connection;
    await connection.warmUp().catch(() => {});
  }

  /** Resolves when the jobs that have been handed in so far are done. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }

  reloadNow(): void {
    this.#stopWaiting();
  }

  async #connect(): Promise<Connection> {
    while (true) {
      const connection = this.openConnection();
      try {
        await connection.ready();
        this.#unavailable.value = false;
        return connection;
      } catch {
        connection.close();
        this.#unavailable.value = true;
        await new Promise<void>((resolve) => {
          this.#stopWaiting = resolve;
          setTimeout(resolve, RELOAD_MS);
        });
      }
    }
  }

  #enqueue<Reply>(
    work: (connection: Connection) => Promise<Result<Reply>>,
    abort?: AbortSignal,
  ): Promise<Result<Reply>> {
    return this.#queue.add(async () => {
      // A crash may have nothing to do with this job, so it gets a second try.
      const reply = (await this.#attempt(work, abort)) ?? (await this.#attempt(work, abort));
      abort?.throwIfAborted();
      return reply ?? failure(STOPPED);
    });
  }

  /** Gives undefined if the connection ended before the reply came. */
  async #attempt<Reply>(
    work: (connection: Connection) => Promise<Reply>,
    abort?: AbortSignal,
  ): Promise<Reply | undefined> {
    const connection = await this.#connection;
    abort?.throwIfAborted();

    const silence = setTimeout(() => connection.close(), SILENCE_MS);
    let grace: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => {
      grace = setTimeout(() => connection.close(), GRACE_MS);
    };
    abort?.addEventListener('abort', giveUp);

    try {
      // A hunt makes thousands of calls in a row, and a worker that has just answered is alive.
      if (performance.now() > this.#answeredAt + GRACE_MS) {
        await connection.ready();
      }
      clearTimeout(silence);
      const reply = await work(connection);
      this.#answeredAt = performance.now();
      return reply;
    } catch {
      connection.close();
      this.#connection = this.#connect();
      if (!abort?.aborted) {
        this.#crashes.value += 1;
      }
      return undefined;
    } finally {
      clearTimeout(silence);
      clearTimeout(grace);
      abort?.removeEventListener('abort', giveUp);
    }
  }
}
