import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';

interface AskFirstProps {
  /** The label of the button that was pressed. */
  readonly pressed: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before showing the answer, since a player may take "Solve" for the way to play. */
export function AskFirst({ pressed, onConfirm, onClose }: AskFirstProps): JSX.Element {
  return (
    <Dialog title="See the answer?" onClose={onClose}>
      {(close) => (
        <>
          <p>
            {pressed} shows the answer to the puzzle that you are playing. You can play it
            afterwards, but it will not count for a streak or a challenge.
          </p>
          <div class="toolbar">
            <Button label="Keep playing" primary onClick={close} />
            <Button
              label="Show the answer"
              onClick={() => {
                close();
                onConfirm();
              }}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}
