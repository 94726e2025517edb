// From a row's score, and the teacher's review of it, to each student's mark.
import type { ShownOutcome } from '../outcome.ts';
import { MOST_TIME_OUTS, type Score } from '../score.ts';
import { gradeOf, type Row } from './grade.ts';
import type { Student } from './submissions.ts';

export const FULL_MARK = 100;

/** One student's rows. A loose file's row stands alone. */
export interface Work {
  readonly student?: Student;
  readonly rows: readonly [Row, ...Row[]];
}

/** Every sure test has passed, but the program is wrong if a guessed input is legal. */
function isInDoubt(outcome: ShownOutcome): boolean {
  const { score } = outcome;
  const { caveat } = gradeOf(outcome);
  return caveat === 'on input that may not be legal' && score?.passed === score?.tests;
}

/** To one decimal place. */
function markFor(passed: number, tests: number): number {
  return Math.round((10 * FULL_MARK * passed) / tests) / 10;
}

/** Undefined where the tests tell nothing. */
export function earnedMark({ outcome }: Row): number | undefined {
  const { score } = outcome;
  if (outcome.kind === 'compile error') {
    return 0;
  }
  if (score === undefined || gradeOf(outcome).verdict === 'not judged' || isInDoubt(outcome)) {
    return undefined;
  }
  return markFor(score.passed, score.tests);
}

/** What it would earn if its faults of layout were forgiven. Undefined if it has none. */
export function lenientMark(row: Row): number | undefined {
  const { score } = row.outcome;
  const hasFaults = score !== undefined && score.layout > 0 && earnedMark(row) !== undefined;
  return hasFaults ? markFor(score.passed + score.layout, score.tests) : undefined;
}

export function markOf(row: Row): number | undefined {
  return row.review?.mark ?? earnedMark(row);
}

/** The best of the teacher's marks, or else of the earned ones, unless one of those is unknown. */
export function markOfWork({ rows }: Work): number | undefined {
  const given = rows.flatMap(({ review }) => review?.mark ?? []);
  if (given.length > 0) {
    return Math.max(...given);
  }
  const earned = rows.flatMap((row) => earnedMark(row) ?? []);
  const best = Math.max(...earned);
  return earned.length === rows.length || best === FULL_MARK ? best : undefined;
}

export const MARK_RULE = `A mark is a number from 0 to ${FULL_MARK}.`;

/** Takes "72.5", "72,5" and "72.5%". Gives undefined for a blank, and null for anything else. */
export function parseMark(text: string): number | undefined | null {
  if (text.trim() === '') {
    return undefined;
  }
  const [, digits] = /^\s*(\d+(?:[.,]\d*)?)\s*%?\s*$/.exec(text) ?? [];
  const mark = Number(digits?.replace(',', '.'));
  return mark <= FULL_MARK ? mark : null;
}

export function describeScore(score: Score): string {
  const { tests, passed, layout, unusual, notRun, doubtful } = score;
  const sentences = [
    `Passed ${passed} of ${tests} ${tests === 1 ? 'test' : 'tests'}.`,
    layout > 0 && `${layout} failed only by layout: spacing, capitals or punctuation.`,
    notRun > 0 && `After ${MOST_TIME_OUTS} time-outs, the other ${notRun} counted as failed.`,
    unusual > 0 && `${unusual} failed only in a form that the judge seems not to send, at no cost.`,
    doubtful > 0 && `${doubtful} more may not be legal, and did not count.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function byStudent(rows: readonly Row[]): Work[] {
  const works = new Map<string | Row, Work>();
  for (const row of rows) {
    const { student } = row.submission;
    const key = student ? JSON.stringify([student.name, student.id]) : row;
    const earlier = works.get(key)?.rows;
    works.set(key, { student, rows: earlier ? [...earlier, row] : [row] });
  }
  return [...works.values()];
}

export function ownerOf({ student, rows }: Work): string {
  return student?.name || student?.id || rows[0].submission.name;
}
