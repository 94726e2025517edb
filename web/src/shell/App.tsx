import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { useChange, useWindowEvent } from '../controls/hooks.ts';
import { lazy } from '../controls/lazy.tsx';
import { useModule } from '../controls/loading.ts';
import { takeFiles, takePaste, takePastedLink } from './arrivals.ts';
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

const loadDebug = (): Promise<typeof import('../modes/debug/DebugMode.tsx')> =>
  import('../modes/debug/DebugMode.tsx');

interface AppProps {
  readonly session: Session;
  readonly visit: Visit;
}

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
const Home = lazy(async () => (await import('./Home.tsx')).Home);
const AnyPage = lazy(async () => (await import('./any/AnyPage.tsx')).AnyPage);
const LaterPanels = lazy(async () => (await import('./panels/LaterPanels.tsx')).LaterPanels);

function Main({ session, workspace, visit }: TabProps & AppProps): JSX.Element {
  const inDebug = workspace.modes.current.value === 'debug';
  // The text would give the game's answer away.
  const inGame = workspace.inGame.value;
  const hidden = workspace.presentation.answerHidden.value;

  const textClass = inGame ? 'playing' : workspace.modes.current.value;

  return (
    <main
      class={inDebug ? 'debugging' : textClass}
      data-text-first={Boolean(workspace.page.cryptogram)}
      data-front-door={visit.atFrontDoor.value}
    >
      {visit.atFrontDoor.value && <FrontDoor session={session} workspace={workspace} />}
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
    </main>
  );
}

function View(props: TabProps & AppProps): JSX.Element {
  const { session, workspace } = props;
  const cover = session.cover.value;
  if (cover) {
    return cover === 'home' ? <Home {...props} /> : <AnyPage session={session} />;
  }
  return workspace.presentation.isOn.value ? (
    <Present workspace={workspace} />
  ) : (
    <Main {...props} />
  );
}

export function App({ session, visit }: AppProps): JSX.Element {
  const workspace = session.active.value;
  const tab = workspace && { session, workspace };

  useWindowEvent('paste', (event) => tab && takePaste(tab, event));
  useEffect(() => {
    addEventListener('paste', takePastedLink, { capture: true });
    return () => removeEventListener('paste', takePastedLink, { capture: true });
  }, []);
  // What led to another tab may have been far down the page.
  useChange(session.cover.value ?? workspace, () => scrollTo(0, 0));

  return (
    <>
      <Header session={session} />
      {tab && <View key={workspace.puzzle} {...tab} visit={visit} />}
      <DropZone onDrop={(dropped, target) => tab && takeFiles(tab, dropped, target)} />
      <NoticeList session={session} />
    </>
  );
}
