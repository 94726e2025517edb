// The buttons under the input's notes: each way to put it right.
import { mdiArrowRight, mdiAutoFix } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { titleOf } from '../../engine/puzzle-engine.ts';
import { copyInput } from '../state/importing.ts';
import type { TabProps } from '../state/session.ts';

interface InputAdviceProps extends TabProps {
  readonly canTidy: boolean;
}

export function InputAdvice({ session, workspace, canTidy }: InputAdviceProps): JSX.Element | null {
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
