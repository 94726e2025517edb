// What is said of, and offered for, an input that is not as this puzzle's judge wants it.
import { mdiArrowRight, mdiAutoFix, mdiKeyVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { titleOf } from '../../engine/puzzle-engine.ts';
import { pluralised } from '../../wording.ts';
import { moveInput } from '../state/importing.ts';
import type { Destination } from '../state/recognition.ts';
import type { TabProps } from '../state/session.ts';
import type { WorkspaceProps } from '../state/workspace.ts';
import { DiagnosticList, type DiagnosticListProps } from './DiagnosticList.tsx';

/** The one banner that says where else the text belongs. */
export function MoveOffer(props: TabProps & { readonly other: Destination }): JSX.Element {
  const { session, workspace, other } = props;
  const title = titleOf(other.puzzle);
  const isCryptogram = other.kind === 'cryptogram';
  const mistake = other.kind === 'likely input' && other.typo ? ', with a mistake in it' : '';
  return (
    <div class="move-offer">
      <p role="status">
        {isCryptogram ? 'Is this a cryptogram?' : `This looks like input for ${title}${mistake}.`}
      </p>
      <Button
        label={isCryptogram ? 'Crack it' : `Open it in ${title}`}
        icon={isCryptogram ? mdiKeyVariant : mdiArrowRight}
        primary
        onClick={() => moveInput(session, workspace, other)}
      />
    </div>
  );
}

/** The buttons under the input's notes: each way to put it right. */
function InputAdvice(props: WorkspaceProps & { readonly canTidy: boolean }): JSX.Element {
  const { workspace, canTidy } = props;
  const { document, advice, editor } = workspace;
  const fix = advice.fix.value;

  return (
    <div class="panel-foot">
      {fix && (
        <Button
          label={fix.label}
          icon={mdiAutoFix}
          onClick={() => document.edit({ input: fix.input })}
        />
      )}
      {canTidy && (
        <Button
          label="Rewrite in the judge's format"
          icon={mdiAutoFix}
          onClick={() => editor.tidy()}
        />
      )}
    </div>
  );
}

export function InputNotes(props: WorkspaceProps & DiagnosticListProps): JSX.Element {
  const { workspace, diagnostics, onPick } = props;
  const forms = diagnostics.filter(({ kind }) => kind === 'form');
  const canTidy = workspace.engine.supplies('edit') && forms.length > 0;

  return (
    <>
      <DiagnosticList
        diagnostics={diagnostics.filter(({ kind }) => kind !== 'form')}
        onPick={onPick}
      />
      {forms.length > 0 && (
        <details class="form-notes">
          <summary>Read, with {pluralised(forms.length, 'note')} about its format</summary>
          <DiagnosticList diagnostics={forms} onPick={onPick} />
        </details>
      )}
      {(workspace.advice.fix.value !== null || canTidy) && (
        <InputAdvice workspace={workspace} canTidy={canTidy} />
      )}
    </>
  );
}
