import type { ComponentChildren, JSX } from 'preact';
import { ModeSwitch } from './ModeSwitch.tsx';
import type { Workspace } from './state/workspace.ts';

interface PictureColumnProps {
  readonly workspace: Workspace;
  readonly children: ComponentChildren;
}

export function PictureColumn({ workspace, children }: PictureColumnProps): JSX.Element {
  return (
    <div class="picture-column">
      <div class="intro">
        <h1>{workspace.title}</h1>
        <ModeSwitch workspace={workspace} />
        <p>{workspace.page.task}</p>
      </div>
      {children}
    </div>
  );
}
