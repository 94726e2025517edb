// One student's result, to send or to print.
import { mdiContentCopy, mdiShareVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shortNameOf } from '../../../../wasm/judge/class/course-systems.ts';
import { describeMark, failureAddress, sheetOf } from '../../../../wasm/judge/class/feedback.ts';
import { gradeOf } from '../../../../wasm/judge/class/grade.ts';
import {
  byStudent,
  describeScore,
  ownerOf,
  type Work,
} from '../../../../wasm/judge/class/marks.ts';
import { isReadable } from '../../../../wasm/judge/class/submissions.ts';
import { Button } from '../../controls/Button.tsx';
import { copy, isServedLocally, shareOrCopy } from '../../controls/clipboard.ts';
import { Popover } from '../../controls/Popover.tsx';
import type { DebugContext } from '../debug/context.ts';
import { useFitOnPaper } from '../debug/report/paper.ts';
import { Source, Verdict } from '../debug/report/sheet-parts.tsx';
import type { Grading } from './grading.ts';
import type { LiveRow } from './rows.ts';
import { LOCAL_LINKS, useSheetSetting } from './sheet-setting.ts';

interface ResultProps {
  readonly context: DebugContext;
  readonly grading: Grading;
  readonly row: LiveRow;
}

/** All of the student's rows, since they have one mark. Replaced work stands alone. */
function workWith({ grading, row }: ResultProps): Work {
  const work = byStudent(grading.rows.value).find(({ rows }) => rows.includes(row));
  return work ?? { student: row.submission.student, rows: [row] };
}

export function ShareResult(props: ResultProps): JSX.Element | null {
  const { context, grading, row } = props;
  const setting = useSheetSetting(context, grading.rules.value);
  if (setting === undefined) {
    return null;
  }

  const sendLink = (): void => {
    const address = failureAddress(row, setting);
    if (address !== undefined) {
      shareOrCopy(address, context.notices);
    }
  };

  const panel = (): JSX.Element => {
    const work = workWith(props);
    const sheet = sheetOf(work, setting);
    const hasLink = failureAddress(row, setting) !== undefined;
    return (
      <div class="share-result">
        <h2>For {ownerOf(work)}</h2>
        <textarea aria-label="The student's sheet" readOnly rows={10} value={sheet} />
        <div class="toolbar">
          <Button
            label="Copy the sheet"
            icon={mdiContentCopy}
            onClick={() => copy(sheet, context.notices, 'Sheet copied.')}
          />
          {hasLink && <Button label="Share its link" icon={mdiShareVariant} onClick={sendLink} />}
        </div>
        {hasLink && isServedLocally() && <p class="muted">{LOCAL_LINKS}</p>}
      </div>
    );
  };

  return (
    <Popover label="Share" icon={mdiShareVariant} class="primary" onOpen={sendLink}>
      {panel}
    </Popover>
  );
}

/** It is seen only on paper. */
export function PrintedResult(props: ResultProps): JSX.Element {
  const { submission, outcome, review } = props.row;
  const { detail, finding = detail } = gradeOf(outcome);
  const work = workWith(props);
  const sheet = useRef<HTMLDivElement>(null);
  useFitOnPaper(sheet);

  return (
    <div ref={sheet} class="sheet printed-result">
      <div class="sheet-head">
        <h3>{ownerOf(work)}</h3>
        <h4>{describeMark(work)}</h4>
        <p class="sheet-origin">
          {props.context.title}, {shortNameOf(submission)}. Tested by Jumpboard.{' '}
          <strong>This is not the judge's own report.</strong>
        </p>
      </div>
      {review?.comment?.trim() && (
        <p class="sheet-comment">
          <strong>Your teacher's comment.</strong> {review.comment}
        </p>
      )}
      <Verdict
        outcome={outcome}
        detail={finding}
        tested={outcome.score && describeScore(outcome.score)}
      />
      {isReadable(submission) && <Source {...submission} />}
    </div>
  );
}
