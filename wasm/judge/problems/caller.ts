// How a problem reaches the core.
import type { Operation, ReplyOf, RequestOf, Result } from '../../api/types.ts';

/** The engine itself, or the page's client of the one in its worker. */
export interface Caller {
  call<Name extends Operation>(
    operation: Name,
    request: RequestOf<Name>,
  ): Result<ReplyOf<Name>> | Promise<Result<ReplyOf<Name>>>;
}

/** For a request that cannot be refused, such as one with an input that the engine itself made. */
export async function ask<Name extends Operation>(
  engine: Caller,
  operation: Name,
  request: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  const reply = await engine.call(operation, request);
  if (!reply.ok) {
    throw new Error(reply.error.message);
  }
  return reply;
}
