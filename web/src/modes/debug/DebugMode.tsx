// Debug's three views: one program beside what testing it found, a class's grades, and a report.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { droppedIn } from '../../controls/given-files.ts';
import { useWindowEvent } from '../../controls/hooks.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { DebugViews } from '../../session/debug-views.ts';
import type { Session } from '../../shell/state/session.ts';
import type { Workspace } from '../../shell/state/workspace.ts';
import './debug.css';
import { ClassView } from './class/ClassView.tsx';
import { openInDebug } from './opening.ts';
import { ProgramPanel } from './ProgramPanel.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import { ReportView } from './report/ReportView.tsx';
import { debugViewsOf } from './tools.ts';

interface DebugModeProps {
  readonly session: Session;
  readonly workspace: Workspace;
}

function ProgramView(props: DebugModeProps & { readonly views: DebugViews }): JSX.Element {
  const { session, workspace, views } = props;
  const { debugging } = views;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);

  return (
    <div class="debug">
      <ProgramPanel session={session} workspace={workspace} debugging={debugging} goTo={goTo} />
      <ResultPanel
        workspace={workspace}
        debugging={debugging}
        onPickLine={(line) => setGoTo({ line, column: 1 })}
        onShow={(view) => views.show(view)}
      />
    </div>
  );
}

export function DebugMode({ session, workspace }: DebugModeProps): JSX.Element {
  const views = useMemo(() => debugViewsOf(workspace), [workspace]);
  useWindowEvent('drop', ({ dataTransfer }) => {
    openInDebug(session, workspace, dataTransfer === null ? [] : droppedIn(dataTransfer));
  });

  switch (views.current.value) {
    case 'program':
      return <ProgramView session={session} workspace={workspace} views={views} />;
    case 'class':
      return <ClassView workspace={workspace} views={views} />;
    case 'report':
      return <ReportView workspace={workspace} views={views} />;
  }
}
