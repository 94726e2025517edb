// One row of the table in full. The source is only shown, so the teacher's own program stays.
import { mdiChevronLeft, mdiChevronRight, mdiOpenInApp } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isReadable, type SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { Button } from '../../controls/Button.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import type { DebugContext } from '../debug/context.ts';
import { Headline } from '../debug/Headline.tsx';
import { OutcomeView } from '../debug/OutcomeView.tsx';
import { SourceEditor } from '../debug/SourceEditor.tsx';
import { marksOf } from '../debug/source-extensions.ts';
import { ViewBar } from '../debug/ViewBar.tsx';
import { describeInterruption, describeWait } from './GradeTable.tsx';
import type { Grading, LiveRow } from './grading.ts';

export interface ClassProps {
  readonly context: DebugContext;
  readonly grading: Grading;
  readonly onEditCopy: (file: SourceFile) => void;
}

interface PanelsProps extends ClassProps {
  readonly row: LiveRow;
  readonly program: SourceFile;
}

function Panels({ context, grading, onEditCopy, row, program }: PanelsProps): JSX.Element {
  const { source, language } = program;
  const { outcome } = row;
  const marks = useMemo(() => marksOf(outcome), [outcome]);
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);

  return (
    <>
      <div class="card panel program-panel">
        <div class="panel-head">
          <h2>Source, in {LANGUAGE_NAMES[language]}</h2>
          <Button label="Edit a copy" icon={mdiOpenInApp} onClick={() => onEditCopy(program)} />
        </div>
        <SourceEditor label="Source" text={source} language={language} marks={marks} goTo={goTo} />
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
              onPickLine={(line) => setGoTo({ line, column: 1 })}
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
  const row = rows[place];
  if (row === undefined) {
    return null;
  }

  const { submission } = row;
  return (
    <div class="debug submission-view">
      <ViewBar
        title={submission.name}
        back="Back to the table"
        onBack={() => grading.backToTable()}
      >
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
      </ViewBar>
      {isReadable(submission) ? (
        <Panels key={submission.name} {...props} row={row} program={submission} />
      ) : (
        <section class="whole-width" aria-label="Result">
          <Headline tone="warn" title="This file could not be read">
            {submission.reason}
          </Headline>
        </section>
      )}
    </div>
  );
}
