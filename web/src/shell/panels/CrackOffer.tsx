import { mdiKeyVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { PuzzleId } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { crackerFor } from '../state/cryptograms.ts';
import { copyInput } from '../state/importing.ts';
import type { Session } from '../state/session.ts';
import type { Workspace } from '../state/workspace.ts';

interface CrackOfferProps {
  readonly session: Session;
  readonly workspace: Workspace;
}

export function CrackOffer({ session, workspace }: CrackOfferProps): JSX.Element | null {
  const input = workspace.document.input.value;
  // The last answer stays until the next is in, so that the box does not jump at each key.
  const [cracker, setCracker] = useState<PuzzleId | undefined>(undefined);
  useEffect(() => {
    const latest = new LatestTask();
    latest.run(async (abort) => {
      const found = await crackerFor(
        session,
        input,
        workspace.document.edited ? workspace.puzzle : undefined,
      );
      abort.throwIfAborted();
      setCracker(found);
    });
    return () => latest.cancel();
  }, [input]);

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
