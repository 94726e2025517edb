import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { useWindowEvent } from '../controls/hooks.ts';
import { lazy } from '../controls/lazy.tsx';
import { useModule } from '../controls/loading.ts';
import { importInputFile, importOutputFile, importPaste, offerDebug } from './state/importing.ts';
import type { Session, TabProps } from './state/session.ts';
import type { Visit } from './state/visits.ts';
// In this order, since a later sheet overrides an earlier one.
import './theme.css';
import './layout.css';
import '../controls/controls.css';
import './panels/panels.css';
import { DropZone } from './DropZone.tsx';
import { FrontDoor } from './FrontDoor.tsx';
import { Header } from './header/Header.tsx';
import { ModeSwitch } from './ModeSwitch.tsx';
import { NoticeList } from './NoticeList.tsx';
import { PictureCard } from './PictureCard.tsx';
import { InputPanel } from './panels/InputPanel.tsx';
import { HiddenOutput, OutputPanel } from './panels/OutputPanel.tsx';

interface AppProps {
  readonly session: Session;
  readonly visit: Visit;
}

const loadDebug = (): Promise<typeof import('../modes/debug/DebugMode.tsx')> =>
  import('../modes/debug/DebugMode.tsx');

function Debug({ workspace }: Pick<TabProps, 'workspace'>): JSX.Element | null {
  const module = useModule(loadDebug);
  const status = workspace.modes.status.value;
  if (module === null || status === 'failed') {
    return (
      <div class="card placeholder">
        <p>Debug could not be loaded. Check the connection.</p>
        <Button label="Reload the page" onClick={() => location.reload()} />
      </div>
    );
  }
  return module && status === 'ready' ? <module.DebugMode context={workspace} /> : null;
}

const Present = lazy(async () => (await import('./present/Present.tsx')).Present);
const LaterPanels = lazy(async () => (await import('./panels/LaterPanels.tsx')).LaterPanels);

/** The path is used because an editor may have redrawn the target by now. */
function isInside(event: Event, selector: string): boolean {
  return event
    .composedPath()
    .some((target) => target instanceof Element && target.matches(selector));
}

function Main({ session, workspace, visit }: TabProps & AppProps): JSX.Element {
  const inDebug = workspace.modes.current.value === 'debug';
  // The text would give the game's answer away.
  const inGame = workspace.inGame.value;
  const hidden = workspace.presentation.answerHidden.value;

  const textClass = inGame ? 'playing' : workspace.modes.current.value;

  const openDropped = (file: File, target: Element): void => {
    const importFile = target.closest('.answer-panel') ? importOutputFile : importInputFile;
    // Debug takes a drop itself, since it may be a whole class.
    if (!inDebug) {
      importFile(session, workspace, file);
    }
  };

  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    // A text box says itself what it has been given.
    if (text.trim() === '' || isInside(event, '.text-box')) {
      return;
    }
    if (event.defaultPrevented || isInside(event, 'textarea, input:not([type="range"])')) {
      offerDebug(session, workspace, text);
    } else {
      importPaste(session, workspace, text);
    }
  });

  return (
    <main class={inDebug ? 'debugging' : textClass}>
      {visit.atFrontDoor.value && <FrontDoor workspace={workspace} />}
      <div class="picture-column">
        <div class="intro">
          <h1>{workspace.title}</h1>
          <ModeSwitch workspace={workspace} />
          <p>{workspace.page.task}</p>
        </div>
        {inDebug ? (
          <Debug workspace={workspace} />
        ) : (
          <div class="card">
            <PictureCard workspace={workspace} />
          </div>
        )}
      </div>
      {!inGame && !inDebug && (
        <div class={workspace.page.readsSentences ? 'text-column wrapped' : 'text-column'}>
          <InputPanel session={session} workspace={workspace} />
          {hidden ? <HiddenOutput workspace={workspace} /> : <OutputPanel workspace={workspace} />}
          {workspace.ready.value && <LaterPanels session={session} workspace={workspace} />}
        </div>
      )}
      <DropZone onDrop={openDropped} />
    </main>
  );
}

export function App({ session, visit }: AppProps): JSX.Element {
  const workspace = session.active.value;
  return (
    <>
      <Header session={session} />
      {workspace &&
        (workspace.presentation.isOn.value ? (
          <Present key={workspace.puzzle} workspace={workspace} />
        ) : (
          <Main key={workspace.puzzle} session={session} workspace={workspace} visit={visit} />
        ))}
      <NoticeList session={session} />
    </>
  );
}
