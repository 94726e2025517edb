import { Drafts } from '../../document/drafts.ts';
import type { Store } from '../../document/store.ts';

/** Stands where a puzzle has its id, in storage and in a backup. */
export const ANY = 'any';

export function problemDrafts(store: () => Store): Drafts {
  return new Drafts(ANY, store);
}
