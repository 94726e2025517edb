// Reads a teacher's marks and comments back from a class's CSV.
import { failure } from '../../api/basics.ts';
import type { Result } from '../../api/types.ts';
import { cell, fingerprintOf, readCsv, withoutGuard } from './csv.ts';
import type { Review, Row } from './grade.ts';
import { MARK_RULE, parseMark } from './marks.ts';

const NO_COLUMNS =
  'Expected a CSV of grades, with the column "program" and one of "mark" and "comment".';

export interface Reviewed {
  readonly rows: Row[];
  /** The programs that have changed since they were reviewed, and so start afresh. */
  readonly outdated: readonly string[];
}

/** A record's cell, by its column's title. Empty if there is no such column. */
type Field = (title: string) => string;

/** A student's paths change when the class is downloaded again, or given with late work. */
function isOfStudent({ submission: { student } }: Row, field: Field): boolean {
  return student !== undefined && student.id === field('id') && student.name === field('student');
}

function isSameWork({ submission }: Row, field: Field): boolean {
  return ['', fingerprintOf(submission)].includes(field('fingerprint'));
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

  const reviews = new Map<Row, Review>();
  const outdated: string[] = [];
  for (const [index, record] of read.records.entries()) {
    const field: Field = (title) => withoutGuard(record[heading.indexOf(title)] ?? '');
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
    const named = rows.filter((row) => cell(row.submission.name) === name);
    const owned = named.length > 0 ? named : rows.filter((row) => isOfStudent(row, field));
    const row = owned.find((each) => isSameWork(each, field));
    if (owned.length === 0 || (row !== undefined && reviews.has(row))) {
      const fault = row === undefined ? 'is not in this class' : 'has been reviewed above';
      return failure(`Row ${index + 2} is about "${name}", which ${fault}.`);
    }
    if (row === undefined) {
      outdated.push(name);
    } else {
      reviews.set(row, { mark, comment });
    }
  }

  const reviewed = rows.map((row) => ({ ...row, review: reviews.get(row) }));
  return { ok: true, rows: reviewed, outdated };
}
