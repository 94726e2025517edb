// Hands the worker one job at a time. A job that is no longer wanted is dropped, or stopped by
// ending the worker, and a worker that dies is replaced.
import { signal } from '@preact/signals';
import {
  type Data,
  failure,
  type Link,
  type Operation,
  type ReplyOf,
  type RequestOf,
  type Result,
} from './api.ts';
import { Connection } from './worker-connection.ts';

/** Most jobs end sooner than a new worker could start, so an unwanted one gets this long. */
const GRACE_MS = 150;
/** An idle worker answers at once. One that stays silent for this long is gone. */
const SILENCE_MS = 3000;
const RELOAD_MS = 4000;

const STOPPED =
  'The solver stopped. The input may be too large for this device, or the connection may be down.';

/** A request, whose input may also be text. */
type Sent<Request> = {
  readonly [Field in keyof Request]: Field extends 'input'
    ? Request[Field] | string
    : Request[Field];
};

export class EngineClient {
  /** True while the module cannot be loaded. Jobs wait, and loading is tried again by itself. */
  readonly unavailable = signal(false);
  /** How often the worker has died. */
  readonly deaths = signal(0);

  #connection = this.#connect();
  #queue: Promise<unknown> = Promise.resolve();
  #stopWaiting = (): void => {};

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

  encodeLink(link: Link<Data>, abort?: AbortSignal): Promise<Result<{ fragment: string }>> {
    const work = async (connection: Connection) =>
      ({
        ok: true,
        fragment: await connection.ask((service) => service.encodeLink(link)),
      }) as const;
    return this.#enqueue(work, abort);
  }

  decodeLink(fragment: string): Promise<Result<Link>> {
    const work = (connection: Connection) =>
      connection.ask<Result<Link>>((service) => service.decodeLink(fragment));
    return this.#enqueue<Link>(work);
  }

  /** Fetches the full module ahead of need. */
  async warmUp(): Promise<void> {
    const connection = await this.#connection;
    await connection.ask((service) => service.warmUp()).catch(() => {});
  }

  /** Resolves when the jobs that have been handed in so far are done. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  reloadNow(): void {
    this.#stopWaiting();
  }

  async #connect(): Promise<Connection> {
    while (true) {
      const connection = new Connection();
      try {
        await connection.ask((service) => service.ready());
        this.unavailable.value = false;
        return connection;
      } catch {
        connection.close();
        this.unavailable.value = true;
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
    const job = this.#queue.then(async () => {
      // A death may have nothing to do with this job, so it gets a second try.
      const reply = (await this.#attempt(work, abort)) ?? (await this.#attempt(work, abort));
      abort?.throwIfAborted();
      return reply ?? failure(STOPPED);
    });
    this.#queue = job.catch(() => {});
    return job;
  }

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
      await connection.ask((service) => service.ready());
      clearTimeout(silence);
      return await work(connection);
    } catch {
      connection.close();
      this.#connection = this.#connect();
      this.deaths.value += abort?.aborted ? 0 : 1;
      return undefined;
    } finally {
      clearTimeout(silence);
      clearTimeout(grace);
      abort?.removeEventListener('abort', giveUp);
    }
  }
}
