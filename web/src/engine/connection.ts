import type { Data, Link, Operation, Result } from './api.ts';

/** One running engine: a worker on the page, or the module itself in a unit test. */
export interface Connection {
  /** Resolves once the engine can take calls. */
  ready(): Promise<void>;
  /** Tells the engine that it may fetch whatever later calls will need. */
  warmUp(): Promise<void>;
  call(operation: Operation, request: { readonly input?: unknown }): Promise<unknown>;
  encodeLink(link: Link<Data>): Promise<string>;
  decodeLink(fragment: string): Promise<Result<Link>>;
  /** Stops the engine. Every open and later call then rejects. */
  close(): void;
}
