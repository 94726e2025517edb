import type { JSX } from 'preact';
import type { Session } from '../session/session.ts';
import './theme.css';
import './layout.css';
import './panels/panels.css';
import type { PuzzlePages } from '../session/puzzle-page.ts';
import { YourOutputPanel } from './checking/YourOutputPanel.tsx';
import { DropZone } from './DropZone.tsx';
import { Header } from './header/Header.tsx';
import { NoticeList } from './NoticeList.tsx';
import { PictureColumn } from './PictureColumn.tsx';
import { AboutProblem } from './panels/AboutProblem.tsx';
import { InputPanel } from './panels/InputPanel.tsx';
import { OutputPanel } from './panels/OutputPanel.tsx';

export interface AppProps {
  readonly session: Session;
  readonly pages: PuzzlePages;
}

export function App({ session, pages }: AppProps): JSX.Element {
  const workspace = session.active.value;
  // A game hides the text, which holds its answer, unless the text needs mending.
  const playing =
    workspace?.mode.value === 'play' &&
    pages[workspace.puzzle].play !== undefined &&
    workspace.analysis.error.value === null;
  return (
    <>
      <Header session={session} pages={pages} />
      {workspace && (
        <main key={workspace.puzzle} class={playing ? 'playing' : undefined}>
          <PictureColumn workspace={workspace} pages={pages} />
          {!playing && (
            <div class="text-column">
              <InputPanel session={session} workspace={workspace} />
              <OutputPanel workspace={workspace} />
              <YourOutputPanel session={session} workspace={workspace} />
              <AboutProblem page={pages[workspace.puzzle]} />
            </div>
          )}
          <DropZone
            onDrop={(file, target) =>
              target.closest('.answer-panel')
                ? session.openOutputFile(workspace, file)
                : session.openFile(workspace, file)
            }
          />
        </main>
      )}
      <NoticeList session={session} />
    </>
  );
}
