import { mdiArrowRight, mdiAutoFix, mdiContentCopy, mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { chooseFile } from '../../controls/files.ts';
import { lazy } from '../../controls/lazy.tsx';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { titleOf } from '../../engine/puzzle-engine.ts';
import { caseAtLine, inputLinesOf } from '../../session/case-lines.ts';
import { pluralised } from '../../wording.ts';
import { copyInput, importInput, importInputFile } from '../state/importing.ts';
import type { TabProps } from '../state/session.ts';
import { DiagnosticList } from './DiagnosticList.tsx';

const CrackOffer = lazy(async () => (await import('./CrackOffer.tsx')).CrackOffer);

/** The buttons under the input's notes: each way to put it right. */
function InputAdvice(props: TabProps & { readonly canTidy: boolean }): JSX.Element | null {
  const { session, workspace, canTidy } = props;
  const { document, advice, editor } = workspace;
  const fix = advice.fix.value;
  const other = advice.other.value;
  if (fix === null && other === null && !canTidy) {
    return null;
  }

  return (
    <div class="panel-foot">
      {fix && (
        <Button
          label={fix.label}
          icon={mdiAutoFix}
          onClick={() => document.edit({ input: fix.input })}
        />
      )}
      {other && (
        <Button
          label={`Open it in ${titleOf(other.puzzle)}`}
          icon={mdiArrowRight}
          onClick={() => copyInput(session, workspace, other.puzzle)}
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

export function InputPanel({ session, workspace }: TabProps): JSX.Element {
  const { engine, document, analysis, advice, notices } = workspace;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const text = document.input.value;
  const answer = analysis.answer.value;
  const error = analysis.error.value;
  const index = analysis.shown.value?.index ?? 0;

  const other = advice.other.value;

  const diagnostics = useMemo(() => {
    if (error === null) {
      return answer?.outline.notes ?? [];
    }
    if (error.kind === 'unreadable' && other !== null) {
      // This puzzle would blame the first line, which is no help.
      return other.error === null ? [] : [other.error];
    }
    return error.kind === 'empty' ? [] : [error];
  }, [error, answer, other]);

  const forms = diagnostics.filter(({ kind }) => kind === 'form');

  const caseLines =
    answer !== null && error === null && answer.caseCount > 1
      ? inputLinesOf(answer.outline, index)
      : undefined;

  const edit: TextBoxProps['onEdit'] = (input, how) => {
    if (!how.pasted) {
      document.write(input, how);
    } else if (document.isReplacedBy(input, how)) {
      importInput(session, workspace, input);
    } else {
      advice.takePaste(input);
    }
  };

  const followCursor = async (line: number): Promise<void> => {
    const typed = document.input.value;
    await analysis.settled();
    const current = analysis.currentAnswer.value;
    if (current?.input === typed) {
      document.showCase(caseAtLine(current.outline.firstLines, line));
    }
  };

  const justArrived = document.origin.value.savedAtOnce && !document.edited;
  const mayBeCryptogram = !workspace.page.cracks && (justArrived || analysis.error.value !== null);

  return (
    <section class="card panel input-panel">
      <div class="panel-head">
        <h2>Judge input</h2>
        <Button
          label="Open file"
          icon={mdiFolderOpenOutline}
          onClick={() => chooseFile((file) => importInputFile(session, workspace, file))}
        />
        <IconButton
          label="Copy input"
          icon={mdiContentCopy}
          onClick={() => copy(text, notices, 'Input copied.')}
        />
      </div>
      {mayBeCryptogram && <CrackOffer session={session} workspace={workspace} />}
      <TextBox
        label="Judge input"
        text={text}
        placeholder="Paste the input of any of the problems."
        ready={workspace.ready.value}
        diagnostics={diagnostics}
        caseLines={caseLines}
        goTo={goTo}
        onEdit={edit}
        onCursor={followCursor}
      />
      {other && (
        <p class="panel-remark" role="status">
          This looks like input for {titleOf(other.puzzle)}
          {other.error === null ? '.' : ', with a mistake in it.'}
        </p>
      )}
      <DiagnosticList
        diagnostics={diagnostics.filter(({ kind }) => kind !== 'form')}
        onPick={setGoTo}
      />
      {forms.length > 0 && (
        <details class="form-notes">
          <summary>Read, with {pluralised(forms.length, 'note')} about its format</summary>
          <DiagnosticList diagnostics={forms} onPick={setGoTo} />
        </details>
      )}
      <InputAdvice
        session={session}
        workspace={workspace}
        canTidy={engine.supplies('edit') && forms.length > 0}
      />
    </section>
  );
}
