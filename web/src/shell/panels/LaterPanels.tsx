// The panels that the first answer does not need, so they are fetched after it.
import type { JSX } from 'preact';
import { YourOutputPanel } from '../checking/YourOutputPanel.tsx';
import type { TabProps } from '../state/session.ts';
import { AboutProblem } from './AboutProblem.tsx';

export function LaterPanels({ session, workspace }: TabProps): JSX.Element {
  const hidden = workspace.presentation.answerHidden.value;
  return (
    <>
      {!hidden && <YourOutputPanel session={session} workspace={workspace} />}
      <AboutProblem workspace={workspace} />
    </>
  );
}
