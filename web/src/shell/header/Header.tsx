import { mdiBookOpenVariantOutline, mdiHistory, mdiShareVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { lazy } from '../../controls/lazy.tsx';
import { Popover } from '../../controls/Popover.tsx';
import { PUZZLES } from '../../engine/api.ts';
import { COVERS } from '../../session/covers.ts';
import icon from '../icon.svg?inline';
import { sendLink } from '../share/link.ts';
import type { Session } from '../state/session.ts';
import { HelpButton, ThemeButton, UndoButtons } from './buttons.tsx';
import { PresentButton } from './PresentButton.tsx';

interface HeaderProps {
  readonly session: Session;
}

const loadPanels = (): Promise<typeof import('./panels.ts')> => import('./panels.ts');
const ExamplesMenu = lazy(async () => (await loadPanels()).ExamplesMenu);
const HelpPanel = lazy(async () => (await loadPanels()).HelpPanel);
const SavedWork = lazy(async () => (await loadPanels()).SavedWork);
const SharePanel = lazy(async () => (await loadPanels()).SharePanel);
const AnyActions = lazy(async () => (await import('../any/AnyPage.tsx')).AnyActions);

function Tabs({ session }: HeaderProps): JSX.Element {
  return (
    <nav class="tabs" aria-label="Problems">
      {PUZZLES.map(({ id, title }) => (
        <a
          key={id}
          href={`#/${id}`}
          title={title}
          aria-current={
            session.active.value?.puzzle === id && !session.cover.value ? 'page' : undefined
          }
          onClick={(event) => {
            // The bare address opens the newest draft, which may not be what that tab holds now.
            if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
              event.preventDefault();
              session.goTo(id);
            }
          }}
        >
          {session.pages[id].tab}
        </a>
      ))}
      <a href={COVERS.any} aria-current={session.cover.value === 'any' ? 'page' : undefined}>
        Any<span class="text-wide"> problem</span>
      </a>
    </nav>
  );
}

export function Header({ session }: HeaderProps): JSX.Element {
  const workspace = session.active.value;
  const cover = session.cover.value;
  useEffect(() => {
    // A failure is reported when a panel is opened.
    session
      .firstAnswer()
      .then(loadPanels)
      .catch(() => {});
  }, [session]);

  return (
    <header class="header">
      <a class="brand" href={COVERS.home} aria-current={cover === 'home' ? 'page' : undefined}>
        <img src={icon} alt="" width="26" height="26" />
        Jumpboard
      </a>
      <Tabs session={session} />
      {cover === 'any' && <AnyActions session={session} />}
      {workspace && !cover && (
        <div class="header-actions" key={workspace.puzzle}>
          <Popover
            label="Examples"
            icon={mdiBookOpenVariantOutline}
            onOpen={() => workspace.examples.loadTraps()}
          >
            {(close) => <ExamplesMenu workspace={workspace} onDone={close} />}
          </Popover>
          <Popover label="Saved work" icon={mdiHistory} onOpen={() => session.saveAll()}>
            {(close) => <SavedWork session={session} workspace={workspace} onDone={close} />}
          </Popover>
          <PresentButton workspace={workspace} />
          <UndoButtons history={workspace} />
          <ThemeButton />
          <HelpButton>
            {() => <HelpPanel notices={session.notices} workspace={workspace} />}
          </HelpButton>
          <Popover
            label="Share"
            icon={mdiShareVariant}
            class="primary share-work"
            onOpen={() => sendLink(workspace)}
          >
            {() => <SharePanel workspace={workspace} />}
          </Popover>
        </div>
      )}
    </header>
  );
}
