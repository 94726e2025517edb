// The student's own input, with what it still misses.
import { mdiOpenInApp } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import { PlainBox } from '../../../controls/text/TextBox.tsx';
import type { PuzzleTab } from '../puzzle-context.tsx';
import { MOST_BOX_CHARACTERS } from '../run-input.ts';
import { describeScore } from './Gotchas.tsx';
import type { OwnRun } from './reporting.ts';

interface OwnInputPanelProps {
  readonly context: PuzzleTab;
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

export function OwnInputPanel({ context, ownRun }: OwnInputPanelProps): JSX.Element {
  const { document } = context;
  const text = document.input.value;

  return (
    <div class="card panel own-input">
      <div class="panel-head">
        <h2>Judge input</h2>
        <Button
          label="Edit in Solve"
          icon={mdiOpenInApp}
          onClick={() => context.setMode('solve')}
        />
      </div>
      {text.length <= MOST_BOX_CHARACTERS && (
        <div class="text-box">
          {/* In Debug, the page's Undo acts on the program. */}
          <PlainBox
            label="Judge input"
            text={text}
            onEdit={(input, how) => document.write(input, how)}
            ownUndo
          />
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
