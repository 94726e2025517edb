import type { JSX } from 'preact';
import { ModeSwitch } from '../modes/ModeSwitch.tsx';
import type { Workspace } from '../session/workspace.ts';
import { PictureCard } from './PictureCard.tsx';

export function PictureColumn({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  return (
    <div class="picture-column">
      <div class="intro">
        <h1>{workspace.title}</h1>
        <ModeSwitch workspace={workspace} />
        <p>{workspace.page.task}</p>
      </div>
      <div class="card">
        <PictureCard workspace={workspace} />
      </div>
    </div>
  );
}
