import {
  mdiBookOpenVariantOutline,
  mdiHelpCircleOutline,
  mdiRedo,
  mdiShareVariant,
  mdiUndo,
} from '@mdi/js';
import type { JSX } from 'preact';
import { PUZZLES } from '../engine/api.ts';
import { factsOf, type Session } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import { Button } from './controls.tsx';
import { ExamplesMenu } from './ExamplesMenu.tsx';
import { HelpPanel } from './HelpPanel.tsx';
import { useWindowEvent } from './hooks.ts';
import icon from './icon.svg?inline';
import { Popover } from './Popover.tsx';
import type { PuzzlePages } from './puzzle-page.ts';
import { SharePanel } from './share/SharePanel.tsx';

interface HeaderProps {
  readonly session: Session;
  readonly pages: PuzzlePages;
}

function Tabs({ session, pages }: HeaderProps): JSX.Element {
  return (
    <nav class="tabs" aria-label="Problems">
      {PUZZLES.map(({ id, title }) => (
        <a
          key={id}
          href={`#/${id}`}
          title={title}
          aria-current={session.active.value?.puzzle === id ? 'page' : undefined}
          onClick={(event) => {
            // Following the link would leave a puzzle that was opened from a link for saved work.
            if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
              event.preventDefault();
              session.show(id);
            }
          }}
        >
          {pages[id].tab}
        </a>
      ))}
    </nav>
  );
}

function UndoButtons({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const { editor } = workspace;
  const history = workspace.game.value ?? workspace.document;
  const undo = (): void => editor.afterEdits(() => history.undo());
  const redo = (): void => editor.afterEdits(() => history.redo());

  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }
  });
  // The browser's own Undo, from a menu or a shake of the phone.
  useWindowEvent('beforeinput', (event) => {
    if (event.inputType.startsWith('history')) {
      event.preventDefault();
      (event.inputType === 'historyUndo' ? undo : redo)();
    }
  });

  return (
    <>
      <Button label="Undo" icon={mdiUndo} text="never" disabled={!history.canUndo} onClick={undo} />
      <Button label="Redo" icon={mdiRedo} text="never" disabled={!history.canRedo} onClick={redo} />
    </>
  );
}

export function Header({ session, pages }: HeaderProps): JSX.Element {
  const workspace = session.active.value;
  return (
    <header class="header">
      <span class="brand">
        <img src={icon} alt="" width="26" height="26" />
        Jumpboard
      </span>
      <Tabs session={session} pages={pages} />
      {workspace && (
        <div class="header-actions" key={workspace.puzzle}>
          <Popover label="Examples" icon={mdiBookOpenVariantOutline}>
            {(close) => (
              <ExamplesMenu
                workspace={workspace}
                example={pages[workspace.puzzle].example}
                onDone={close}
              />
            )}
          </Popover>
          <UndoButtons workspace={workspace} />
          <Popover label="Shortcuts and help" icon={mdiHelpCircleOutline} text="never" shortcut="?">
            {() => (
              <HelpPanel
                title={factsOf(workspace.puzzle).title}
                shortcuts={pages[workspace.puzzle].shortcuts}
              />
            )}
          </Popover>
          <Popover label="Share" icon={mdiShareVariant} primary>
            {() => <SharePanel workspace={workspace} />}
          </Popover>
        </div>
      )}
    </header>
  );
}
