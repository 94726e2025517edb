// The menu of what the user has in this browser: drafts or programs, games, and a backup.
import { mdiDeleteOutline, mdiDownload, mdiUpload } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { chooseFile, download } from '../../controls/files.ts';
import { MenuItem } from '../../controls/MenuItem.tsx';
import type { Autosave } from '../../document/autosave.ts';
import type { Draft, Drafts } from '../../document/drafts.ts';
import { readAllPackages } from '../../modes/any/package-store.ts';
import { listClasses, readAllClasses } from '../../modes/class/class-store.ts';
import { describeDraft, describeGame, hasSavedWork } from '../state/saved-work.ts';
import type { Session, TabProps } from '../state/session.ts';
import './saved-work.css';

interface SavedWorkProps extends TabProps {
  readonly onDone: () => void;
}

interface DraftListProps {
  readonly session: Session;
  readonly work: { readonly drafts: Drafts; readonly autosave: Autosave };
  readonly describe: (draft: Draft) => { readonly name: string; readonly detail: string };
  readonly onOpen: (draft: Draft) => void;
}

const loadBackup = (): Promise<typeof import('../state/backup.ts')> => import('../state/backup.ts');

const NO_ROOM =
  'That work could not be restored: storage is blocked or full. Delete other work, and try again.';

const NO_CLASSES = 'Saved classes could not be read, so the zip has none.';
const NO_PACKAGES = 'Saved packages could not be read, so the zip has none.';

/** A deleted draft keeps its row, so that a second press meets no other draft's bin. */
function DraftRow(props: DraftListProps & { readonly draft: Draft }): JSX.Element {
  const { session, work, draft, describe, onOpen } = props;
  const { drafts, autosave } = work;
  const isBinned = drafts.binned.value.includes(draft);
  const isOpen = !isBinned && draft.id === autosave.draftId.value;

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
      <MenuItem {...describe(draft)} onClick={() => onOpen(draft)} />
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

export function DraftList(props: DraftListProps): JSX.Element {
  const { drafts } = props.work;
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

export function BackupButtons(props: {
  readonly session: Session;
  readonly onMerged: () => void;
}): JSX.Element {
  const { session, onMerged } = props;
  const [merges, redraw] = useState({});
  const [hasClasses, setHasClasses] = useState(false);
  useEffect(() => {
    listClasses().then(
      ({ length }) => setHasClasses(length > 0),
      () => setHasClasses(false),
    );
  }, [merges]);

  const downloadAll = async (): Promise<void> => {
    const { backUp } = await loadBackup();
    const classes = await readAllClasses().catch(() => {
      session.notices.say(NO_CLASSES);
      return [];
    });
    const packages = await readAllPackages().catch(() => {
      session.notices.say(NO_PACKAGES);
      return [];
    });
    download('jumpboard-saved-work.zip', backUp(session, classes, packages));
  };
  const addFrom = async (file: File): Promise<void> => {
    const { mergeBackup } = await loadBackup();
    session.notices.show({ message: await mergeBackup(session, file), lasting: true });
    redraw({});
    onMerged();
  };

  return (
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
  );
}

export function SavedWork(props: SavedWorkProps): JSX.Element {
  const { session, workspace, onDone } = props;
  const { work } = workspace;
  const [, redraw] = useState({});

  return (
    <>
      <UnfinishedGames {...props} />
      <h2>
        Your {work === workspace.program ? 'programs' : 'inputs'} for {workspace.title}
      </h2>
      <DraftList
        session={session}
        work={work}
        describe={(draft) => ({ name: draft.name, detail: describeDraft(draft) })}
        onOpen={(draft) => {
          work.document.replace(draft, 'saved work');
          onDone();
        }}
      />
      <BackupButtons session={session} onMerged={() => redraw({})} />
    </>
  );
}
