// Links that show a student their own failure. None holds a reference solution or a checker.
import { toBytes } from '../../api/bytes.ts';
import { encodeLink, encodeProblemLink } from '../../api/link.ts';
import type { Problem } from '../problem.ts';
import { checksumOf } from '../problems/cache.ts';
import type { ProblemDescription } from '../problems/description.ts';
import { BLANK, problemText } from '../problems/own-problem.ts';
import type { Evidence } from '../verdict.ts';
import { excerptsOf } from './excerpts.ts';
import type { SourceFile } from './submissions.ts';

/** A sheet with a longer link could not be read. */
const MOST_CHARACTERS = 50_000;

/** Gives a link's fragment, or nothing if the failure is too large for one. */
export type FailureLinker = (program: SourceFile, evidence: Evidence) => string | undefined;

/** The input is drawn in Solve, beside the program's output. */
export function puzzleLinker(problem: Problem): FailureLinker {
  return (_program, { input, output, caseIndex = 0 }) => {
    const start = toBytes(output.slice(0, MOST_CHARACTERS));
    const link =
      input.length <= MOST_CHARACTERS && problem.link?.(toBytes(input), start, caseIndex);
    return link ? encodeLink(link) : undefined;
  };
}

function describeFailure(evidence: Evidence): string {
  return [`Your program's result: ${evidence.verdict}`, ...excerptsOf(evidence)].join('\n');
}

/** The program opens in Any problem, with the failing input as its sample. */
export function problemLinker(description: ProblemDescription): FailureLinker {
  const { title, checker, flags, seconds } = description;
  const tolerance = flags.find((_, place) => flags[place - 1]?.endsWith('_tolerance'));

  return ({ source, language, files }, evidence) => {
    const { input, expected } = evidence;
    const problem = problemText({
      ...BLANK,
      id: `failure-${checksumOf(toBytes(title + input))}`,
      name: title,
      statement: describeFailure(evidence),
      input,
      // Without its checker, the problem would reject other right answers.
      output: checker === undefined ? (expected ?? '') : '',
      tolerance: tolerance ?? '',
      seconds: seconds?.toString() ?? '',
      // The editor holds one text.
      program: files === undefined ? { source, language } : BLANK.program,
      // As in an assignment, which also comes with tests and no reference.
      readyMade: ['name', 'statement', 'input', 'output', 'samples', 'tolerance', 'seconds'],
    });
    const step = files === undefined ? { input, step: 1 } : undefined;
    return problem.length <= MOST_CHARACTERS ? encodeProblemLink(problem, step) : undefined;
  };
}
