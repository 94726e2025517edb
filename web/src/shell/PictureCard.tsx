// The view of the current case, or the reason why there is none.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { ReadOnly } from '../controls/hooks.ts';
import { lazy } from '../controls/lazy.tsx';
import type { PuzzleId } from '../engine/api.ts';
import { SolveMode } from '../modes/solve/SolveMode.tsx';
import type { CaseProps } from '../session/analysis.ts';
import { CaseList } from './CaseList.tsx';
import type { WorkspaceProps } from './state/workspace.ts';

const HiddenAnswer = lazy(
  async () => (await import('../modes/solve/HiddenAnswer.tsx')).HiddenAnswer,
);

/** The puzzle's own view for the current mode, which sees the workspace as that mode's context. */
function ModeView({
  workspace,
  ...props
}: WorkspaceProps & CaseProps<PuzzleId>): JSX.Element | null {
  const { page, modes, presentation } = workspace;
  const { solve, watch, play } = modes.modules.value;

  if (watch) {
    return <watch.View {...props} context={workspace} />;
  }
  if (play) {
    const games = workspace.games.value;
    const game = games?.current.value;
    return game ? <play.View {...props} context={workspace} games={games} game={game} /> : null;
  }
  if (presentation.answerHidden.value) {
    return <HiddenAnswer {...props} page={page} onShow={() => presentation.showAnswer(true)} />;
  }
  return <SolveMode {...props} context={workspace} solve={solve} />;
}

function EmptyPrompt({ workspace }: WorkspaceProps): JSX.Element {
  const { engine, editor, examples, page } = workspace;
  return (
    <div class="placeholder">
      <p>
        There is no case here yet.{' '}
        <span class="editing">Paste the judge's input into the box, or drop a file.</span>
      </p>
      <div class="toolbar editing">
        {engine.supplies('edit') && (
          <Button label="Build one by hand" primary onClick={() => editor.addCase()} />
        )}
        <Button label="Load the example" onClick={() => examples.open(page.example)} />
      </div>
    </div>
  );
}

export function PictureCard({ workspace }: WorkspaceProps): JSX.Element {
  const { engine, modes, analysis } = workspace;
  const readOnly = useContext(ReadOnly);
  const caseProps = analysis.caseProps.value;
  const error = analysis.error.value;

  const isEmpty = error === null ? analysis.answer.value?.caseCount === 0 : error.kind === 'empty';
  if (isEmpty) {
    return <EmptyPrompt workspace={workspace} />;
  }
  if (modes.status.value === 'failed') {
    return (
      <div class="placeholder">
        <p>The picture could not be loaded. The answer beside it is still right.</p>
        <Button label="Reload the page" onClick={() => location.reload()} />
      </div>
    );
  }
  if (modes.status.value === 'loading' || caseProps === null) {
    return (
      <div class="placeholder">
        {error && <p>There is no picture until the input can be read.</p>}
      </div>
    );
  }

  const mode = modes.current.value;
  const keepsAnswers = mode === 'play' || workspace.presentation.answerHidden.value;
  const stale = error !== null || analysis.slow.value;
  return (
    <div class="picture-frame" aria-busy={analysis.busy}>
      {error && <p class="stale-label">Out of date: this is the last input that could be read.</p>}
      <div class={stale ? 'stale' : undefined} inert={error !== null}>
        <ModeView {...caseProps} workspace={workspace} />
        {!engine.facts.singleCase && (
          <CaseList key={mode} workspace={workspace} pickerOnly={keepsAnswers || readOnly} />
        )}
      </div>
    </div>
  );
}
