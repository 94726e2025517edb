// The compact view for other people's pages: the picture and its player.
import type { JSX } from 'preact';
import { ReadOnly } from '../controls/hooks.ts';
import { UndoButtons } from './header/buttons.tsx';
import { NoticeList } from './NoticeList.tsx';
import { PictureCard } from './PictureCard.tsx';
import { USUAL, useAddress } from './share/link.ts';
import type { Session } from './state/session.ts';
import type { WorkspaceProps } from './state/workspace.ts';
import './embed.css';

function SiteLink({ workspace }: WorkspaceProps): JSX.Element {
  // A running animation has no step to name.
  const withStep = !workspace.player.playing.value;
  const { hash } = new URL(useAddress(workspace, { ...USUAL, withStep }) ?? location.href);
  return (
    <a href={location.pathname + hash} target="_blank" rel="noopener">
      Open in Jumpboard
    </a>
  );
}

function Framed({ workspace }: WorkspaceProps): JSX.Element {
  const readOnly = workspace.modes.current.value !== 'play';
  return (
    <main class={readOnly ? 'embed read-only' : 'embed'}>
      <div class="embed-head">
        <h1>{workspace.title}</h1>
        {!readOnly && <UndoButtons history={workspace} />}
        <SiteLink workspace={workspace} />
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
