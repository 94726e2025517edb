// A row's score, and the teacher's own mark and comment.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  describeScore,
  earnedMark,
  FULL_MARK,
  MARK_RULE,
  parseMark,
} from '../../../../wasm/judge/class/marks.ts';
import type { Grading } from './grading.ts';
import { isUnfinished, type LiveRow } from './rows.ts';

interface ReviewProps {
  readonly grading: Grading;
  readonly row: LiveRow;
  readonly place: number;
}

function describeEarned(row: LiveRow): string {
  const { score } = row.outcome;
  const earned = earnedMark(row);
  if (earned === undefined) {
    const why = score
      ? `${describeScore(score)} Its failure is in doubt, so it gets no mark.`
      : 'The tests give it no mark.';
    return isUnfinished(row) ? 'It has no score yet.' : why;
  }
  return `${score ? describeScore(score) : 'It does not compile.'} That gives ${earned}.`;
}

function describeStanding({ isReplaced, review }: LiveRow): string {
  if (isReplaced) {
    return 'This work has been replaced, so its mark and comment are not handed back.';
  }
  return review?.mark === undefined ? '' : 'Your mark counts instead.';
}

export function ReviewPanel({ grading, row, place }: ReviewProps): JSX.Element {
  // What is typed stays as it is, even where it is no mark yet.
  const [typed, setTyped] = useState<string>();
  const isRefused = typed !== undefined && parseMark(typed) === null;
  const [before, setBefore] = useState(row.review?.mark);

  function editMark(text: string): void {
    const mark = parseMark(text);
    setTyped(text);
    // On the way to "150", the field has held "15", which nobody meant.
    grading.review(place, { mark: mark === null ? before : mark });
  }

  return (
    // Undo here is the browser's, and must not reach the teacher's own program.
    <section class="card review whole-width" aria-label="Mark" data-own-undo="true">
      <label>
        Mark out of {FULL_MARK}
        <input
          type="text"
          inputMode="decimal"
          readOnly={row.isReplaced}
          aria-invalid={isRefused}
          placeholder={earnedMark(row)?.toString()}
          value={typed ?? row.review?.mark ?? ''}
          onFocus={() => setBefore(row.review?.mark)}
          onInput={(event) => editMark(event.currentTarget.value)}
          onBlur={() => isRefused || setTyped(undefined)}
        />
      </label>
      <label>
        Comment for the student
        <textarea
          rows={1}
          readOnly={row.isReplaced}
          value={row.review?.comment ?? ''}
          onInput={(event) => grading.review(place, { comment: event.currentTarget.value })}
        />
      </label>
      {isRefused ? (
        <p class="warning" role="alert">
          {MARK_RULE} This one is not saved.
        </p>
      ) : (
        <p class="muted">
          {describeEarned(row)} {describeStanding(row)}
        </p>
      )}
    </section>
  );
}
