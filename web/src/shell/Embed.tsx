// The compact view for other people's pages: the picture and its player.
import type { JSX } from 'preact';
import { ReadOnly } from '../controls/read-only.ts';
import type { Session } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import { UndoButtons } from './header/UndoButtons.tsx';
import { NoticeList } from './NoticeList.tsx';
import { PictureCard } from './PictureCard.tsx';
import './embed.css';

/** The address follows the current case, so it is read at the moment of the click. */
function pointAtSite({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
  currentTarget.href = location.pathname + location.hash;
}

function Framed({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const readOnly = workspace.modes.current.value !== 'play';
  return (
    <main class={readOnly ? 'embed read-only' : 'embed'}>
      <div class="embed-head">
        <h1>{workspace.title}</h1>
        {!readOnly && <UndoButtons workspace={workspace} />}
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
        <PictureCard workspace={workspace} />
      </ReadOnly>
    </main>
  );
}

export function Embed({ session }: { readonly session: Session }): JSX.Element {
  const workspace = session.active.value;
  return (
    <>
      {workspace && <Framed key={workspace.puzzle} workspace={workspace} />}
      <NoticeList session={session} />
    </>
  );
}
