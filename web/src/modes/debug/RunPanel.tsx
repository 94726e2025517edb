// One run of the program, on an input that the user can edit.
import { mdiImport, mdiPlayOutline, mdiStop, mdiUndo } from '@mdi/js';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useChange } from '../../controls/hooks.ts';
import { PlainBox } from '../../controls/text/TextBox.tsx';
import { withCommas } from '../../wording.ts';
import type { DebugContext } from './context.ts';
import type { Debugging } from './debugging.ts';
import { MOST_BOX_CHARACTERS } from './run-input.ts';
import { TaskView } from './TaskView.tsx';

interface RunPanelProps {
  readonly context: DebugContext;
  readonly debugging: Debugging;
  readonly onPickLine: (line: number) => void;
}

export function RunPanel({ context, debugging, onPickLine }: RunPanelProps): JSX.Element {
  const { singleRun, runInput } = debugging;
  const busy = singleRun.isBusy.value;
  const text = runInput.text.value;
  const fits = text.length <= MOST_BOX_CHARACTERS;
  const outcome = singleRun.result.value?.outcome;

  // What the run printed lies under the input, which is at the foot of the window.
  const panel = useRef<HTMLElement>(null);
  useChange(busy, () => panel.current?.scrollIntoView({ block: 'nearest' }));

  const runOnCtrlEnter = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) {
      debugging.run();
    }
  };

  return (
    <section ref={panel} class="card panel run-panel" aria-label="Run" aria-busy={busy}>
      <div class="panel-head">
        <h2>Try an input</h2>
        {runInput.canGoBack.value && (
          <Button
            label="Back to my input"
            icon={mdiUndo}
            text="wide"
            onClick={() => runInput.goBack()}
          />
        )}
        {runInput.differsFromFirst.value && (
          <Button
            label={context.firstInput.label}
            icon={mdiImport}
            text="wide"
            onClick={() => runInput.replace(null)}
          />
        )}
        <Button
          label={busy ? 'Stop' : 'Run'}
          icon={busy ? mdiStop : mdiPlayOutline}
          disabled={!busy && !debugging.canStart.value}
          onClick={() => (busy ? debugging.stop() : debugging.run())}
        />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the key comes from the box inside. */}
      <div class="text-box" onKeyDown={runOnCtrlEnter}>
        {/* In Debug, the page's Undo acts on the program. */}
        <PlainBox
          label="Input to run"
          text={fits ? text : ''}
          placeholder={fits ? '' : `${withCommas(text.length)} characters, too many to show.`}
          onEdit={(typed) => runInput.edit(typed)}
          ownUndo
        />
      </div>
      {(busy || outcome) && (
        <div class="result">
          <TaskView
            context={context}
            task={singleRun}
            isForOtherInput={
              outcome?.kind === 'ran' && outcome.evidence.input !== runInput.input.value
            }
            onPickLine={onPickLine}
            onTryAgain={() => debugging.run()}
          />
        </div>
      )}
    </section>
  );
}
