// The program on one side, and what testing it found on the other.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Session } from '../../session/session.ts';
import type { Workspace } from '../../session/workspace.ts';
import { ProgramPanel } from './ProgramPanel.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import { debuggingOf } from './tools.ts';
import './debug.css';

interface DebugModeProps {
  readonly session: Session;
  readonly workspace: Workspace;
}

export function DebugMode({ session, workspace }: DebugModeProps): JSX.Element {
  const debugging = useMemo(() => debuggingOf(workspace), [workspace]);
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);

  return (
    <div class="debug">
      <ProgramPanel session={session} workspace={workspace} debugging={debugging} goTo={goTo} />
      <ResultPanel
        workspace={workspace}
        debugging={debugging}
        onPickLine={(line) => setGoTo({ line, column: 1 })}
      />
    </div>
  );
}
