import {
  mdiBookOpenVariantOutline,
  mdiHelpCircleOutline,
  mdiHistory,
  mdiShareVariant,
  mdiWeatherNight,
  mdiWeatherSunny,
} from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../../controls/Button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { Popover } from '../../controls/Popover.tsx';
import { HELP_KEY } from '../../controls/shortcuts.ts';
import { isDark, switchTheme } from '../../controls/theme.ts';
import { PUZZLES } from '../../engine/api.ts';
import icon from '../icon.svg?inline';
import { sendLink } from '../share/link.ts';
import { HOME_ROUTE } from '../state/address.ts';
import type { Session } from '../state/session.ts';
import { PresentButton } from './PresentButton.tsx';
import { UndoButtons } from './UndoButtons.tsx';

interface HeaderProps {
  readonly session: Session;
}

const loadPanels = (): Promise<typeof import('./panels.ts')> => import('./panels.ts');
const ExamplesMenu = lazy(async () => (await loadPanels()).ExamplesMenu);
const HelpPanel = lazy(async () => (await loadPanels()).HelpPanel);
const SavedWork = lazy(async () => (await loadPanels()).SavedWork);
const SharePanel = lazy(async () => (await loadPanels()).SharePanel);

function Tabs({ session }: HeaderProps): JSX.Element {
  return (
    <nav class="tabs" aria-label="Problems">
      {PUZZLES.map(({ id, title }) => (
        <a
          key={id}
          href={`#/${id}`}
          title={title}
          aria-current={
            session.active.value?.puzzle === id && !session.isHome.value ? 'page' : undefined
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
    </nav>
  );
}

export function Header({ session }: HeaderProps): JSX.Element {
  const workspace = session.active.value;
  const isHome = session.isHome.value;
  useEffect(() => {
    // A failure is reported when a panel is opened.
    session
      .firstAnswer()
      .then(loadPanels)
      .catch(() => {});
  }, [session]);

  return (
    <header class="header">
      <a class="brand" href={HOME_ROUTE} aria-current={isHome ? 'page' : undefined}>
        <img src={icon} alt="" width="26" height="26" />
        Jumpboard
      </a>
      <Tabs session={session} />
      {workspace && !isHome && (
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
          <UndoButtons workspace={workspace} />
          <IconButton
            label={isDark.value ? 'Light theme' : 'Dark theme'}
            icon={isDark.value ? mdiWeatherSunny : mdiWeatherNight}
            onClick={switchTheme}
          />
          <Popover
            label="Shortcuts and help"
            icon={mdiHelpCircleOutline}
            text="never"
            shortcut={HELP_KEY}
          >
            {() => <HelpPanel workspace={workspace} />}
          </Popover>
          <Popover label="Share" icon={mdiShareVariant} primary onOpen={() => sendLink(workspace)}>
            {() => <SharePanel workspace={workspace} />}
          </Popover>
        </div>
      )}
    </header>
  );
}
