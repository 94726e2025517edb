import { mdiContentCopy, mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { chooseFile } from '../../controls/files.ts';
import { lazy } from '../../controls/lazy.tsx';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { inputLinesOf } from '../../session/case-lines.ts';
import { importInput, takeFiles } from '../arrivals.ts';
import type { TabProps } from '../state/session.ts';

const loadOffers = (): Promise<typeof import('./InputOffers.tsx')> => import('./InputOffers.tsx');
const MoveOffer = lazy(async () => (await loadOffers()).MoveOffer);
const InputNotes = lazy(async () => (await loadOffers()).InputNotes);

export function InputPanel({ session, workspace }: TabProps): JSX.Element {
  const { document, analysis, advice, notices } = workspace;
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
      return other.kind === 'likely input' && other.typo ? [other.typo] : [];
    }
    return error.kind === 'empty' ? [] : [error];
  }, [error, answer, other]);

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

  return (
    <section class="card panel input-panel">
      <div class="panel-head">
        <h2>Judge input</h2>
        <Button
          label="Open file"
          icon={mdiFolderOpenOutline}
          onClick={() => chooseFile((file) => takeFiles({ session, workspace }, [file]))}
        />
        <IconButton
          label="Copy input"
          icon={mdiContentCopy}
          onClick={() => copy(text, notices, 'Input copied.')}
        />
      </div>
      {other !== null && <MoveOffer session={session} workspace={workspace} other={other} />}
      <TextBox
        label="Judge input"
        text={text}
        placeholder="Paste the input of any of the problems."
        ready={workspace.ready.value}
        diagnostics={diagnostics}
        caseLines={caseLines}
        goTo={goTo}
        onEdit={edit}
        onCursor={(line) => analysis.showCaseAt('input', line)}
      />
      {workspace.ready.value && (
        <InputNotes workspace={workspace} diagnostics={diagnostics} onPick={setGoTo} />
      )}
    </section>
  );
}
