// A sheet for each student, in a zip that Moodle and Canvas take. Sheets are plain text, because
// Canvas shows each under the name of the student's own file.
import { zipSync } from 'fflate';
import { toBytes } from '../../api/bytes.ts';
import { escapeControls } from '../../api/escape.ts';
import { originOf, shortNameOf } from './course-systems.ts';
import { withByteOrderMark } from './csv.ts';
import { excerpt, excerptsOf } from './excerpts.ts';
import { type Export, noteNaming } from './export.ts';
import type { FailureLinker } from './failure-links.ts';
import { gradeOf, type Row, verdictWords } from './grade.ts';
import { gradebooksOf } from './gradebooks.ts';
import { byStudent, describeScore, FULL_MARK, markOfWork, ownerOf, type Work } from './marks.ts';
import { freeName, isReadable } from './submissions.ts';

const UPLOADS = {
  Moodle:
    'In Moodle, choose “Upload multiple feedback files in a zip”, but not for teams, whose ids it takes for those of students.',
  Canvas: 'In Canvas, choose “Re-Upload Submissions”.',
};

export interface SheetSetting {
  /** The problem's. */
  readonly title: string;
  /** The site's address. */
  readonly base: string;
  readonly linker: FailureLinker;
}

export function failureAddress(row: Row, { base, linker }: SheetSetting): string | undefined {
  const { evidence } = gradeOf(row.outcome);
  const fragment = evidence && isReadable(row.submission) && linker(row.submission, evidence);
  return fragment ? base + fragment : undefined;
}

function paragraphsOn(row: Row, setting: SheetSetting): string[] {
  const { submission, outcome, review } = row;
  const grade = gradeOf(outcome);
  const { detail, finding = detail, mistake, evidence, messages } = grade;
  const address = failureAddress(row, setting);
  const paragraphs = [
    `${shortNameOf(submission)}: ${verdictWords(grade)}`,
    outcome.score && describeScore(outcome.score),
    review?.comment?.trim() && `Your teacher's comment:\n${review.comment.trim()}`,
    finding,
    mistake && `${mistake.name} ${mistake.lesson}`,
    ...(evidence ? excerptsOf(evidence) : []),
    messages && excerpt(evidence ? 'Standard error' : "The compiler's words", messages),
    address && `This link opens the failure:\n${address}`,
  ];
  return paragraphs.flatMap((paragraph) => paragraph || []);
}

export function describeMark(work: Work): string {
  const mark = markOfWork(work);
  if (mark === undefined) {
    return 'No mark has been given.';
  }
  const isTeachers = work.rows.some(({ review }) => review?.mark !== undefined);
  return `Mark: ${mark} out of ${FULL_MARK}${isTeachers ? ', set by your teacher' : ''}`;
}

export function sheetOf(work: Work, setting: SheetSetting): string {
  const paragraphs = [
    [setting.title, ownerOf(work), describeMark(work)].join('\n'),
    ...work.rows.flatMap((row) => paragraphsOn(row, setting)),
    "Tested by Jumpboard. This is not the judge's own report.",
  ];
  return escapeControls(`${paragraphs.join('\n\n')}\n`);
}

/** One part of a path, on any system, and not hidden. */
function plainName(name: string): string {
  return name.replace(/[\\/:*?"<>|]|^\./g, '-');
}

function pathOf({ student, rows }: Work): string {
  const { name } = rows[0].submission;
  const own = student ? [student.name, student.id].filter(Boolean).join('_') : name;
  const parts = originOf(name)?.feedbackPath ?? [`${own}_feedback.txt`];
  return parts.map(plainName).join('/');
}

function lacksAttachment({ rows: [{ submission }] }: Work): boolean {
  const origin = originOf(submission.name);
  return origin?.system === 'Canvas' && origin.feedbackPath === undefined;
}

export function feedbackZip(rows: readonly Row[], setting: SheetSetting): Export {
  const works = byStudent(rows);
  const sheets = new Map<string, Uint8Array>();
  for (const work of works) {
    sheets.set(freeName(pathOf(work), sheets), toBytes(withByteOrderMark(sheetOf(work, setting))));
  }

  const unattached = works.filter(lacksAttachment);
  const notes = noteNaming(unattached, 'Canvas cannot match these sheets, so send them yourself');
  const nextStep = gradebooksOf(rows)
    .map((system) => UPLOADS[system])
    .join(' ');
  return { content: zipSync(Object.fromEntries(sheets)), nextStep, notes };
}
