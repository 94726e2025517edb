// A class's grades as CSV that is safe to open in a spreadsheet, or to print in a terminal.
import CRC32 from 'crc-32';
import Papa from 'papaparse';
import { failure } from '../../api/basics.ts';
import { escapeControls } from '../../api/escape.ts';
import type { Result } from '../../api/types.ts';
import { gradeOf, type Row } from './grade.ts';
import { earnedMark, markOf } from './marks.ts';
import { contentOf, isReadable, type Student, type Submission } from './submissions.ts';

/** A cell of Excel holds 32,767 characters, and an escaped control character takes four. */
const MOST_CHARACTERS = 8000;
/** The library puts an apostrophe before these. Its own pattern misses a text of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function cell(text = ''): string {
  const rest = text.length > MOST_CHARACTERS ? `... (${text.length} characters in all)` : '';
  return escapeControls(text.slice(0, MOST_CHARACTERS)) + rest;
}

/** Tells a resubmission from the work that was reviewed. A letter keeps it text in a spreadsheet. */
export function fingerprintOf(submission: Submission): string {
  return `x${(CRC32.str(contentOf(submission)) >>> 0).toString(16)}`;
}

type Cells = Record<string, string | number>;

function verdictCells({ submission, outcome }: Row): Cells {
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

function markCells(row: Row): Cells {
  const { score } = row.outcome;
  return {
    'tests passed': score?.passed ?? '',
    tests: score?.tests ?? '',
    'layout faults': score?.layout ?? '',
    'unusual faults': score?.unusual ?? '',
    'earned mark': earnedMark(row) ?? '',
    mark: markOf(row) ?? '',
    comment: cell(row.review?.comment),
    fingerprint: fingerprintOf(row.submission),
  };
}

function studentCells(student?: Student): Cells {
  return {
    student: cell(student?.name),
    id: cell(student?.id),
    late: student?.isLate ? 'yes' : '',
  };
}

/** Without one, Excel and some browsers misread every accent. Plain ASCII is better off without. */
export function withByteOrderMark(text: string): string {
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

export function csvOf(rows: (Cells | string[])[]): string {
  return withByteOrderMark(`${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n`);
}

/** Takes off the apostrophe that `csvOf` puts before a formula. */
export function withoutGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text;
}

interface Table {
  readonly heading: string[];
  readonly records: string[][];
  /** Where a comma is the decimal sign, a spreadsheet saves with semicolons. */
  readonly delimiter: string;
}

export function readCsv(text: string): Result<Table> {
  const { data, errors, meta } = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy' });
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken !== undefined) {
    return failure(`Row ${(broken.row ?? 0) + 1} has a quotation mark that is out of place.`);
  }
  const [heading = [], ...records] = data;
  return { ok: true, heading, records, delimiter: meta.delimiter };
}

export function toCsv(rows: readonly Row[]): string {
  const hasStudents = rows.some(({ submission }) => submission.student !== undefined);
  return csvOf(
    rows.map((row) => ({
      ...verdictCells(row),
      ...markCells(row),
      ...(hasStudents && studentCells(row.submission.student)),
    })),
  );
}
