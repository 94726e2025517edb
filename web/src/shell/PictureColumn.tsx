import type { JSX } from 'preact';
import type { PuzzleId } from '../engine/api.ts';
import { ModeSwitch } from '../modes/ModeSwitch.tsx';
import type { PuzzlePage, PuzzlePages } from '../session/puzzle-page.ts';
import { factsOf } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import { Picture } from './PictureCard.tsx';

interface PictureColumnProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly pages: PuzzlePages;
}

export function PictureColumn<Id extends PuzzleId>({
  workspace,
  pages,
}: PictureColumnProps<Id>): JSX.Element {
  const page: PuzzlePage<Id> = pages[workspace.puzzle];
  return (
    <div class="picture-column">
      <div class="intro">
        <h1>{factsOf(workspace.puzzle).title}</h1>
        <ModeSwitch workspace={workspace} page={page} />
        <p>{page.task}</p>
      </div>
      <div class="card">
        <Picture workspace={workspace} page={page} />
      </div>
    </div>
  );
}
