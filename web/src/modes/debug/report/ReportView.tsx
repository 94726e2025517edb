// A student's report, beside the input that it is about.
import { mdiPrinterOutline, mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import type { PuzzleTab } from '../puzzle-context.tsx';
import { Progress } from '../TaskView.tsx';
import { ViewBar } from '../ViewBar.tsx';
import { OwnInputPanel } from './OwnInputPanel.tsx';
import type { Reporting } from './reporting.ts';
import { Sheet } from './Sheet.tsx';

interface ReportViewProps {
  readonly context: PuzzleTab;
  readonly reporting: Reporting;
  readonly onBack: () => void;
}

export function ReportView({ context, reporting, onBack }: ReportViewProps): JSX.Element {
  const test = reporting.exam.result.value;
  const ownRun = reporting.ownRun.value;
  const isComplete = reporting.isComplete.value;
  const mayWorkNextTime = [test, ownRun].some(
    (part) => part?.outcome.kind === 'download failed' || part?.outcome.kind === 'broke down',
  );

  return (
    <div class="debug report-view">
      <ViewBar title="Report" back="My program" onBack={onBack}>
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
      <OwnInputPanel context={context} ownRun={ownRun} />
      <section class="card report-card" aria-label="Report" aria-busy={!isComplete}>
        {test === null ? (
          <Progress task={reporting.exam} />
        ) : (
          <Sheet context={context} test={test} ownRun={ownRun} />
        )}
      </section>
    </div>
  );
}
