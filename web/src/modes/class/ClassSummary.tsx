// What the class as a whole got wrong, and what was left out.
import type { JSX } from 'preact';
import { shortNameOf } from '../../../../wasm/judge/class/course-systems.ts';
import { gradeOf, verdictWords } from '../../../../wasm/judge/class/grade.ts';
import { markOf } from '../../../../wasm/judge/class/marks.ts';
import type { RejectedFile } from '../../../../wasm/judge/class/submissions.ts';
import { summarise } from '../../../../wasm/judge/class/summary.ts';
import { pluralised } from '../../wording.ts';
import type { DebugContext } from '../debug/context.ts';
import { ToneIcon, toneOf } from '../debug/Headline.tsx';
import { GradeCommand } from './ClassInvitation.tsx';
import { describeStudent } from './GradeTable.tsx';
import type { Grading } from './grading.ts';
import { isUnfinished } from './rows.ts';

const MOST_SKIPPED_IN_VIEW = 40;

interface SummaryProps {
  readonly grading: Grading;
}

function ProgramLinks(props: SummaryProps & { readonly names: readonly string[] }): JSX.Element {
  const { grading, names } = props;
  const rows = grading.rows.value;
  const places = new Map(rows.map(({ submission }, place) => [submission.name, place]));

  return (
    <p class="program-links">
      {names.map((name) => {
        const place = places.get(name) ?? 0;
        return (
          <button key={name} type="button" class="program-link" onClick={() => grading.open(place)}>
            {rows[place]?.submission.student?.name || name}
          </button>
        );
      })}
    </p>
  );
}

function SkippedFiles({ skipped }: { readonly skipped: readonly RejectedFile[] }): JSX.Element {
  return (
    // It starts open, since a skipped file may be all that a student has handed in.
    <details class="skipped" open={skipped.length <= MOST_SKIPPED_IN_VIEW}>
      <summary>Not graded: {pluralised(skipped.length, 'file')}</summary>
      <ul>
        {skipped.map(({ name, reason }) => (
          <li key={name}>
            {name} <span class="muted">{reason}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

function ReplacedWork({ grading }: SummaryProps): JSX.Element | null {
  const replaced = [...grading.allRows.value.entries()].filter(([, row]) => row.isReplaced);
  if (replaced.length === 0) {
    return null;
  }
  return (
    <details class="skipped" open>
      <summary>Replaced work: {pluralised(replaced.length, 'row')}</summary>
      <ul>
        {replaced.map(([place, row]) => (
          <li key={place}>
            <button type="button" class="program-link" onClick={() => grading.open(place)}>
              {row.submission.student && describeStudent(row.submission.student)}:{' '}
              {shortNameOf(row.submission)}
            </button>{' '}
            <span class="muted">
              {verdictWords(gradeOf(row.outcome))}
              {markOf(row) !== undefined && `; mark ${markOf(row)}`}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ClassSummary(
  props: SummaryProps & { readonly context: DebugContext },
): JSX.Element {
  const { context, grading } = props;
  const finished = grading.rows.value.filter((row) => !isUnfinished(row));
  const skipped = grading.skipped.value;
  const { verdicts, mistakes, unexplained } = summarise(finished);
  const unsupported = finished.filter(({ outcome }) => outcome.kind === 'unsupported').length;

  return (
    <section class="card result class-summary" aria-label="Summary">
      <h3>Verdicts</h3>
      {verdicts.length === 0 && <p class="muted">None yet.</p>}
      <ul class="verdict-counts">
        {verdicts.map(({ item, programs }) => (
          <li key={verdictWords(item)} class={toneOf(item)}>
            <ToneIcon tone={toneOf(item)} />
            <span>{verdictWords(item)}</span> <b>{programs.length}</b>
          </li>
        ))}
      </ul>

      {mistakes.length > 0 && <h3>Commonest mistakes</h3>}
      <ol class="common-mistakes">
        {mistakes.map(({ item, programs }) => (
          <li key={item.id}>
            <b>{pluralised(programs.length, 'program')}</b> <strong>{item.name}</strong>{' '}
            <p class="muted">{item.lesson}</p>
            <ProgramLinks grading={grading} names={programs} />
          </li>
        ))}
      </ol>
      {unexplained.length > 0 && (
        <p class="muted">
          No known mistake explains the wrong output of {pluralised(unexplained.length, 'program')}.
        </p>
      )}

      {unsupported > 0 && (
        <>
          <p class="muted">
            This page cannot judge {pluralised(unsupported, 'program')}. The command line uses your
            own compilers, Java's too:
          </p>
          <GradeCommand target={context.commandTarget(grading.rules.value)} />
        </>
      )}
      <ReplacedWork grading={grading} />
      {skipped.length > 0 && <SkippedFiles skipped={skipped} />}
    </section>
  );
}
