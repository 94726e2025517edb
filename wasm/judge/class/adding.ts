// Adds files that come late to a class that has been graded.
import { contentOf, freeName, type Student, type Submission } from './submissions.ts';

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

function workIn(rows: readonly Submission[]): string {
  return JSON.stringify(rows.map((row) => [contentOf(row), row.student?.isLate]).sort());
}

/** Work that the class has already is left out. A loose file replaces none: it may be anybody's. */
export function additionTo(known: readonly Submission[], given: readonly Submission[]): Addition {
  const replaced = new Set<Submission>();
  const news: Submission[] = [];
  const loose = new Set(known.map((each) => `${each.name}\0${contentOf(each)}`));

  for (const submission of given) {
    const { name, student } = submission;
    const earlier = student ? rowsOf(student, known) : [];
    const isKnown = student
      ? workIn(earlier) === workIn(rowsOf(student, given))
      : loose.has(`${name}\0${contentOf(submission)}`);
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
