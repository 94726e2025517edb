// What a class's files come to: programs, the students they belong to, and what was left out.
import { toText } from '../../api/bytes.ts';
import { endingOf } from '../../api/languages.ts';
import type { Decoded, Detected, Result } from '../../api/types.ts';
import type { SourceCode } from '../runner.ts';

/** As the course system gives them. Either text may be empty. */
export interface Student {
  readonly name: string;
  readonly id: string;
  /** False also where the system does not tell. */
  readonly isLate: boolean;
}

export interface SourceFile extends SourceCode {
  readonly name: string;
  readonly student?: Student;
  /** No ending gives its language, and its text looks like C, as much C++ does. */
  readonly mayBeCpp?: boolean;
}

export interface RejectedFile {
  readonly name: string;
  readonly student?: Student;
  readonly reason: string;
}

/** A source that cannot be read is probably someone's work, so it gets a row all the same. */
export type Submission = SourceFile | RejectedFile;

export interface Collection {
  /** In the order of their names, which all differ. */
  readonly submissions: readonly Submission[];
  readonly skipped: readonly RejectedFile[];
}

/** The engine's `decode`, which may be in another thread. */
export type Decode = (input: Uint8Array) => Result<Decoded> | Promise<Result<Decoded>>;

/** The engine's `detect`. */
export type Detect = (input: string) => Result<Detected> | Promise<Result<Detected>>;

const HEADER_ENDINGS = ['.h', '.hh', '.hpp', '.hxx', '.inc'];

export function isHeader(name: string): boolean {
  return HEADER_ENDINGS.includes(endingOf(name));
}

export function isReadable(submission: Submission): submission is SourceFile {
  return 'source' in submission;
}

/** The same for two copies of a program. */
export function contentOf(submission: Submission): string {
  if (!isReadable(submission)) {
    return submission.name;
  }
  const others = Object.values(submission.files ?? {}).map(toText);
  return [submission.source.trim(), ...others].join('\0');
}

/** A second "main.c" becomes "main (2).c". */
export function freeName(wanted: string, taken: Pick<ReadonlySet<string>, 'has'>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) {
    name = wanted.replace(/(\.[\w+]+)?$/, ` (${copy})$1`);
  }
  return name;
}
