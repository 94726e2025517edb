import type { Result } from './api.ts';

/** A request that cannot be carried out. The message is a sentence for the user. */
export class Refused extends Error {}

/** For a `catch` block. Any other error is a bug, and is thrown again. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Refused)) {
    throw error;
  }
  return error.message;
}

export function unwrap<Reply>(result: Result<Reply>): Reply {
  if (!result.ok) {
    throw new Refused(result.error.message);
  }
  return result;
}
