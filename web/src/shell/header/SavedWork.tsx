import { mdiDeleteOutline, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { download } from '../../controls/files.ts';
import { MenuItem } from '../../controls/MenuItem.tsx';
import type { Draft } from '../../document/drafts.ts';
import { PUZZLES } from '../../engine/api.ts';
import { describeDraft, filesOf } from '../state/saved-work.ts';
import type { Session, TabProps } from '../state/session.ts';
import './saved-work.css';

interface SavedWorkProps extends TabProps {
  readonly onDone: () => void;
}

/** The pressed button is about to go, and the keyboard must not lose its place. */
function focusPastTheList(): void {
  const panel = document.activeElement?.closest('.popover');
  panel?.querySelector<HTMLElement>('.toolbar button, :scope > .menu-item')?.focus();
}

async function downloadAll(session: Session): Promise<void> {
  const { zipSync } = await import('fflate');
  download('jumpboard-saved-work.zip', zipSync(filesOf(session)));
}

/** The puzzle's drafts, but for the current one. */
export function SavedWork({ session, workspace, onDone }: SavedWorkProps): JSX.Element | null {
  const { work, notices } = workspace;
  const { drafts, autosave } = work;
  const others = (): Draft[] => drafts.list().filter(({ id }) => id !== autosave.draftId.peek());
  const [listed, setListed] = useState(others);

  const remove = (draft: Draft): void => {
    focusPastTheList();
    drafts.remove(draft.id);
    setListed(others());
    const action = { label: 'Restore it', run: () => drafts.put(draft) };
    notices.show({ message: 'That saved work is deleted.', action });
  };

  if (
    PUZZLES.every(({ id }) => session.savedWork(id).length + session.savedPrograms(id).length === 0)
  ) {
    return null;
  }

  return (
    <>
      <h2>Your saved work</h2>
      <div class="saved-work">
        {listed.map((draft) => (
          <div class="menu-row" key={draft.id}>
            <MenuItem
              name={draft.name}
              detail={describeDraft(draft)}
              onClick={() => {
                work.document.replace(draft, 'saved work');
                onDone();
              }}
            />
            <IconButton
              label="Delete this saved work"
              icon={mdiDeleteOutline}
              onClick={() => remove(draft)}
            />
          </div>
        ))}
      </div>
      <div class="menu-tools">
        <Button
          label="Download all saved work"
          icon={mdiDownload}
          onClick={() => downloadAll(session)}
        />
      </div>
    </>
  );
}
