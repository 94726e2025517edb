import type { Result } from '../types.ts';

/** The hunt gives the engine only inputs that the engine made, so an error ends the hunt. */
export function replyOrThrow<Reply>(result: Result<Reply>): Reply {
  if (!result.ok) {
    throw new Error(result.error.message);
  }
  return result;
}
