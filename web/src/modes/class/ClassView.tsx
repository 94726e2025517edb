// A teacher's view: a class's files go in, and a table of grades comes out.
import { mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { toCsv } from '../../../../wasm/judge/class/csv.ts';
import { Button } from '../../controls/Button.tsx';
import { download } from '../../controls/files.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import { Headline } from '../debug/Headline.tsx';
import { ViewBar } from '../debug/ViewBar.tsx';
import { ArrivalDialog } from './ArrivalDialog.tsx';
import { ClassChoice } from './ClassChoice.tsx';
import { ClassInvitation, FileButtons } from './ClassInvitation.tsx';
import { ClassProgress } from './ClassProgress.tsx';
import { ClassSummary } from './ClassSummary.tsx';
import { GradeTable } from './GradeTable.tsx';
import { fileNameOf, HandBack } from './HandBack.tsx';
import { StorageWarning } from './StorageWarning.tsx';
import { type ClassProps, SubmissionView } from './SubmissionView.tsx';
import './class.css';

interface ClassViewProps extends ClassProps {
  readonly onBack: () => void;
}

async function saveCsv(props: ClassProps): Promise<void> {
  await props.grading.takeStored();
  download(fileNameOf(props, 'grades.csv'), toCsv(props.grading.rows.value));
  props.grading.markInCsv();
}

export function ClassView(props: ClassViewProps): JSX.Element {
  const { context, grading, onBack } = props;
  const rows = grading.rows.value;
  const refusal = grading.refusal.value;
  const arrival = grading.arrival.value;
  const opened = grading.opened.value;

  if (opened !== null) {
    return <SubmissionView {...props} place={opened} />;
  }

  const hasClass = rows.length > 0;
  const isInviting = grading.hasLooked.value || !RUNTIMES_AVAILABLE;
  return (
    <div class="debug class-view">
      <ViewBar title="Grade a class" back="My program" onBack={onBack}>
        {hasClass && (
          <>
            <FileButtons grading={grading} />
            <Button label="Save CSV" icon={mdiDownload} primary onClick={() => saveCsv(props)} />
          </>
        )}
      </ViewBar>
      {arrival !== null && (
        <ArrivalDialog
          grading={grading}
          arrival={arrival}
          hasRules={context.hasRules(grading.rules.value)}
        />
      )}
      <StorageWarning grading={grading} />
      {refusal !== null && (
        <div class="whole-width" role="alert">
          <Headline tone="warn" title="Those files were not graded">
            {refusal}
          </Headline>
        </div>
      )}
      {hasClass || grading.isCollecting.value ? (
        <>
          <section class="card panel" aria-label="Grades" aria-busy={grading.isGrading.value}>
            <ClassChoice context={context} grading={grading} />
            <ClassProgress context={context} grading={grading} />
            {hasClass && <GradeTable grading={grading} />}
          </section>
          {hasClass && (
            <div class="class-side">
              <HandBack
                key={grading.heading.value?.createdAt}
                context={context}
                grading={grading}
              />
              <ClassSummary context={context} grading={grading} />
            </div>
          )}
        </>
      ) : (
        isInviting && <ClassInvitation context={context} grading={grading} />
      )}
    </div>
  );
}
