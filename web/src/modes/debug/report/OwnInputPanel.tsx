// The student's own input, with what it still misses.
import { mdiOpenInApp } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import { PlainBox } from '../../../controls/text/TextBox.tsx';
import type { TextBoxProps } from '../../../controls/text/text-box-props.ts';
import type { OwnRun } from '../../../session/reporting.ts';
import { replaceInput } from '../../../shell/state/importing.ts';
import type { Workspace } from '../../../shell/state/workspace.ts';
import { describeScore } from './Gotchas.tsx';

/** A plain text area stalls on much more. */
const MOST_CHARACTERS = 100_000;

interface OwnInputPanelProps {
  readonly workspace: Workspace;
  readonly ownRun: OwnRun | null;
}

function Advice({ gotchas }: Pick<OwnRun, 'gotchas'>): JSX.Element {
  if (!gotchas.ok) {
    return (
      <p class="warning" role="status">
        {gotchas.error.message}
      </p>
    );
  }

  const missed = gotchas.mistakes.filter(({ exposure }) => exposure === 'never');
  return (
    <>
      <p role="status">
        <strong>{describeScore(gotchas.mistakes)}</strong>
      </p>
      {missed.length > 0 && (
        <details>
          <summary>What the missed ones mean</summary>
          <dl>
            {missed.map(({ id, label, lesson }) => (
              <div key={id}>
                <dt>{label}</dt>
                <dd class="muted">{lesson}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}

export function OwnInputPanel({ workspace, ownRun }: OwnInputPanelProps): JSX.Element {
  const { document } = workspace;
  const text = document.input.value;

  const edit: TextBoxProps['onEdit'] = (input, { pasted, overAll }) => {
    if (overAll && text !== '') {
      replaceInput(workspace, input, pasted ? 'paste or file' : 'typing');
    } else {
      document.edit({ input }, 'typing the input');
    }
  };

  return (
    <div class="card panel own-input">
      <div class="panel-head">
        <h2>Judge input</h2>
        <Button
          label="Edit in Solve"
          icon={mdiOpenInApp}
          onClick={() => workspace.setMode('solve')}
        />
      </div>
      {text.length <= MOST_CHARACTERS && (
        <div class="text-box">
          {/* In Debug, the page's Undo acts on the program. */}
          <PlainBox label="Judge input" text={text} onEdit={edit} ownUndo />
        </div>
      )}
      <div class="result">
        <p class="muted">
          {document.isReadyMade && "This is one of Jumpboard's inputs. "}
          Write an input of your own that tests the gotchas: one that a program with a common
          mistake would get wrong.
        </p>
        {ownRun && <Advice gotchas={ownRun.gotchas} />}
      </div>
    </div>
  );
}
