// One run of the program, on an input that the user can edit.
import { mdiPlayOutline, mdiStop, mdiUndo } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { PlainBox } from '../../controls/text/TextBox.tsx';
import type { DebugContext } from './context.ts';
import type { Debugging } from './debugging.ts';
import { TaskView } from './TaskView.tsx';

interface RunPanelProps {
  readonly context: DebugContext;
  readonly debugging: Debugging;
  readonly onPickLine: (line: number) => void;
}

export function RunPanel({ context, debugging, onPickLine }: RunPanelProps): JSX.Element {
  const { singleRun, runInput } = debugging;
  const busy = singleRun.isBusy.value;
  const outcome = singleRun.result.value?.outcome;

  // What the run printed lies under the input, which is at the foot of the window.
  const panel = useRef<HTMLElement>(null);
  const wasBusy = useRef(busy);
  useEffect(() => {
    if (busy !== wasBusy.current) {
      panel.current?.scrollIntoView({ block: 'nearest' });
    }
    wasBusy.current = busy;
  }, [busy]);

  return (
    <section ref={panel} class="card panel run-panel" aria-label="Run" aria-busy={busy}>
      <div class="panel-head">
        <h2>Try an input</h2>
        {runInput.hidesTyped.value && (
          <Button
            label="Back to my input"
            icon={mdiUndo}
            text="wide"
            onClick={() => runInput.showTyped()}
          />
        )}
        <Button
          label={busy ? 'Stop' : 'Run'}
          icon={busy ? mdiStop : mdiPlayOutline}
          disabled={!busy && !debugging.canStart.value}
          onClick={() => (busy ? debugging.stop() : debugging.run())}
        />
      </div>
      <div class="text-box">
        {/* In Debug, the page's Undo acts on the program. */}
        <PlainBox
          label="Input to run"
          text={runInput.text.value}
          onEdit={(text) => runInput.edit(text)}
          ownUndo
        />
      </div>
      {(busy || outcome) && (
        <div class="result">
          <TaskView
            context={context}
            task={singleRun}
            isForOtherInput={
              outcome?.kind === 'ran' && outcome.evidence.input !== runInput.text.value
            }
            onPickLine={onPickLine}
            onTryAgain={() => debugging.run()}
          />
        </div>
      )}
    </section>
  );
}
