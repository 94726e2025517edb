import type { JSX } from 'preact';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';

interface AskFirstProps {
  /** The label of the button that was pressed. */
  readonly pressed: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before showing the answer, since a player may take "Solve" for the way to play. */
export function AskFirst({ pressed, onConfirm, onClose }: AskFirstProps): JSX.Element {
  return (
    <ConfirmDialog
      title="See the answer?"
      cancel="Keep playing"
      confirm="Show the answer"
      onConfirm={onConfirm}
      onClose={onClose}
    >
      {pressed} shows the answer to the puzzle that you are playing. You can play it afterwards, but
      it will not count for a streak or a challenge.
    </ConfirmDialog>
  );
}
