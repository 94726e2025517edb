// A file that is handed back, with what the teacher should know of it.
import { ownerOf, type Work } from './marks.ts';

export interface Export {
  readonly content: string | Uint8Array;
  /** Where it is uploaded. Empty if the class came from no system that takes it. */
  readonly nextStep: string;
  readonly notes: readonly string[];
}

/** Gives no note if it would name nobody. */
export function noteNaming(works: readonly Work[], what: string): string[] {
  return works.length === 0 ? [] : [`${what}: ${works.map(ownerOf).join('; ')}`];
}
