import { mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { shortNameOf } from '../../../../wasm/judge/class/course-systems.ts';
import { type Grade, gradeOf, verdictWords } from '../../../../wasm/judge/class/grade.ts';
import { markOf } from '../../../../wasm/judge/class/marks.ts';
import { isReadable, type Student } from '../../../../wasm/judge/class/submissions.ts';
import { Button } from '../../controls/Button.tsx';
import { pluralised } from '../../wording.ts';
import { ToneIcon, toneOf } from '../debug/Headline.tsx';
import { describeActivity } from '../debug/TaskView.tsx';
import type { Grading } from './grading.ts';
import { isHeldBack, type LiveRow } from './rows.ts';

const MOST_LINES = 3;
const MOST_COLUMNS = 60;

export function describeWait({ activity, submission }: LiveRow): string {
  if (activity === undefined || !isReadable(submission)) {
    return 'Not graded yet';
  }
  const { title, detail } = describeActivity(activity, submission.language);
  return detail === undefined ? `${title}…` : `${title}: ${detail}`;
}

/** Storage cannot tell a closed page from another tab that is still at work. */
export function describeInterruption(row: LiveRow): string | undefined {
  if (row.activity !== undefined || row.interruptions === 0) {
    return undefined;
  }
  return isHeldBack(row)
    ? 'The page closed more than once while it ran, unless another tab is running it. It may be the cause, so it is left out.'
    : 'The page closed while it ran, unless another tab is running it. It will go last.';
}

export function describeStudent({ name, id, isLate }: Student): string {
  return [name, id, isLate && 'late'].filter(Boolean).join(', ');
}

interface StudentColumn {
  readonly title: string;
  readonly className: string;
  readonly textOf: (student: Student) => string;
}

const STUDENT_COLUMNS: readonly StudentColumn[] = [
  { title: 'Student', className: 'student-name', textOf: ({ name }) => name },
  { title: 'ID', className: 'student-id', textOf: ({ id }) => id },
  { title: 'Late', className: 'student-late', textOf: ({ isLate }) => (isLate ? 'late' : '') },
];

function TryAgain(props: { readonly grading: Grading; readonly place: number }): JSX.Element {
  const { grading, place } = props;
  return (
    <Button
      label="Try it again"
      icon={mdiRefresh}
      disabled={grading.isGrading.value}
      onClick={() => grading.tryAgain(place)}
    />
  );
}

function InputStart({ text }: { readonly text: string }): JSX.Element {
  const lines = text.replace(/\n$/, '').split('\n');
  const shown = lines.slice(0, MOST_LINES).map((line) => line.slice(0, MOST_COLUMNS));
  const more = lines.length - shown.length;
  return (
    <>
      <pre>{shown.join('\n')}</pre>
      {more > 0 && <small>and {pluralised(more, 'more line')}</small>}
    </>
  );
}

function Explanation({ grade }: { readonly grade: Grade }): JSX.Element {
  const { mistake, detail } = grade;
  if (mistake !== undefined) {
    return <strong>{mistake.name}</strong>;
  }
  return <span class="detail">{detail || 'Passed every test.'}</span>;
}

function GradeCells({ grade }: { readonly grade: Grade }): JSX.Element {
  const { verdict, caveat, evidence } = grade;
  const tone = toneOf(grade);
  return (
    <>
      <td class={`grade-verdict ${tone}`}>
        <span>
          <ToneIcon tone={tone} />
          {verdictWords({ verdict })}
        </span>
        {caveat && <small>{caveat}</small>}
      </td>
      <td class="grade-reason">
        <Explanation grade={grade} />
      </td>
      <td class="grade-input">{evidence && <InputStart text={evidence.input} />}</td>
    </>
  );
}

function MarkCell({ row }: { readonly row: LiveRow }): JSX.Element {
  const {
    outcome: { score },
    review,
  } = row;
  const remarks = [
    score && `${score.passed} of ${score.tests}`,
    score?.layout && pluralised(score.layout, 'layout fault'),
    score?.unusual && `${score.unusual} failed on unusual input, at no cost`,
    review?.mark !== undefined && 'your mark',
    review?.comment?.trim() && 'commented',
  ];
  const mark = markOf(row);
  return (
    <td class="grade-mark">
      {mark !== undefined && <b>{mark}</b>}
      {remarks.filter(Boolean).map((remark) => (
        <small key={remark}>{remark}</small>
      ))}
    </td>
  );
}

interface RowProps {
  readonly grading: Grading;
  readonly row: LiveRow;
  readonly place: number;
  readonly columns: readonly StudentColumn[];
}

function GradeRow({ grading, row, place, columns }: RowProps): JSX.Element {
  const { submission, activity, outcome } = row;
  const { student } = submission;
  const link = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (place === grading.lastOpened.peek()) {
      link.current?.focus();
    }
  }, []);

  // Each step of each test draws the table again, so the rows that it leaves alone must cost little.
  return useMemo(
    () => (
      <tr>
        {columns.map(({ title, className, textOf }) => (
          <td key={title} class={className}>
            {student && textOf(student)}
          </td>
        ))}
        <th scope="row">
          <button
            ref={link}
            type="button"
            class="program-link"
            aria-label={student && `${shortNameOf(submission)}, of ${describeStudent(student)}`}
            onClick={() => grading.open(place)}
          >
            {shortNameOf(submission)}
          </button>
        </th>
        {activity !== undefined || outcome.kind === 'stopped' ? (
          <td colSpan={3} class="muted waiting">
            {describeWait(row)}
            <small>{describeInterruption(row)}</small>
            {isHeldBack(row) && !activity && <TryAgain grading={grading} place={place} />}
          </td>
        ) : (
          <GradeCells grade={gradeOf(outcome)} />
        )}
        <MarkCell row={row} />
      </tr>
    ),
    [grading, row, place, columns.length],
  );
}

export function GradeTable({ grading }: { readonly grading: Grading }): JSX.Element {
  const rows = grading.rows.value;
  const columns = STUDENT_COLUMNS.filter(({ textOf }) =>
    rows.some(({ submission: { student } }) => student && textOf(student)),
  );

  return (
    <table class={columns.length > 0 ? 'grade-table with-students' : 'grade-table'}>
      <thead>
        <tr>
          {columns.map(({ title, className }) => (
            <th key={title} scope="col" class={className}>
              {title}
            </th>
          ))}
          <th scope="col">Program</th>
          <th scope="col" class="grade-verdict">
            Verdict
          </th>
          <th scope="col" class="grade-reason">
            Mistake
          </th>
          <th scope="col">Failing input</th>
          <th scope="col" class="grade-mark">
            Mark
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <GradeRow key={row.submission.name} {...{ grading, row, place, columns }} />
        ))}
      </tbody>
    </table>
  );
}
