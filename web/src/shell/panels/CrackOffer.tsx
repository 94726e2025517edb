import { mdiKeyVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { useLatest } from '../../controls/loading.ts';
import { crackerFor } from '../state/cryptograms.ts';
import { copyInput } from '../state/importing.ts';
import type { TabProps } from '../state/session.ts';

export function CrackOffer({ session, workspace }: TabProps): JSX.Element | null {
  const input = workspace.document.input.value;
  const editedIn = workspace.document.edited ? workspace.puzzle : undefined;
  const cracker = useLatest(() => crackerFor(session, input, editedIn), [input]);

  if (cracker === undefined || cracker === workspace.advice.other.value?.puzzle) {
    return null;
  }

  const open = (): void => {
    copyInput(session, workspace, cracker);
    session.workspace(cracker).setMode('solve');
    scrollTo(0, 0);
  };
  return (
    <div class="panel-foot crack-offer">
      <p role="status">Is this a cryptogram?</p>
      <Button label="Crack it" icon={mdiKeyVariant} primary onClick={open} />
    </div>
  );
}
