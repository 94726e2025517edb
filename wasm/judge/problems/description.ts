// A problem that is not one of the six, as data: what a user has typed, or what a package holds.
import { type Data, toBytes } from '../../api/bytes.ts';
import type { TreeFile } from '../class/files.ts';
import type { SourceFile, Submission } from '../class/submissions.ts';

/** A package's tests can be large, so each is read only when it is needed. */
export type StoredFile = Pick<TreeFile, 'size' | 'read'>;

export interface StoredTest {
  /** Such as "sample 1" or "secret/large/3". */
  readonly name: string;
  readonly isSample: boolean;
  readonly input: StoredFile;
  /** Without it, the reference solution gives the answer. */
  readonly answer?: StoredFile;
  /** In place of the problem's `flags`. */
  readonly flags?: readonly string[];
  /** The arguments of each validator that has any, by its name. */
  readonly validatorFlags?: Readonly<Record<string, readonly string[]>>;
}

export interface InputFormat {
  /** In our language, or in checktestdata's. */
  readonly text: string;
  /** True until a person has changed it. An input that a guess allows may not be legal. */
  readonly isGuess: boolean;
}

/** A .ctd file. */
export interface FormatFile {
  readonly name: string;
  readonly format: string;
}

/** The folders of a package's submissions, with the verdict that each stands for. */
export const EXPECTATIONS = {
  accepted: 'accepted',
  wrong_answer: 'wrong answer',
  time_limit_exceeded: 'time-out',
  run_time_error: 'crash',
  brute_force: 'time-out or crash',
  partially_accepted: 'partly accepted',
  rejected: 'rejected',
} as const;

export type Expectation = (typeof EXPECTATIONS)[keyof typeof EXPECTATIONS];

export interface JurySubmission {
  /** Its name starts with its folder, as in "accepted/greedy.cpp". */
  readonly program: Submission;
  readonly expected: Expectation;
}

export type CheckerSource = Submission & {
  /** True for a jury's. A user's own may follow testlib's convention instead. */
  readonly followsKattis?: boolean;
};

export interface ProblemDescription {
  readonly title: string;
  /** Untrusted, and to be shown as plain text. */
  readonly statement: string;
  /** True if the references are a jury's. A user's own may be the program that is wrong. */
  readonly isVetted: boolean;

  /** The time limit. Without it, that is `timeMultiplier` times what right solutions take. */
  readonly seconds?: number;
  readonly timeMultiplier?: number;
  readonly memoryMegabytes?: number;

  readonly tests: readonly StoredTest[];
  /** Without it, the first .ctd among the validators is used, or else a guess. */
  readonly format?: InputFormat;
  /** It takes a seed as its argument, and prints an input. */
  readonly generator?: SourceFile;
  /** All must pass an input. One that cannot be run is listed with the reason. */
  readonly validators: readonly (Submission | FormatFile)[];

  /** Right solutions. The first that works gives the answers, and the others vote in a dispute. */
  readonly references: readonly SourceFile[];
  readonly checker?: CheckerSource;
  /** For the checker, or else for the usual comparison, such as ["float_tolerance", "1e-6"]. */
  readonly flags: readonly string[];
  /** True if the judge is not known, and so may mind letter case. A package's flags say if it does. */
  readonly mayMindCase: boolean;

  readonly submissions: readonly JurySubmission[];
  /** What was left out when its package was read, as sentences. */
  readonly notes: readonly string[];
}

/** To build a user's own problem on. */
export const EMPTY_PROBLEM: ProblemDescription = {
  title: '',
  statement: '',
  isVetted: false,
  tests: [],
  validators: [],
  references: [],
  flags: [],
  mayMindCase: true,
  submissions: [],
  notes: [],
};

export function stored(data: Data): StoredFile {
  const bytes = toBytes(data);
  return { size: bytes.length, read: async () => bytes };
}

export function sample(name: string, input: Data, answer?: Data): StoredTest {
  return {
    name,
    isSample: true,
    input: stored(input),
    answer: answer === undefined ? undefined : stored(answer),
  };
}

const TOLERANCE_FLAG = /^float_(absolute_|relative_)?tolerance$/;

/** Numbers are equal if they differ by at most this much, absolutely or relatively. Other flags stay. */
export function toleranceFlags(tolerance: number, flags: readonly string[] = []): string[] {
  const isTolerance = (index: number): boolean => TOLERANCE_FLAG.test(flags[index] ?? '');
  const others = flags.filter((_, index) => !isTolerance(index) && !isTolerance(index - 1));
  return [...others, 'float_tolerance', String(tolerance)];
}
