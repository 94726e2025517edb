// One row of the table in full. The source is only shown, so the teacher's own program stays.
import { mdiChevronLeft, mdiChevronRight, mdiOpenInApp, mdiPrinterOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../../../wasm/api/languages.ts';
import { shortNameOf } from '../../../../wasm/judge/class/course-systems.ts';
import { isReadable, type SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { baseNameOf } from '../../../../wasm/judge/program-files.ts';
import { joinedSource } from '../../../../wasm/run/browser/clang/includes.ts';
import { Button } from '../../controls/Button.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { toText } from '../../engine/api.ts';
import type { DebugContext } from '../debug/context.ts';
import { Headline } from '../debug/Headline.tsx';
import { OutcomeView } from '../debug/OutcomeView.tsx';
import { SourceEditor } from '../debug/SourceEditor.tsx';
import { marksOf } from '../debug/source-extensions.ts';
import { ViewBar } from '../debug/ViewBar.tsx';
import { describeInterruption, describeStudent, describeWait } from './GradeTable.tsx';
import type { Grading } from './grading.ts';
import { ReviewPanel } from './ReviewPanel.tsx';
import type { LiveRow } from './rows.ts';
import { StorageWarning } from './StorageWarning.tsx';
import { PrintedResult, ShareResult } from './StudentResult.tsx';

export interface ClassProps {
  readonly context: DebugContext;
  readonly grading: Grading;
  readonly onEditCopy: (file: SourceFile) => void;
}

interface PanelsProps extends ClassProps {
  readonly row: LiveRow;
  readonly program: SourceFile;
}

interface ShownText {
  readonly label: string;
  readonly text: string;
}

/** The page compiles a C or C++ program's files as one text. */
function isJoined({ language, files }: SourceFile): boolean {
  return files !== undefined && (language === 'c' || language === 'c++');
}

/** The first is the one whose lines the result counts. */
function textsOf(program: SourceFile): [ShownText, ...ShownText[]] {
  const { name, source, files = {} } = program;
  const main = { label: baseNameOf(name), text: source };
  const others = Object.entries(files).map(([label, bytes]) => ({ label, text: toText(bytes) }));
  return isJoined(program)
    ? [{ label: 'All files, as compiled', text: joinedSource(program) }, main, ...others]
    : [main, ...others];
}

function Panels({ context, grading, onEditCopy, row, program }: PanelsProps): JSX.Element {
  const { language } = program;
  const { outcome } = row;
  const texts = useMemo(() => textsOf(program), [program]);
  const [shown, setShown] = useState(0);
  const marks = useMemo(() => (shown === 0 ? marksOf(outcome) : []), [outcome, shown]);
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);

  const source = texts[0].text;
  // The editor holds one text.
  const canBeCopied = program.files === undefined || isJoined(program);

  function showLine(line: number): void {
    setShown(0);
    setGoTo({ line, column: 1 });
  }

  return (
    <>
      <div class="card panel program-panel">
        <div class="panel-head">
          <h2>Source, in {LANGUAGE_NAMES[language]}</h2>
          {texts.length > 1 && (
            <select
              class="file-choice"
              aria-label="File"
              value={shown}
              onChange={(event) => setShown(event.currentTarget.selectedIndex)}
            >
              {texts.map(({ label }, index) => (
                <option key={label} value={index}>
                  {label}
                </option>
              ))}
            </select>
          )}
          {canBeCopied && (
            <Button
              label="Edit a copy"
              icon={mdiOpenInApp}
              text={texts.length > 1 ? 'wide' : undefined}
              onClick={() => onEditCopy({ ...program, source })}
            />
          )}
        </div>
        <SourceEditor
          label="Source"
          text={texts[shown]?.text ?? source}
          language={language}
          marks={marks}
          goTo={goTo}
        />
      </div>
      <section class="card panel result-panel" aria-label="Result">
        <div class="panel-head">
          <h2>Result</h2>
        </div>
        <div class="result">
          {outcome.kind === 'stopped' ? (
            <Headline tone="plain" title={describeWait(row)}>
              {describeInterruption(row)}
            </Headline>
          ) : (
            <OutcomeView
              context={context}
              program={{ source, language, rules: grading.rules.value }}
              outcome={outcome}
              isGraded
              onPickLine={showLine}
            />
          )}
        </div>
      </section>
    </>
  );
}

export function SubmissionView(props: ClassProps & { readonly place: number }): JSX.Element | null {
  const { place, grading } = props;
  const rows = grading.rows.value;
  const row = grading.allRows.value[place];
  if (row === undefined) {
    return null;
  }

  const { submission } = row;
  return (
    <div class="debug submission-view">
      <ViewBar
        title={
          submission.student
            ? `${describeStudent(submission.student)}: ${shortNameOf(submission)}`
            : submission.name
        }
        back="Back to the table"
        onBack={() => grading.backToTable()}
      >
        {row.isReplaced ? (
          <span class="muted">Replaced by later work</span>
        ) : (
          <>
            <Button
              label="Previous program"
              icon={mdiChevronLeft}
              text="never"
              disabled={place === 0}
              onClick={() => grading.open(place - 1)}
            />
            <span class="muted">
              {place + 1} of {rows.length}
            </span>
            <Button
              label="Next program"
              icon={mdiChevronRight}
              text="never"
              disabled={place === rows.length - 1}
              onClick={() => grading.open(place + 1)}
            />
          </>
        )}
        <Button label="Print" icon={mdiPrinterOutline} text="wide" onClick={() => print()} />
        <ShareResult {...props} row={row} />
      </ViewBar>
      <StorageWarning grading={grading} />
      <ReviewPanel key={place} grading={grading} row={row} place={place} />
      <PrintedResult {...props} row={row} />
      {isReadable(submission) ? (
        <Panels key={submission.name} {...props} row={row} program={submission} />
      ) : (
        <section class="whole-width" aria-label="Result">
          <Headline
            tone="warn"
            title={
              submission.student ? 'This work could not be graded' : 'This file could not be read'
            }
          >
            {submission.reason}
          </Headline>
        </section>
      )}
    </div>
  );
}
