import type { Result } from './api.ts';

/** A request that cannot be carried out. The message is a sentence for the user. */
export class Refused extends Error {}

export function unwrap<Reply>(result: Result<Reply>): Reply {
  if (!result.ok) {
    throw new Refused(result.error.message);
  }
  return result;
}
