// A student's report, beside the input that it is about.
import { mdiPrinterOutline, mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import type { DebugViews } from '../../../session/debug-views.ts';
import type { Workspace } from '../../../shell/state/workspace.ts';
import { Progress } from '../Progress.tsx';
import { ViewBar } from '../ViewBar.tsx';
import { OwnInputPanel } from './OwnInputPanel.tsx';
import { Sheet } from './Sheet.tsx';
import './report.css';

interface ReportViewProps {
  readonly workspace: Workspace;
  readonly views: DebugViews;
}

export function ReportView({ workspace, views }: ReportViewProps): JSX.Element {
  const { reporting, debugging } = views;
  const test = reporting.test.value;
  const ownRun = reporting.ownRun.value;
  const isComplete = reporting.isComplete.value;
  const mayWorkNextTime = [test, ownRun].some(
    (part) => part?.outcome.kind === 'download failed' || part?.outcome.kind === 'broke down',
  );

  return (
    <div class="debug report-view">
      <ViewBar title="Report" back="My program" onBack={() => views.show('program')}>
        {mayWorkNextTime && (
          <Button label="Try again" icon={mdiRefresh} onClick={() => reporting.tryAgain()} />
        )}
        <Button
          label="Print"
          icon={mdiPrinterOutline}
          primary
          disabled={!isComplete}
          onClick={() => print()}
        />
      </ViewBar>
      <OwnInputPanel workspace={workspace} ownRun={ownRun} />
      <section class="card report-card" aria-label="Report" aria-busy={!isComplete}>
        {test === null ? (
          <Progress activity={reporting.activity.value} language={debugging.language.value} />
        ) : (
          <Sheet workspace={workspace} test={test} ownRun={ownRun} />
        )}
      </section>
    </div>
  );
}
