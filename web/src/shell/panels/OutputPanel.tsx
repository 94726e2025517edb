import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { Answer } from '../../session/analysis.ts';
import { outputLinesOf } from '../../session/case-lines.ts';
import type { WorkspaceProps } from '../state/workspace.ts';

/** A component of its own, so that a playing animation draws nothing else again. */
function OutputBox({
  workspace,
  answer,
}: WorkspaceProps & { readonly answer: Answer | null }): JSX.Element {
  const { analysis, selection, player } = workspace;
  const lines = answer && outputLinesOf(answer.outline, analysis.shown.value?.index ?? 0);
  const highlighted = selection.pointedLine.value ?? player.line.value;

  const point = (line: number | null): void => {
    const inCase = line !== null && lines !== null && line >= lines.first && line <= lines.last;
    selection.pointAt(inCase ? line - lines.first : null);
  };

  return (
    <TextBox
      label="Judge output"
      text={answer?.output ?? ''}
      ready={workspace.ready.value}
      caseLines={lines !== null && answer !== null && answer.caseCount > 1 ? lines : undefined}
      highlightedLine={
        lines !== null && highlighted !== null ? lines.first + highlighted : undefined
      }
      onPoint={point}
      onCursor={(line) => {
        analysis.showCaseAt('output', line);
        point(line);
      }}
    />
  );
}

export function HiddenOutput({ workspace }: WorkspaceProps): JSX.Element {
  return (
    <section class="card panel">
      <div class="panel-head">
        <h2>Judge output: hidden</h2>
        <Button label="Show it" onClick={() => workspace.presentation.showAnswer(true)} />
      </div>
    </section>
  );
}

export function OutputPanel({ workspace }: WorkspaceProps): JSX.Element {
  const { analysis, notices, puzzle } = workspace;
  const error = analysis.error.value;
  const slow = analysis.slow.value;
  // An earlier text's output is not shown at all, so that it cannot be taken for the answer.
  const answer =
    error !== null || (slow && analysis.currentAnswer.value === null)
      ? null
      : analysis.answer.value;
  const output = answer?.output ?? '';

  return (
    <section class="card panel output-panel">
      <div class="panel-head">
        <h2>Judge output</h2>
        <IconButton
          label="Download output"
          icon={mdiDownload}
          disabled={answer === null}
          onClick={() => download(`${puzzle}.out`, output)}
        />
        <IconButton
          label="Copy output"
          icon={mdiContentCopy}
          disabled={answer === null}
          onClick={() => copy(output, notices, 'Output copied.')}
        />
      </div>
      <div class="panel-body">
        <OutputBox workspace={workspace} answer={answer} />
        {slow && answer === null && (
          <div class="panel-cover">
            <progress aria-label="Solving" />
            <Button label="Cancel" onClick={() => analysis.cancel()} />
          </div>
        )}
        {!slow && error !== null && (
          <div class="panel-cover">
            {error.kind === 'empty' && 'The output appears here as you type.'}
            {error.kind === 'unreadable' && 'No output: the input cannot be read.'}
            {error.kind === 'usage' && (
              <Button label="Solve it again" onClick={() => analysis.refresh()} />
            )}
          </div>
        )}
      </div>
    </section>
  );
}
