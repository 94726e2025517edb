// The files that take a class's results back to its students, and to the gradebook.
import { mdiDownload, mdiFileDocumentEditOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Export } from '../../../../wasm/judge/class/export.ts';
import { feedbackZip } from '../../../../wasm/judge/class/feedback.ts';
import { canvasMarks, gradebooksOf, moodleMarks } from '../../../../wasm/judge/class/gradebooks.ts';
import { Button } from '../../controls/Button.tsx';
import { isServedLocally } from '../../controls/clipboard.ts';
import { chooseFile, download } from '../../controls/files.ts';
import type { Result } from '../../engine/api.ts';
import { textOf } from '../../session/file-text.ts';
import type { DebugContext } from '../debug/context.ts';
import type { Grading } from './grading.ts';
import { isWaiting } from './rows.ts';
import { LOCAL_LINKS, useSheetSetting } from './sheet-setting.ts';

interface HandBackProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

export function fileNameOf({ context, grading }: HandBackProps, ending: string): string {
  return `${context.commandTarget(grading.rules.value).replace(/\.zip$/, '')}-${ending}`;
}

export function HandBack(props: HandBackProps): JSX.Element {
  const { context, grading } = props;
  const rows = grading.rows.value;
  const setting = useSheetSetting(context, grading.rules.value);
  const [report, setReport] = useState({ done: '', warnings: [] as readonly string[] });
  const systems = gradebooksOf(rows);
  const disabled = grading.isGrading.value;

  function save(ending: string, made: Result<Export>): void {
    if (!made.ok) {
      setReport({ done: '', warnings: [made.error.message] });
      return;
    }
    const name = fileNameOf(props, ending);
    download(name, made.content);
    setReport({ done: `Saved ${name}. ${made.nextStep}`, warnings: made.notes });
  }

  function saveFeedback(): void {
    if (setting !== undefined) {
      const made = feedbackZip(rows, setting);
      const notes = isServedLocally() ? [...made.notes, LOCAL_LINKS] : made.notes;
      save('feedback.zip', { ok: true, ...made, notes });
    }
  }

  async function fillWorksheet(file: File): Promise<void> {
    const worksheet = await textOf(file, context.client, context.notices);
    if (worksheet !== undefined) {
      save('moodle.csv', moodleMarks(grading.rows.value, worksheet));
    }
  }

  return (
    <section class="card result hand-back" aria-label="Hand back">
      <h3>Hand back</h3>
      <Button
        label="Save feedback"
        icon={mdiDownload}
        disabled={disabled || setting === undefined}
        onClick={saveFeedback}
      />
      <p class="muted">A zip with a sheet for each student. Open a row to mark it or comment.</p>
      {systems.includes('Canvas') && (
        <Button
          label="Save marks for Canvas"
          icon={mdiDownload}
          disabled={disabled}
          onClick={() => save('canvas.csv', canvasMarks(rows, context.title))}
        />
      )}
      {systems.includes('Moodle') && (
        <>
          <Button
            label="Fill in Moodle's worksheet"
            icon={mdiFileDocumentEditOutline}
            disabled={disabled}
            onClick={() => chooseFile(fillWorksheet)}
          />
          <p class="muted">Choose the file that “Download grading worksheet” gives you there.</p>
        </>
      )}
      {!disabled && rows.some(isWaiting) && <p class="warning">Some rows are not graded yet.</p>}
      <div role="status">
        {report.done && <p>{report.done}</p>}
        {report.warnings.map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))}
      </div>
    </section>
  );
}
