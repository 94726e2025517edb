// The menu of what the user has in this browser: drafts or programs, games, and a backup.
import { mdiDeleteOutline, mdiDownload, mdiUpload } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { chooseFile, download } from '../../controls/files.ts';
import { MenuItem } from '../../controls/MenuItem.tsx';
import type { Draft } from '../../document/drafts.ts';
import { listClasses, readAllClasses } from '../../modes/class/class-store.ts';
import { describeDraft, describeGame, hasSavedWork } from '../state/saved-work.ts';
import type { TabProps } from '../state/session.ts';
import './saved-work.css';

interface SavedWorkProps extends TabProps {
  readonly onDone: () => void;
}

const loadBackup = (): Promise<typeof import('../state/backup.ts')> => import('../state/backup.ts');

const NO_ROOM =
  'That work could not be restored: storage is blocked or full. Delete other work, and try again.';

const NO_CLASSES = 'Saved classes could not be read, so the zip has none.';

/** A deleted draft keeps its row, so that a second press meets no other draft's bin. */
function DraftRow(props: SavedWorkProps & { readonly draft: Draft }): JSX.Element {
  const { session, workspace, draft, onDone } = props;
  const { drafts, document, autosave } = workspace.work;
  const isBinned = drafts.binned.value.includes(draft);
  const isOpen = !isBinned && draft.id === autosave.draftId.value;

  const open = (): void => {
    document.replace(draft, 'saved work');
    onDone();
  };
  const bin = (): void => {
    drafts.bin(draft.id);
    // There may now be room for a text that could not be saved.
    session.saveAll();
  };
  const restore = (): void => {
    if (!drafts.restore(draft)) {
      session.notices.say(NO_ROOM);
    }
  };

  return (
    <div class={isBinned ? 'menu-row binned' : 'menu-row'}>
      <MenuItem name={draft.name} detail={describeDraft(draft)} onClick={open} />
      {isBinned && <Button label="Restore it" onClick={restore} />}
      {isOpen ? (
        <span class="muted">Open now</span>
      ) : (
        <IconButton
          label="Delete this saved work"
          icon={mdiDeleteOutline}
          disabled={isBinned}
          onClick={bin}
        />
      )}
    </div>
  );
}

function DraftList(props: SavedWorkProps): JSX.Element {
  const { drafts } = props.workspace.work;
  const listed = [...drafts.list(), ...drafts.binned.value].sort(
    (one, other) => other.savedAt - one.savedAt || one.id.localeCompare(other.id),
  );
  return (
    <div class="saved-work">
      {listed.length === 0 && (
        <p class="muted">Nothing yet. What you type or paste is kept here.</p>
      )}
      {listed.map((draft) => (
        <DraftRow key={draft.id} {...props} draft={draft} />
      ))}
    </div>
  );
}

function UnfinishedGames({ workspace, onDone }: SavedWorkProps): JSX.Element | null {
  const games = workspace.games.value;
  const unfinished = games?.unfinished ?? [];
  if (games === null || unfinished.length === 0 || workspace.modes.current.value !== 'play') {
    return null;
  }

  return (
    <>
      <h2>Unfinished games</h2>
      <div class="saved-work">
        {unfinished.map((game) => (
          <MenuItem
            key={game.savedAt}
            name={game.dealt.toBeat ? 'A challenge' : `Level: ${game.dealt.level}`}
            detail={describeGame(game)}
            onClick={() => {
              games.resume(game.dealt);
              onDone();
            }}
          />
        ))}
      </div>
    </>
  );
}

export function SavedWork(props: SavedWorkProps): JSX.Element {
  const { session, workspace } = props;
  const [merges, redraw] = useState({});
  const [hasClasses, setHasClasses] = useState(false);
  useEffect(() => {
    listClasses().then(
      ({ length }) => setHasClasses(length > 0),
      () => setHasClasses(false),
    );
  }, [merges]);
  const kind = workspace.work === workspace.program ? 'programs' : 'inputs';

  const downloadAll = async (): Promise<void> => {
    const { backUp } = await loadBackup();
    const classes = await readAllClasses().catch(() => {
      session.notices.say(NO_CLASSES);
      return [];
    });
    download('jumpboard-saved-work.zip', backUp(session, classes));
  };
  const addFrom = async (file: File): Promise<void> => {
    const { mergeBackup } = await loadBackup();
    session.notices.show({ message: await mergeBackup(session, file), lasting: true });
    redraw({});
  };

  return (
    <>
      <UnfinishedGames {...props} />
      <h2>
        Your {kind} for {workspace.title}
      </h2>
      <DraftList {...props} />
      <div class="toolbar backup">
        {(hasClasses || hasSavedWork(session)) && (
          <Button label="Download all saved work" icon={mdiDownload} onClick={downloadAll} />
        )}
        <Button
          label="Add saved work from a zip"
          icon={mdiUpload}
          onClick={() => chooseFile(addFrom)}
        />
      </div>
    </>
  );
}
