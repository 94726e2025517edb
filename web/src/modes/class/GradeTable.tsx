import { mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Grade, gradeOf } from '../../../../wasm/judge/class/grade.ts';
import { isReadable } from '../../../../wasm/judge/class/submissions.ts';
import { Button } from '../../controls/Button.tsx';
import { pluralised } from '../../wording.ts';
import { ToneIcon, toneOf } from '../debug/Headline.tsx';
import { describeActivity } from '../debug/TaskView.tsx';
import { inputCount, verdictWords } from '../debug/wording.ts';
import { type Grading, isHeldBack, type LiveRow } from './grading.ts';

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
  const { mistake, detail, tried } = grade;
  if (mistake !== undefined) {
    return <strong>{mistake.name}</strong>;
  }
  return <span class="detail">{detail || `Passed all ${inputCount(tried)}.`}</span>;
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
      <td>
        <Explanation grade={grade} />
      </td>
      <td>{evidence && <InputStart text={evidence.input} />}</td>
    </>
  );
}

export function GradeTable({ grading }: { readonly grading: Grading }): JSX.Element {
  const returnTo = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => returnTo.current?.focus(), []);

  return (
    <table class="grade-table">
      <thead>
        <tr>
          <th scope="col">Program</th>
          <th scope="col">Verdict</th>
          <th scope="col">Mistake</th>
          <th scope="col">Failing input</th>
        </tr>
      </thead>
      <tbody>
        {grading.rows.value.map((row, place) => (
          <tr key={row.submission.name}>
            <th scope="row">
              <button
                ref={place === grading.lastOpened.value ? returnTo : undefined}
                type="button"
                class="program-link"
                onClick={() => grading.open(place)}
              >
                {row.submission.name}
              </button>
            </th>
            {row.activity !== undefined || row.outcome.kind === 'stopped' ? (
              <td colSpan={3} class="muted waiting">
                {describeWait(row)}
                <small>{describeInterruption(row)}</small>
                {isHeldBack(row) && !row.activity && <TryAgain grading={grading} place={place} />}
              </td>
            ) : (
              <GradeCells grade={gradeOf(row.outcome)} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
