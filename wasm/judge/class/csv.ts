// A class's grades as CSV that is safe to open in a spreadsheet, or to print in a terminal.
import Papa from 'papaparse';
import { escapeControls } from '../../api/escape.ts';
import { gradeOf, type Row } from './grade.ts';
import { isReadable, type Student } from './submissions.ts';

/** A cell of Excel holds 32,767 characters, and an escaped control character takes four. */
const MOST_CHARACTERS = 8000;
/** The library puts an apostrophe before these. Its own pattern misses a text of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function cell(text = ''): string {
  const rest = text.length > MOST_CHARACTERS ? `... (${text.length} characters in all)` : '';
  return escapeControls(text.slice(0, MOST_CHARACTERS)) + rest;
}

function rowOf({ submission, outcome }: Row): Record<string, string | number> {
  const { verdict, mistake, evidence, detail, messages, tried } = gradeOf(outcome);
  return {
    program: cell(submission.name),
    verdict,
    mistake: cell(mistake?.name),
    'failing input': cell(evidence?.input),
    'expected output': cell(evidence?.expected ?? ''),
    'actual output': cell(evidence?.output),
    detail: cell(detail),
    messages: cell(messages),
    language: isReadable(submission) ? submission.language : '',
    'traps tried': tried.fixed,
    'generated tried': tried.generated,
  };
}

function studentCells(student?: Student): Record<string, string> {
  return {
    student: cell(student?.name),
    id: cell(student?.id),
    late: student?.isLate ? 'yes' : '',
  };
}

export function csvOf(rows: Record<string, string | number>[]): string {
  const csv = `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
  // Without a byte-order mark, Excel misreads every accent. Plain ASCII is better off without.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

export function toCsv(rows: readonly Row[]): string {
  const hasStudents = rows.some(({ submission }) => submission.student !== undefined);
  return csvOf(
    rows.map((row) => ({
      ...rowOf(row),
      ...(hasStudents && studentCells(row.submission.student)),
    })),
  );
}
