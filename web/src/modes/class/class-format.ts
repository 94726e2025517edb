// A class as it is stored, and as a backup holds it. docs/links.md gives the format. Every later
// version must open it, so it borrows no type, and each field is copied by name.
import type { Row } from '../../../../wasm/judge/class/grade.ts';
import { isReadable, type Submission } from '../../../../wasm/judge/class/submissions.ts';
import type { ShownFailure, ShownOutcome } from '../../../../wasm/judge/outcome.ts';
import { toBytes, toText } from '../../engine/api.ts';

export const CLASS_VERSION = 1;

interface Fault {
  readonly line: number | null;
  readonly message: string;
}

interface Finding {
  readonly verdict:
    | 'wrong answer'
    | 'presentation error'
    | 'crash'
    | 'time-out'
    | 'output limit'
    | 'memory fault'
    | 'undefined behaviour'
    | 'accepted'
    | 'not judged';
  readonly reason: string;
  readonly cause?: Fault;
}

interface Failure extends Finding {
  readonly input: string;
  readonly expected: string | null;
  readonly output: string;
  readonly errorText: string;
  readonly caseIndex?: number;
  readonly wrongLine?: number;
  readonly hint?: string;
  readonly unusual?: string;
  readonly doubt?: string;
  readonly isUnproven?: boolean;
  readonly isDisagreement?: boolean;
  readonly unsafe: readonly Fault[];
  readonly mistake?: Readonly<Record<'id' | 'label' | 'name' | 'lesson', string>>;
  readonly foundOnTry: number;
  readonly originalBytes: number;
  readonly others: readonly Finding[];
}

type Conclusion =
  | { readonly kind: 'passed'; readonly unsafe: readonly Fault[] }
  | ({ readonly kind: 'failed' } & Failure)
  | { readonly kind: 'compile error'; readonly errors: readonly Fault[]; readonly log: string }
  | { readonly kind: 'not judged'; readonly reason: string };

type Score = Readonly<
  Record<'tests' | 'passed' | 'layout' | 'unusual' | 'notRun' | 'doubtful', number>
>;

export type StoredResult = Conclusion & {
  readonly score?: Score;
  readonly traps: number;
  readonly generated: number;
  readonly unjudged?: number;
  readonly warnings: readonly Fault[];
};

type Language = 'c' | 'c++' | 'python' | 'javascript' | 'java';

export interface Progress {
  /** What it was built as, which settles a guess. */
  readonly language?: Language;
  readonly result?: StoredResult;
  /** How many of its tests were begun, and neither finished nor stopped. */
  readonly interruptions?: number;
}

interface Student {
  readonly name: string;
  readonly id: string;
  readonly isLate: boolean;
}

interface Code {
  readonly language: Language;
  readonly source: string;
  /** Its other files' texts, by their paths from its folder. */
  readonly files?: Readonly<Record<string, string>>;
  readonly mayBeCpp?: boolean;
}

type StoredFile = { readonly name: string; readonly student?: Student } & (
  | Code
  | { readonly reason: string }
);

export interface Review {
  readonly mark?: number;
  readonly comment?: string;
  readonly savedAt?: number;
}

interface Standing {
  readonly review?: Review;
  /** Its student has handed in again. */
  readonly isReplaced?: boolean;
}

export type StoredProgram = StoredFile & Progress & Standing;

/** All of a class but its programs. */
export interface ClassHeading {
  readonly version: typeof CLASS_VERSION;
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  readonly puzzle: string;
  /** The alias of the judge whose rules the results follow. */
  readonly judge: string;
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
}

export interface StoredClass extends ClassHeading {
  readonly programs: readonly StoredProgram[];
}

function copyFault({ line, message }: Fault): Fault {
  return { line, message };
}

function copyStudent({ name, id, isLate }: Student): Student {
  return { name, id, isLate };
}

function copyScore({ tests, passed, layout, unusual, notRun, doubtful }: Score): Score {
  return { tests, passed, layout, unusual, notRun, doubtful };
}

function copyReview({ mark, comment, savedAt }: Review): Review {
  return { mark, comment, savedAt };
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}

function copyFinding({ verdict, reason, cause }: Finding): Finding {
  return { verdict, reason, cause: cause && copyFault(cause) };
}

function storedFailure({ found, evidence, others, mistake }: ShownFailure): Failure {
  const { input, expected, output, errorText, caseIndex, wrongLine, hint } = evidence;
  return {
    ...copyFinding(evidence),
    ...{ input, expected, output, errorText, caseIndex, wrongLine, hint },
    unusual: found.unusual?.feature,
    doubt: evidence.doubt,
    isUnproven: found.isUnproven,
    isDisagreement: evidence.isDisagreement,
    unsafe: evidence.otherFaults.map(copyFault),
    mistake: mistake && {
      id: mistake.id,
      label: mistake.label,
      name: mistake.name,
      lesson: mistake.lesson,
    },
    foundOnTry: found.number,
    originalBytes: found.originalBytes,
    others: others.map(copyFinding),
  };
}

/** Gives nothing for a test that came to no end, or that failed for a reason of the page's own. */
export function storedResult(outcome: ShownOutcome): StoredResult | undefined {
  const { fixed = 0, generated = 0, unjudged } = 'tried' in outcome ? outcome.tried : {};
  const shared = {
    traps: fixed,
    generated,
    unjudged,
    score: outcome.score && copyScore(outcome.score),
    warnings: (outcome.warnings ?? []).map(copyFault),
  };

  switch (outcome.kind) {
    case 'passed': {
      const unsafe = outcome.warning ? [copyFault(outcome.warning)] : [];
      return { kind: 'passed', ...shared, unsafe };
    }
    case 'failed':
      return { kind: 'failed', ...shared, ...storedFailure(outcome) };
    case 'compile error': {
      const errors = outcome.errors.map(copyFault);
      return { kind: 'compile error', ...shared, errors, log: outcome.log };
    }
    case 'unsupported':
      return { kind: 'not judged', ...shared, reason: outcome.reason };
    default:
      return undefined;
  }
}

export function storedProgram(row: Row & Standing): StoredProgram {
  const { submission, outcome, isReplaced } = row;
  const review = row.review && copyReview(row.review);
  const { name } = submission;
  const student = submission.student && copyStudent(submission.student);
  if (!isReadable(submission)) {
    return { name, student, isReplaced, review, reason: submission.reason };
  }
  const { language, source, mayBeCpp } = submission;
  const files = submission.files && mapValues(submission.files, toText);
  const result = storedResult(outcome);
  return { name, student, isReplaced, review, language, source, files, mayBeCpp, result };
}

function shownFailure(failure: Failure): Omit<ShownFailure, 'tried'> {
  const { input, expected, output, errorText, caseIndex, wrongLine, hint, unusual } = failure;
  return {
    kind: 'failed',
    found: {
      input: toBytes(input),
      number: failure.foundOnTry,
      originalBytes: failure.originalBytes,
      unusual: unusual === undefined ? undefined : { feature: unusual },
      isUnproven: failure.isUnproven,
    },
    evidence: {
      ...copyFinding(failure),
      ...{ input, expected, output, errorText, caseIndex, wrongLine, hint },
      doubt: failure.doubt,
      isDisagreement: failure.isDisagreement,
      otherFaults: failure.unsafe.map(copyFault),
    },
    others: failure.others.map(copyFinding),
    mended: false,
    mistake: failure.mistake,
  };
}

export function outcomeOf(result: StoredResult): ShownOutcome {
  const tried = { fixed: result.traps, generated: result.generated, unjudged: result.unjudged };
  const warnings = result.warnings.map(copyFault);
  const score = result.score && copyScore(result.score);

  switch (result.kind) {
    case 'passed':
      return { kind: 'passed', tried, warnings, score, warning: result.unsafe[0] };
    case 'failed':
      return { ...shownFailure(result), tried, warnings, score };
    case 'compile error':
      return { kind: 'compile error', errors: result.errors.map(copyFault), log: result.log };
    case 'not judged':
      return { kind: 'unsupported', tried, warnings, reason: result.reason };
  }
}

export function submissionOf(file: StoredFile): Submission {
  const { name } = file;
  const student = file.student && copyStudent(file.student);
  if (!('source' in file)) {
    return { name, student, reason: file.reason };
  }
  const { language, source, mayBeCpp } = file;
  const files = file.files && mapValues(file.files, toBytes);
  return { name, student, language, source, files, mayBeCpp };
}

function textsOf(file: StoredFile): unknown[] {
  const { name, student } = file;
  const content =
    'source' in file
      ? [file.language, file.source, ...Object.values(file.files ?? {})]
      : [file.reason];
  return [name, ...(student === undefined ? [] : [student.name, student.id]), ...content];
}

function isWhole(program: StoredProgram): boolean {
  const { mark = 0, comment = '' } = program.review ?? {};
  const texts = [...textsOf(program), comment];
  const numbers = [mark, ...Object.values(program.result?.score ?? {})];
  const hasKnownResult = program.result === undefined || outcomeOf(program.result) !== undefined;
  return (
    hasKnownResult &&
    numbers.every(Number.isFinite) &&
    texts.every((text) => typeof text === 'string')
  );
}

/** Reads a backup's file. Gives nothing if it is damaged, or of a later version. */
export function parseClass(json: string): StoredClass | undefined {
  try {
    const stored = JSON.parse(json) as StoredClass;
    const { version, id, name, createdAt, puzzle, judge, skipped, programs } = stored;
    const isClass =
      version === CLASS_VERSION &&
      [id, name, puzzle, judge].every((text) => typeof text === 'string') &&
      Number.isFinite(createdAt) &&
      programs.length > 0 &&
      [...skipped, ...programs].every(isWhole);
    return isClass ? stored : undefined;
  } catch {
    return undefined;
  }
}
