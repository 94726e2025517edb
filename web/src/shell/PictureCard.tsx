// The view of the case on show, or the reason why there is none.
import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { useModule } from '../controls/loading.ts';
import { ReadOnly } from '../controls/read-only.ts';
import type { PuzzleId } from '../engine/api.ts';
import { modeOf } from '../modes/ModeSwitch.tsx';
import { Comparison } from '../modes/solve/Comparison.tsx';
import type { PuzzlePage } from '../session/puzzle-page.ts';
import { factsOf } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import { CaseList } from './CaseList.tsx';

export interface PictureProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly page: PuzzlePage<Id>;
}

function EmptyPrompt<Id extends PuzzleId>({ workspace, page }: PictureProps<Id>): JSX.Element {
  return (
    <div class="placeholder">
      <p>
        There is no case here yet.{' '}
        <span class="editing">Paste the judge's input into the box, or drop a file.</span>
      </p>
      <div class="toolbar editing">
        <Button label="Build one by hand" primary onClick={() => workspace.editor.addCase()} />
        <Button label="Load the example" onClick={() => workspace.load(page.example)} />
      </div>
    </div>
  );
}

export function Picture<Id extends PuzzleId>({ workspace, page }: PictureProps<Id>): JSX.Element {
  const { analysis } = workspace;
  const mode = modeOf({ workspace, page });
  const view = useModule(page[mode] ?? page.solve);
  const readOnly = useContext(ReadOnly);
  const shown = analysis.shown.value;
  const error = analysis.error.value;

  const drawn =
    (view !== undefined && shown !== null) ||
    error !== null ||
    analysis.answer.value?.caseCount === 0;
  useEffect(() => {
    if (drawn) {
      workspace.drawn.value = true;
      workspace.engine.warmUp();
    }
  }, [workspace, drawn]);

  if (error?.kind === 'empty' || (error === null && analysis.answer.value?.caseCount === 0)) {
    return <EmptyPrompt workspace={workspace} page={page} />;
  }
  if (view === null) {
    return (
      <div class="placeholder">
        <p>The picture could not be loaded. The answer beside it is still right.</p>
        <Button label="Reload the page" onClick={() => location.reload()} />
      </div>
    );
  }
  if (view === undefined || shown === null) {
    return (
      <div class="placeholder">
        {error && <p>There is no picture until the input can be read.</p>}
      </div>
    );
  }

  const fault = workspace.checking.result.value?.fault;
  const stale = error !== null || analysis.slow.value;
  return (
    <div class="picture-frame">
      {error && <p class="stale-label">Out of date: this is the last input that could be read.</p>}
      <div class={stale ? 'stale' : undefined} inert={error !== null}>
        {mode === 'solve' && fault?.caseIndex === shown.index && <Comparison fault={fault} />}
        <view.default workspace={workspace} shown={shown.case} evidence={shown.evidence} />
        {!factsOf(workspace.puzzle).singleCase && (
          <CaseList key={mode} workspace={workspace} pickerOnly={mode === 'play' || readOnly} />
        )}
      </div>
    </div>
  );
}
