import { mdiDeleteOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { MenuItem } from '../../controls/MenuItem.tsx';
import type { Draft } from '../../document/drafts.ts';
import type { Workspace } from '../../session/workspace.ts';

interface SavedWorkProps {
  readonly workspace: Workspace;
  readonly onDone: () => void;
}

/** The pressed button is about to go, and the keyboard must not lose its place. */
function focusPastTheList(): void {
  const panel = document.activeElement?.closest('.popover');
  panel?.querySelector<HTMLElement>('.menu-tools button, :scope > .menu-item')?.focus();
}

/** The puzzle's drafts, but for the current one. */
export function SavedWork({ workspace, onDone }: SavedWorkProps): JSX.Element | null {
  const { drafts, autosave, notices } = workspace;
  const others = (): Draft[] => drafts.list().filter(({ id }) => id !== autosave.draftId.peek());
  const [listed, setListed] = useState(others);

  const remove = (draft: Draft): void => {
    focusPastTheList();
    drafts.remove(draft.id);
    setListed(others());
    const action = { label: 'Restore it', run: () => drafts.put(draft) };
    notices.show({ message: 'That saved work is deleted.', action });
  };

  if (listed.length === 0) {
    return null;
  }

  return (
    <>
      <h2>Your saved work</h2>
      {listed.map((draft) => (
        <div class="menu-row" key={draft.id}>
          <MenuItem
            name={new Date(draft.savedAt).toLocaleString([], {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
            detail={draft.input.slice(0, 40)}
            onClick={() => {
              workspace.document.replace(draft, 'saved work');
              onDone();
            }}
          />
          <Button
            label="Delete this saved work"
            icon={mdiDeleteOutline}
            text="never"
            onClick={() => remove(draft)}
          />
        </div>
      ))}
    </>
  );
}
