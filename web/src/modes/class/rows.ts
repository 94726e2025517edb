// The rows of a class in the page, which may be under test, interrupted or replaced.
import type { Addition } from '../../../../wasm/judge/class/adding.ts';
import { firstRow, type Row } from '../../../../wasm/judge/class/grade.ts';
import { compareNames } from '../../../../wasm/judge/class/listing.ts';
import type { Submission } from '../../../../wasm/judge/class/submissions.ts';
import type { Activity } from '../debug/task.ts';
import { outcomeOf, type StoredProgram, submissionOf } from './class-format.ts';

export interface LiveRow extends Row {
  /** What is being done to it just now, if anything. */
  readonly activity?: Activity;
  /** How often the page has closed while it ran. */
  readonly interruptions: number;
  /** Its student has handed in again. Such rows come after all others. */
  readonly isReplaced?: boolean;
}

/** It has no grade yet, and could still get one. */
export function isUnfinished({ outcome }: LiveRow): boolean {
  return outcome.kind === 'stopped' || outcome.kind === 'download failed';
}

/** It may be what ends the page, so it runs again only if it is asked for by itself. */
export function isHeldBack(row: LiveRow): boolean {
  return isUnfinished(row) && row.interruptions > 1;
}

export function isWaiting(row: LiveRow): boolean {
  return isUnfinished(row) && !isHeldBack(row);
}

export function rowOf(program: StoredProgram): LiveRow {
  const { result, interruptions = 0, isReplaced, review } = program;
  const row = { ...firstRow(submissionOf(program)), interruptions, isReplaced, review };
  return result === undefined ? row : { ...row, outcome: outcomeOf(result) };
}

export function newRow(submission: Submission): LiveRow {
  return { ...firstRow(submission), interruptions: 0 };
}

export function withChange(
  rows: readonly LiveRow[],
  place: number,
  change: Partial<LiveRow>,
): LiveRow[] {
  return rows.map((row, index) => (index === place ? { ...row, ...change } : row));
}

export function rowsWith(rows: readonly LiveRow[], { added, replaced }: Addition): LiveRow[] {
  const isOld = (row: LiveRow): boolean => row.isReplaced === true || replaced.has(row.submission);
  const current = [...rows.filter((row) => !isOld(row)), ...added.map(newRow)];
  return [
    ...current.sort((one, other) => compareNames(one.submission.name, other.submission.name)),
    ...rows.filter(isOld).map((row) => ({ ...row, isReplaced: true })),
  ];
}
