// The compact view for other people's pages: the picture and its player.

import type { JSX } from 'preact';
import { ReadOnly } from '../controls/read-only.ts';
import type { PuzzleId } from '../engine/api.ts';
import { modeOf } from '../modes/ModeSwitch.tsx';
import { factsOf } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import type { AppProps } from './App.tsx';
import { UndoButtons } from './header/UndoButtons.tsx';
import { NoticeList } from './NoticeList.tsx';
import type { PictureProps } from './PictureCard.tsx';
import { Picture } from './PictureCard.tsx';
import './embed.css';

/** The address follows the case on show, so it is read at the moment of the click. */
function pointAtSite({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
  currentTarget.href = location.pathname + location.hash;
}

function Framed<Id extends PuzzleId>(props: PictureProps<Id>): JSX.Element {
  const readOnly = modeOf(props) !== 'play';
  return (
    <main class={readOnly ? 'embed read-only' : 'embed'}>
      <div class="embed-head">
        <h1>{factsOf(props.workspace.puzzle).title}</h1>
        {!readOnly && <UndoButtons workspace={props.workspace} />}
        <a
          href={location.pathname + location.hash}
          target="_blank"
          rel="noopener"
          onClick={pointAtSite}
        >
          Open in Jumpboard
        </a>
      </div>
      <ReadOnly value={readOnly}>
        <Picture {...props} />
      </ReadOnly>
    </main>
  );
}

export function Embed({ session, pages }: AppProps): JSX.Element {
  const workspace = session.active.value;
  const framed = <Id extends PuzzleId>(shown: Workspace<Id>): JSX.Element => (
    <Framed key={shown.puzzle} workspace={shown} page={pages[shown.puzzle]} />
  );
  return (
    <>
      {workspace && framed(workspace)}
      <NoticeList session={session} />
    </>
  );
}
