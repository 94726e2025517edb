// The panels that the first answer does not need, so they are fetched after it.
import type { JSX } from 'preact';
import { AboutProblem } from '../../modes/AboutProblem.tsx';
import { YourOutputPanel } from '../checking/YourOutputPanel.tsx';
import type { TabProps } from '../state/session.ts';

export function LaterPanels({ session, workspace }: TabProps): JSX.Element {
  const hidden = workspace.presentation.answerHidden.value;
  const { page, engine, examples } = workspace;
  const openSample = (sample: string): void => {
    examples.open(sample, "The judge's sample");
    scrollTo(0, 0);
  };
  return (
    <>
      {!hidden && <YourOutputPanel session={session} workspace={workspace} />}
      {/* The hidden answer may be the sample's. */}
      <AboutProblem page={page} engine={engine} withSample={!hidden} onOpenSample={openSample} />
    </>
  );
}
