// Adds files that come late to a class that has been graded.
import { endingOf } from '../../api/languages.ts';
import { originOf } from './course-systems.ts';
import {
  type Collection,
  contentOf,
  freeName,
  isReadable,
  type Student,
  type Submission,
} from './submissions.ts';

const COPY_NUMBER = / \(\d+\)(?=(\.[\w+]+)?$)/;

export interface Addition {
  /** The new rows, under names that no row that stays has. */
  readonly added: readonly Submission[];
  /** The rows of the students who have handed in something else. */
  readonly replaced: ReadonlySet<Submission>;
}

/** A course system's id is the same in every download, but some leave the name out. */
function isSameStudent(one: Student, other?: Student): boolean {
  const namesAgree = one.name === other?.name || one.name === '' || other?.name === '';
  return one.id === other?.id && namesAgree;
}

function rowsOf(student: Student, all: readonly Submission[]): Submission[] {
  return all.filter((each) => isSameStudent(student, each.student));
}

/** The ending counts, since the same text may build as C++ and not as C. */
function workIn(rows: readonly Submission[]): string {
  const parts = rows.map((row) => [contentOf(row), endingOf(row.name), row.student?.isLate]);
  return JSON.stringify(parts.sort());
}

/** The same for a file that comes again, even if its row has had to take another name. */
function fileKeyOf(submission: Submission): string {
  const name = submission.name.replace(COPY_NUMBER, '');
  return isReadable(submission) ? `${name}\0${contentOf(submission)}` : name;
}

/**
 * Work that the class has is left out, and so is an old download of work in `outdated`. A loose
 * file replaces none, since it may be anybody's.
 */
export function additionTo(
  known: readonly Submission[],
  given: readonly Submission[],
  outdated: readonly Submission[] = [],
): Addition {
  const replaced = new Set<Submission>();
  const news: Submission[] = [];
  const knownFiles = new Set(known.map(fileKeyOf));
  const outdatedFiles = new Set(outdated.map(fileKeyOf));

  for (const submission of given) {
    const { student } = submission;
    const earlier = student ? rowsOf(student, known) : [];
    const later = student ? rowsOf(student, given) : [];
    const isKnown = student
      ? workIn(earlier) === workIn(later) ||
        later.every((each) => outdatedFiles.has(fileKeyOf(each)))
      : knownFiles.has(fileKeyOf(submission));
    if (!isKnown) {
      news.push(submission);
      for (const row of earlier) {
        replaced.add(row);
      }
    }
  }

  const taken = new Set(known.filter((each) => !replaced.has(each)).map(({ name }) => name));
  const added = news.map((submission) => {
    const name = freeName(submission.name, taken);
    taken.add(name);
    return { ...submission, name };
  });
  return { added, replaced };
}

/** The same rule where several downloads are given at once: a later one replaces an earlier one. */
export function withoutReplaced(
  { submissions, skipped }: Collection,
  downloads: readonly string[],
): Collection {
  const placeOf = ({ name }: Submission): number =>
    downloads.findLastIndex((download) => originOf(name)?.top.startsWith(`${download}/`));
  const replaced = submissions.filter(
    (each) =>
      each.student &&
      rowsOf(each.student, submissions).some((other) => placeOf(other) > placeOf(each)),
  );
  return {
    submissions: submissions.filter((each) => !replaced.includes(each)),
    skipped: [
      ...skipped,
      ...replaced.map(({ name }) => ({ name, reason: 'replaced by later work' })),
    ],
  };
}
