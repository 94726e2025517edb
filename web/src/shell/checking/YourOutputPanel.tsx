import { mdiBugOutline, mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { chooseFile } from '../../controls/files.ts';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { Diagnostic } from '../../engine/api.ts';
import { importOutputFile } from '../../session/importing.ts';
import type { Session } from '../../session/session.ts';
import type { Workspace } from '../../session/workspace.ts';
import { TrapReport } from './TrapReport.tsx';
import { TrapSteps } from './TrapSteps.tsx';
import { VerdictBanner } from './VerdictBanner.tsx';
import './checking.css';

interface YourOutputPanelProps {
  readonly session: Session;
  readonly workspace: Workspace;
}

export function YourOutputPanel({ session, workspace }: YourOutputPanelProps): JSX.Element {
  const { engine, document, examples, checking } = workspace;
  const [testing, setTesting] = useState(false);
  const fault = checking.result.value?.fault;

  const toggleTesting = (): void => {
    if (!testing) {
      examples.openAllTraps();
    }
    setTesting(!testing);
  };

  // Once the traps' output is in, the steps make way for the report.
  const graded = checking.trapOutcomes.value !== null;
  useEffect(() => setTesting((open) => open && !graded), [graded]);

  // A verdict on what has just been pasted here must not appear below the window's edge.
  const panel = useRef<HTMLElement>(null);
  const reported = graded || checking.result.value !== null;
  useEffect(() => {
    if (reported && panel.current?.matches(':focus-within')) {
      panel.current
        .querySelector('.verdict, .trap-report h2')
        ?.scrollIntoView({ block: 'nearest' });
    }
  }, [reported]);

  const underlines = useMemo((): Diagnostic[] => {
    return fault
      ? [{ kind: 'unreadable', message: fault.message, ...fault.spot, spots: [fault.spot] }]
      : [];
  }, [fault]);

  return (
    <section ref={panel} class="card panel answer-panel">
      <div class="panel-head">
        <h2>Your output</h2>
        {engine.supplies('traps') && (
          <Button
            label="Test my program"
            icon={mdiBugOutline}
            pressed={testing}
            onClick={toggleTesting}
          />
        )}
        <Button
          label="Open an output file"
          icon={mdiFolderOpenOutline}
          text="never"
          onClick={() => chooseFile((file) => importOutputFile(session, workspace, file))}
        />
      </div>
      {testing && <TrapSteps workspace={workspace} />}
      <TextBox
        label="Your output"
        text={document.output.value}
        placeholder="Paste what your program printed."
        ready={workspace.ready.value}
        diagnostics={underlines}
        highlightedLine={fault?.spot.line}
        onEdit={(output, how) =>
          how === 'typed'
            ? document.edit({ output }, 'typing the output')
            : checking.takeOutput(output)
        }
      />
      <VerdictBanner workspace={workspace} />
      <TrapReport workspace={workspace} />
    </section>
  );
}
