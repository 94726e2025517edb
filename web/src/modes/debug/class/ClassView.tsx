// A teacher's view: a class's files go in, and a table of grades comes out.
import { mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import { download } from '../../../controls/files.ts';
import { toCsv } from '../../../engine/testing/grading.ts';
import type { DebugViews } from '../../../session/debug-views.ts';
import type { Grading } from '../../../session/grading.ts';
import type { Workspace } from '../../../shell/state/workspace.ts';
import { Headline } from '../Headline.tsx';
import { ViewBar } from '../ViewBar.tsx';
import { ClassInvitation, FileButtons } from './ClassInvitation.tsx';
import { ClassProgress } from './ClassProgress.tsx';
import { ClassSummary } from './ClassSummary.tsx';
import { GradeTable } from './GradeTable.tsx';
import { HandInView } from './HandInView.tsx';
import './class.css';

export interface ClassProps {
  readonly workspace: Workspace;
  readonly views: DebugViews;
}

function saveCsv(grading: Grading): void {
  const csv = toCsv(grading.rows.value);
  // Without the mark, Excel misreads every accent.
  const mark = /\P{ASCII}/u.test(csv) ? '\ufeff' : '';
  download(`${grading.puzzle.value}-grades.csv`, mark + csv);
  grading.markSaved();
}

export function ClassView(props: ClassProps): JSX.Element {
  const { workspace, views } = props;
  const { grading } = views;
  const rows = grading.rows.value;
  const refusal = grading.refusal.value;
  const opened = grading.opened.value;

  if (opened !== null) {
    return <HandInView {...props} place={opened} />;
  }

  const hasClass = rows.length > 0;
  return (
    <div class="debug class-view">
      <ViewBar title="Grade a class" back="My program" onBack={() => views.show('program')}>
        {hasClass && (
          <>
            <FileButtons grading={grading} />
            <Button label="Save CSV" icon={mdiDownload} primary onClick={() => saveCsv(grading)} />
          </>
        )}
      </ViewBar>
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
            <ClassProgress workspace={workspace} grading={grading} />
            {hasClass && <GradeTable grading={grading} />}
          </section>
          {hasClass && <ClassSummary grading={grading} />}
        </>
      ) : (
        <ClassInvitation workspace={workspace} grading={grading} />
      )}
    </div>
  );
}
