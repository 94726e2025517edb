import type { JSX } from 'preact';
import { useWindowEvent } from '../controls/window-event.ts';
import { importInputFile, importOutputFile } from '../session/importing.ts';
import type { Session } from '../session/session.ts';
import { languageOf } from '../session/source-code.ts';
import type { Workspace } from '../session/workspace.ts';
// In this order, since a later sheet overrides an earlier one.
import './theme.css';
import './layout.css';
import '../controls/controls.css';
import './panels/panels.css';
import { YourOutputPanel } from './checking/YourOutputPanel.tsx';
import { DropZone } from './DropZone.tsx';
import { Header } from './header/Header.tsx';
import { NoticeList } from './NoticeList.tsx';
import { PictureColumn } from './PictureColumn.tsx';
import { AboutProblem } from './panels/AboutProblem.tsx';
import { InputPanel } from './panels/InputPanel.tsx';
import { OutputPanel } from './panels/OutputPanel.tsx';

interface TabProps {
  readonly session: Session;
  readonly workspace: Workspace;
}

function Tab({ session, workspace }: TabProps): JSX.Element {
  // The text would give the game's answer away.
  const hidesText = workspace.inGame.value;

  const openDropped = (file: File, target: Element): void => {
    const importFile = target.closest('.answer-panel') ? importOutputFile : importInputFile;
    importFile(session, workspace, file);
  };

  // The text column's boxes say this themselves, for as long as it holds.
  useWindowEvent('paste', async ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest('.text-column') === null) {
      const language = await languageOf(session.client, clipboardData?.getData('text') ?? '');
      if (language !== null) {
        session.notices.say(
          `That looks like ${language} source code. To check a program, press "Test my program".`,
        );
      }
    }
  });

  return (
    <main class={hidesText ? 'playing' : undefined}>
      <PictureColumn workspace={workspace} />
      {!hidesText && (
        <div class="text-column">
          <InputPanel session={session} workspace={workspace} />
          <OutputPanel workspace={workspace} />
          <YourOutputPanel session={session} workspace={workspace} />
          <AboutProblem page={workspace.page} />
        </div>
      )}
      <DropZone onDrop={openDropped} />
    </main>
  );
}

export function App({ session }: { readonly session: Session }): JSX.Element {
  const workspace = session.active.value;
  return (
    <>
      <Header session={session} />
      {workspace && <Tab key={workspace.puzzle} session={session} workspace={workspace} />}
      <NoticeList session={session} />
    </>
  );
}
