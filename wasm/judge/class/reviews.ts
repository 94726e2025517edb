// Reads a teacher's marks and comments back from a class's CSV.
import { failure } from '../../api/basics.ts';
import type { Result } from '../../api/types.ts';
import { cell, fingerprintOf, readCsv, withoutGuard } from './csv.ts';
import type { Row } from './grade.ts';
import { MARK_RULE, parseMark } from './marks.ts';

const NO_COLUMNS =
  'Expected a CSV of grades, with the column "program" and one of "mark" and "comment".';

export interface Reviewed {
  readonly rows: Row[];
  /** The programs that have changed since they were reviewed, and so start afresh. */
  readonly outdated: readonly string[];
}

/** Fails rather than lose a review. Rows are numbered as in a spreadsheet. */
export function withReviews(rows: readonly Row[], csv: string): Result<Reviewed> {
  const read = readCsv(csv);
  if (!read.ok) {
    return read;
  }
  const heading = read.heading.map((title) => title.trim().toLowerCase());
  if (!heading.includes('program') || !(heading.includes('mark') || heading.includes('comment'))) {
    return failure(NO_COLUMNS);
  }

  const reviewed = new Map(rows.map((row) => [cell(row.submission.name), row]));
  const outdated: string[] = [];
  for (const [index, record] of read.records.entries()) {
    const field = (title: string): string => withoutGuard(record[heading.indexOf(title)] ?? '');
    const typed = parseMark(field('mark'));
    if (typed === null) {
      return failure(`Row ${index + 2} has the mark "${field('mark')}". ${MARK_RULE}`);
    }
    const mark = typed === parseMark(field('earned mark')) ? undefined : typed;
    const comment = field('comment');
    if (mark === undefined && comment.trim() === '') {
      continue;
    }

    const name = field('program');
    const row = reviewed.get(name);
    if (row === undefined || row.review !== undefined) {
      const fault = row === undefined ? 'is not in this class' : 'has been reviewed above';
      return failure(`Row ${index + 2} is about "${name}", which ${fault}.`);
    }
    if (['', fingerprintOf(row.submission)].includes(field('fingerprint'))) {
      reviewed.set(name, { ...row, review: { mark, comment } });
    } else {
      outdated.push(name);
    }
  }
  return { ok: true, rows: [...reviewed.values()], outdated };
}
