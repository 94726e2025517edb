// Marks as Canvas and Moodle import them.
import Papa from 'papaparse';
import { failure } from '../../api/basics.ts';
import type { Result } from '../../api/types.ts';
import { originOf } from './course-systems.ts';
import { cell, csvOf, readCsv, withByteOrderMark } from './csv.ts';
import { type Export, noteNaming } from './export.ts';
import type { Row } from './grade.ts';
import { byStudent, FULL_MARK, markOfWork, type Work } from './marks.ts';
import type { Student } from './submissions.ts';

const NO_WORKSHEET =
  'This is not a grading worksheet of Moodle\'s with a maximum grade. In the assignment, grade by points, turn on "Offline grading worksheet", and choose "Download grading worksheet".';
const NOBODY_IN_WORKSHEET =
  "None of this class's students is in the worksheet. Is it of another assignment?";

/** "Participant 123", in any language. */
const IDENTIFIER = /^(\D+)(\d+)$/;
const NUMBER = /^\d+([.,]\d+)?$/;

type Gradebook = 'Moodle' | 'Canvas';

/** The system that can take a student's mark. Canvas's anonymous ids are no user ids. */
function gradebookOf({ submission }: Row): Gradebook | undefined {
  const system = originOf(submission.name)?.system;
  const isNamed = Boolean(submission.student?.name);
  return isNamed && (system === 'Moodle' || system === 'Canvas') ? system : undefined;
}

export function gradebooksOf(rows: readonly Row[]): Gradebook[] {
  return [...new Set(rows.flatMap((row) => gradebookOf(row) ?? []))];
}

function hasMark(work: Work): boolean {
  return markOfWork(work) !== undefined;
}

function notesOnMarks(
  works: readonly Work[],
  found: readonly Work[],
  whyLeftOut: string,
): string[] {
  const isFound = new Set(found);
  const leftOut = works.filter((work) => !isFound.has(work));
  const unmarked = found.filter((work) => !hasMark(work));
  const several = found.filter((work) => hasMark(work) && work.rows.length > 1);
  return [
    ...noteNaming(leftOut, whyLeftOut),
    ...noteNaming(unmarked, 'Left out, with no mark yet'),
    ...noteNaming(several, 'Of several programs, the best counts, or the one that you marked'),
  ];
}

/** Canvas scales a percentage to the assignment's points, and asks about a title that it lacks. */
export function canvasMarks(rows: readonly Row[], title: string): Result<Export> {
  const works = byStudent(rows);
  const found = works.filter((work) => gradebookOf(work.rows[0]) === 'Canvas');
  const records = found
    .filter(hasMark)
    .map((work) => [cell(work.student?.name), cell(work.student?.id), '', `${markOfWork(work)}%`]);
  if (records.length === 0) {
    return failure('No student whom Canvas has named has a mark.');
  }
  const content = csvOf([['Student', 'ID', 'Section', cell(title)], ...records]);
  return {
    ok: true,
    content,
    nextStep: 'In Canvas, open Grades and choose “Import”.',
    notes: notesOnMarks(works, found, 'Left out, as Canvas did not name them'),
  };
}

/** Moodle drops signs from the names of folders. */
function lettersOf(name: string): string {
  return name.normalize('NFC').replace(/\P{L}/gu, '').toLowerCase();
}

/** An id alone may be a team's, or of another assignment. Blind marking calls all "Participant". */
function isRecordOf(student: Student | undefined, [identifier = '', name = '']: string[]): boolean {
  const [, participant = '', id] = IDENTIFIER.exec(identifier) ?? [];
  if (student === undefined || student.id !== id) {
    return false;
  }
  const names = [name, participant].map(lettersOf).filter(Boolean);
  return names.some((each) => lettersOf(student.name).includes(each));
}

function numberOf(text: string): number {
  return NUMBER.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

/** Headings are in the teacher's language. The maximum is the same for all, and follows the grade. */
function maximumColumn(records: readonly string[][]): number {
  const [first = []] = records;
  return first.findLastIndex((maximum, column) =>
    records.every((record) => {
      const grade = record[column - 1];
      const isGrade = grade === '' || numberOf(grade ?? '') >= 0;
      return record[column] === maximum && numberOf(maximum) > 0 && isGrade;
    }),
  );
}

/** With the worksheet's own decimal sign. */
function scaled(mark: number, maximum: string): string {
  const points = ((mark * numberOf(maximum)) / FULL_MARK).toFixed(2);
  return maximum.includes(',') ? points.replace('.', ',') : points;
}

/** Fills in the grades. Every other cell stays as it is, since Moodle reads some of them back. */
export function moodleMarks(rows: readonly Row[], worksheet: string): Result<Export> {
  const read = readCsv(worksheet);
  if (!read.ok) {
    return read;
  }
  const { heading, records, delimiter } = read;
  const column = maximumColumn(records);
  if (column < 0 || !records.every(([identifier = '']) => IDENTIFIER.test(identifier))) {
    return failure(NO_WORKSHEET);
  }

  const works = byStudent(rows);
  const ofMoodle = works.filter((work) => gradebookOf(work.rows[0]) === 'Moodle');
  const found: Work[] = [];
  const changed: Work[] = [];
  for (const record of records) {
    const work = ofMoodle.find(({ student }) => isRecordOf(student, record));
    if (work === undefined) {
      continue;
    }
    found.push(work);
    const mark = markOfWork(work);
    if (mark !== undefined) {
      const before = record[column - 1] ?? '';
      const grade = scaled(mark, record[column] ?? '');
      record[column - 1] = grade;
      if (before !== '' && numberOf(before) !== numberOf(grade)) {
        changed.push(work);
      }
    }
  }
  if (found.length === 0) {
    return failure(NOBODY_IN_WORKSHEET);
  }

  return {
    ok: true,
    content: withByteOrderMark(Papa.unparse([heading, ...records], { delimiter })),
    nextStep: 'In Moodle, choose “Upload grading worksheet”.',
    notes: [
      ...notesOnMarks(works, found, 'Not in the worksheet'),
      ...noteNaming(changed, 'The worksheet had another grade, which is replaced'),
    ],
  };
}
