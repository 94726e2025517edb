// Reads a teacher's marks and comments back from a class's CSV.
import { failure } from '../../api/basics.ts';
import type { Result } from '../../api/types.ts';
import { cell, readCsv, withoutGuard } from './csv.ts';
import type { Row } from './grade.ts';
import { MARK_RULE, parseMark } from './marks.ts';

const NO_COLUMNS =
  'Expected a CSV of grades, with the column "program" and one of "override" and "comment".';

/** Fails rather than lose a review. Rows are numbered as in a spreadsheet. */
export function withReviews(rows: readonly Row[], csv: string): Result<{ rows: Row[] }> {
  const read = readCsv(csv);
  if (!read.ok) {
    return read;
  }
  const heading = read.heading.map((title) => title.trim().toLowerCase());
  const columns = ['program', 'override', 'comment'].map((title) => heading.indexOf(title));
  if (columns[0] === -1 || columns.slice(1).every((column) => column === -1)) {
    return failure(NO_COLUMNS);
  }

  const reviewed = new Map(rows.map((row) => [cell(row.submission.name), row]));
  for (const [index, record] of read.records.entries()) {
    const [name = '', override = '', comment = ''] = columns.map((column) =>
      withoutGuard(record[column] ?? ''),
    );
    const mark = parseMark(override);
    if (mark === null) {
      return failure(`Row ${index + 2} has the override "${override}". ${MARK_RULE}`);
    }
    if (mark === undefined && comment.trim() === '') {
      continue;
    }

    const row = reviewed.get(name);
    if (row === undefined || row.review !== undefined) {
      const fault = row === undefined ? 'is not in this class' : 'has been reviewed above';
      return failure(`Row ${index + 2} is about "${name}", which ${fault}.`);
    }
    reviewed.set(name, { ...row, review: { mark, comment } });
  }
  return { ok: true, rows: [...reviewed.values()] };
}
