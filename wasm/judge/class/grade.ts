// A class's table: a row for each submission, and the grade that its outcome comes to.
import type { Mistake } from '../../api/types.ts';
import {
  type Coverage,
  countOf,
  describeUnjudged,
  NONE_TRIED,
  NOT_STARTED,
  PROBLEM_AT_FAULT,
  type ShownFailure,
  type ShownOutcome,
} from '../outcome.ts';
import { DISAGREEMENT } from '../problem.ts';
import { describeFault, ESTIMATED_LIMIT, type Evidence } from '../verdict.ts';
import { isReadable, type SourceFile, type Submission } from './submissions.ts';

export type Caveat =
  | 'only on unusual input'
  | 'on input that may not be legal'
  | 'but fails on input that may not be legal'
  | 'but unsafe';

/** What the teacher adds to a row. */
export interface Review {
  /** Takes the place of the mark that the tests give. */
  readonly mark?: number;
  readonly comment?: string;
}

/** A submission, and what testing it came to. */
export interface Row {
  readonly submission: Submission;
  readonly outcome: ShownOutcome;
  readonly review?: Review;
}

export interface Ruling {
  /** "not judged" says nothing about the program. */
  readonly verdict: Evidence['verdict'] | 'compile error';
  /** Why the judge's own verdict may well differ. */
  readonly caveat?: Caveat;
}

export interface Grade extends Ruling {
  /** Why, in a sentence or a few. */
  readonly detail: string;
  /** A failure's `detail`, without what is said to whoever set up the test. */
  readonly finding?: string;
  readonly tried: Coverage;
  readonly mistake?: Mistake;
  /** The run that failed. */
  readonly evidence?: Evidence;
  /** The compiler's words, or the standard error of the run that failed. */
  readonly messages?: string;
}

/** What is known of a submission before it is run. */
export function firstRow(submission: Submission): Row {
  if (isReadable(submission)) {
    return { submission, outcome: NOT_STARTED };
  }
  return { submission, outcome: { kind: 'broke down', reason: submission.reason } };
}

/** What only looks like C, and does not compile as that, is tried as C++. The row has the language used. */
export async function testedRow(
  submission: SourceFile,
  test: (program: SourceFile) => Promise<ShownOutcome>,
): Promise<Row & { readonly submission: SourceFile }> {
  const outcome = await test(submission);
  if (outcome.kind !== 'compile error' || !submission.mayBeCpp || submission.language !== 'c') {
    return { submission, outcome };
  }

  const asCpp = { ...submission, language: 'c++' } as const;
  const second = await test(asCpp);
  return second.kind === 'compile error'
    ? { submission, outcome }
    : { submission: asCpp, outcome: second };
}

/**
 * Works through `items` in order. Each worker takes the next as soon as it is free, so a program
 * that never ends holds up no other.
 */
export async function inParallel<Item>(
  items: readonly Item[],
  workers: readonly ((item: Item) => Promise<void>)[],
): Promise<void> {
  // The loops share one iterator, so no item is taken twice.
  const waiting = items.values();
  await Promise.all(
    workers.map(async (work) => {
      for (const item of waiting) {
        await work(item);
      }
    }),
  );
}

export function describeRuling({ verdict, caveat }: Ruling): string {
  return caveat === undefined ? verdict : `${verdict}, ${caveat}`;
}

/** For a student, whose program only a judge can accept. */
export function verdictWords(ruling: Ruling): string {
  if (ruling.verdict !== 'accepted') {
    return describeRuling(ruling);
  }
  return ruling.caveat === undefined ? 'No mistake found' : `No mistake found, ${ruling.caveat}`;
}

function notJudged(detail: string, tried = NONE_TRIED): Grade {
  return { verdict: 'not judged', detail, tried };
}

function rulingOn({ found, evidence, others, tried }: ShownFailure): Ruling {
  const { verdict, expected } = evidence;
  if (!found.isUnproven) {
    return { verdict, caveat: found.unusual && 'only on unusual input' };
  }
  if (expected !== null || others.length > 0) {
    return { verdict, caveat: 'on input that may not be legal' };
  }
  // No stored test has failed, and not even a reference solution vouches for this input.
  const wasEverRight = countOf(tried) > (tried.unjudged ?? 0);
  return {
    verdict: wasEverRight ? 'accepted' : 'not judged',
    caveat: 'but fails on input that may not be legal',
  };
}

function gradeOfFailure(failure: ShownFailure): Grade {
  const { tried, found, evidence, mistake } = failure;
  const { reason, cause, otherFaults, hint, doubt, errorText } = evidence;
  // A stored class has these two only as part of the reason.
  const provisos = [DISAGREEMENT, ESTIMATED_LIMIT].filter((each) => reason.includes(each));
  const sentences = [
    cause && `${describeFault(cause)}.`,
    found.unusual && `Only on input that the judge seems not to send: ${found.unusual.feature}.`,
    provisos.reduce((rest, each) => rest.replace(each, ''), reason).trim(),
    ...otherFaults.map((fault) => `Also unsafe, but perhaps harmless: ${describeFault(fault)}.`),
  ];
  return {
    ...rulingOn(failure),
    detail: [...sentences, hint, ...provisos, doubt].filter(Boolean).join(' '),
    finding: sentences.filter(Boolean).join(' '),
    tried,
    mistake,
    evidence,
    messages: errorText,
  };
}

export function gradeOf(outcome: ShownOutcome): Grade {
  switch (outcome.kind) {
    case 'failed':
      return gradeOfFailure(outcome);

    case 'passed': {
      const { tried, warning } = outcome;
      if (tried.unjudged === countOf(tried)) {
        return notJudged(describeUnjudged(tried), tried);
      }
      const detail = warning ? `Right answers, but unsafe: ${describeFault(warning)}` : '';
      return { verdict: 'accepted', detail, tried, caveat: warning && 'but unsafe' };
    }

    case 'compile error': {
      const [first] = outcome.errors;
      const detail = first ? describeFault(first) : '';
      return { verdict: 'compile error', detail, tried: NONE_TRIED, messages: outcome.log };
    }

    case 'problem fault':
      return notJudged(`${PROBLEM_AT_FAULT} ${outcome.reason}`, outcome.tried);
    case 'unsupported':
      return notJudged(outcome.reason, outcome.tried);
    case 'broke down':
      return notJudged(outcome.reason);
    case 'download failed':
      return notJudged('The tools that run it could not be downloaded.');
    case 'stopped':
    case 'ran':
      return notJudged('Its test was not finished.');
  }
}
