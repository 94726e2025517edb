// The files that take a class's results back to its students, and to the gradebook.
import { mdiDownload, mdiFileDocumentEditOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Export } from '../../../../wasm/judge/class/export.ts';
import { feedbackZip } from '../../../../wasm/judge/class/feedback.ts';
import type { Row } from '../../../../wasm/judge/class/grade.ts';
import { canvasMarks, gradebooksOf, moodleMarks } from '../../../../wasm/judge/class/gradebooks.ts';
import { Button } from '../../controls/Button.tsx';
import { isServedLocally } from '../../controls/clipboard.ts';
import { chooseFile, download } from '../../controls/files.ts';
import type { Result } from '../../engine/api.ts';
import { textOf } from '../../session/file-text.ts';
import type { DebugContext } from '../debug/context.ts';
import type { Grading } from './grading.ts';
import { LayoutChoice } from './LayoutChoice.tsx';
import { isWaiting } from './rows.ts';
import { LOCAL_LINKS, useSheetSetting } from './sheet-setting.ts';

interface HandBackProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

const FEW_TESTS =
  'Generated inputs that may not be legal do not count towards the marks. If the input format is a guess, correct it and grade again.';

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

  async function save(
    ending: string,
    make: (rows: readonly Row[]) => Result<Export>,
  ): Promise<void> {
    await grading.takeStored();
    const made = make(grading.rows.value);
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
      save('feedback.zip', (latest) => ({ ok: true, ...feedbackZip(latest, setting) }));
    }
  }

  async function fillWorksheet(file: File): Promise<void> {
    const worksheet = await textOf(file, context.client, context.notices);
    if (worksheet !== undefined) {
      await save('moodle.csv', (latest) => moodleMarks(latest, worksheet));
    }
  }

  return (
    <section class="card result hand-back" aria-label="Hand back">
      <h3>Hand back</h3>
      {rows.some(({ outcome }) => outcome.score?.doubtful) && <p class="warning">{FEW_TESTS}</p>}
      <LayoutChoice grading={grading} />
      <Button
        label="Save feedback"
        icon={mdiDownload}
        disabled={disabled || setting === undefined}
        onClick={saveFeedback}
      />
      <p class="muted">
        A zip with a sheet for each student. Open a row to mark it or comment.{' '}
        {isServedLocally() && LOCAL_LINKS}
      </p>
      {systems.includes('Canvas') && (
        <Button
          label="Save marks for Canvas"
          icon={mdiDownload}
          disabled={disabled}
          onClick={() => save('canvas.csv', (latest) => canvasMarks(latest, context.title))}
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
