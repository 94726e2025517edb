import { mdiRedo, mdiUndo } from '@mdi/js';
import type { JSX } from 'preact';
import { IconButton } from '../../controls/Button.tsx';
import { useWindowEvent } from '../../controls/hooks.ts';
import type { WorkspaceProps } from '../state/workspace.ts';

/** A field whose text is not yet part of the puzzle leaves Undo to the browser. */
function hasOwnUndo({ target }: Event): boolean {
  return target instanceof Element && target.closest('[data-own-undo="true"]') !== null;
}

export function UndoButtons({ workspace }: WorkspaceProps): JSX.Element {
  const { history } = workspace;
  const undo = (): Promise<void> => workspace.undo();
  const redo = (): Promise<void> => workspace.redo();

  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    const held = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (held && (key === 'z' || key === 'y') && !hasOwnUndo(event)) {
      event.preventDefault();
      const action = key === 'y' || event.shiftKey ? redo : undo;
      action();
    }
  });
  // The browser's own Undo, from a menu or a shake of the phone.
  useWindowEvent('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && !hasOwnUndo(event)) {
      event.preventDefault();
      const action = event.inputType === 'historyUndo' ? undo : redo;
      action();
    }
  });

  return (
    <>
      <IconButton label="Undo" icon={mdiUndo} disabled={!history.canUndo} onClick={undo} />
      <IconButton label="Redo" icon={mdiRedo} disabled={!history.canRedo} onClick={redo} />
    </>
  );
}
