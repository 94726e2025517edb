// What of a problem goes into a link, and what cannot.
import { failure } from '../../../../wasm/api/basics.ts';
import { encodeProblemLink } from '../../../../wasm/api/link.ts';
import {
  BLANK,
  isBlank,
  type OwnProblem,
  problemText,
  samplesOf,
} from '../../../../wasm/judge/problems/own-problem.ts';
import type { Result } from '../../engine/api.ts';
import { LONGEST_LINK, MAX_LINKED_CHARACTERS } from '../../engine/client.ts';
import type { LinkedStep } from '../debug/context.ts';

const TOO_LARGE = 'This problem is too large for a link. Save it as a package, and send that.';
const IS_PACKAGE = "A link cannot hold a package's tests. Save it as a package, and send that.";

export interface Shared {
  readonly program: boolean;
  readonly reference: boolean;
}

/** A program may be homework, so it goes into a link only when the user asks. */
export const USUALLY_SHARED: Shared = { program: false, reference: true };

export function sharedPart(problem: OwnProblem, shared: Shared): OwnProblem {
  return {
    ...problem,
    program: shared.program ? problem.program : BLANK.program,
    reference: shared.reference ? problem.reference : BLANK.reference,
  };
}

/** Such as "the name", "2 samples" and "the checker". */
export function listParts(problem: OwnProblem): string[] {
  const samples = samplesOf(problem).filter(({ input }) => !isBlank(input));
  const parts = {
    'the name': problem.name,
    'the statement': problem.statement,
    [samples.length === 1 ? 'the sample' : `${samples.length} samples`]: samples[0]?.input ?? '',
    'the format': problem.format ?? '',
    'the tolerance': problem.tolerance,
    'the time limit': problem.seconds,
    'the reference solution': problem.reference.source,
    'the checker': problem.checker.source,
    'the generator': problem.generator.source,
    'the validator': problem.validator.source,
    'your program': problem.program.source,
  };
  return Object.entries(parts).flatMap(([name, text]) => (isBlank(text) ? [] : name));
}

export function linkTo(problem: OwnProblem, step?: LinkedStep): Result<{ fragment: string }> {
  if (problem.package !== undefined) {
    return failure(IS_PACKAGE);
  }
  const text = problemText(problem);
  const size = text.length + (step?.input.length ?? 0);
  const fragment = size > MAX_LINKED_CHARACTERS ? undefined : encodeProblemLink(text, step);
  return fragment && fragment.length <= LONGEST_LINK ? { ok: true, fragment } : failure(TOO_LARGE);
}
