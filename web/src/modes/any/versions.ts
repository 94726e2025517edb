// Tells the saved versions of one problem apart.

import { PARTS, type Part, parseProblem } from '../../../../wasm/judge/problems/own-problem.ts';
import type { Draft } from '../../document/drafts.ts';

const WORDS: Partial<Record<Part, string>> = {
  input: 'sample input',
  output: 'sample output',
  seconds: 'time limit',
};

/** What sets a draft apart from the next version of its problem. `all` has the newest first. */
export function describeVersion(draft: Draft, all: readonly Draft[]): string {
  const problem = parseProblem(draft.input);
  const next = all
    .filter(({ savedAt }) => savedAt > draft.savedAt)
    .map(({ input }) => parseProblem(input))
    .findLast((other) => other?.id === problem?.id);
  if (problem === undefined || next === undefined) {
    return '';
  }

  const changed = PARTS.filter(
    (part) => JSON.stringify(problem[part]) !== JSON.stringify(next[part]),
  ).map((part) => WORDS[part] ?? part);
  return changed.length > 0
    ? `Before a change of ${new Intl.ListFormat('en').format(changed)}`
    : '';
}
