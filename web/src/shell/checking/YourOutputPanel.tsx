import { mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { chooseFile } from '../../controls/files.ts';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Diagnostic } from '../../engine/api.ts';
import { JudgeChoice } from '../../modes/JudgeChoice.tsx';
import { DiagnosticList } from '../panels/DiagnosticList.tsx';
import { importOutputFile } from '../state/importing.ts';
import type { TabProps } from '../state/session.ts';
import { VerdictBanner } from './VerdictBanner.tsx';
import './checking.css';

export function YourOutputPanel({ session, workspace }: TabProps): JSX.Element {
  const { document, checking, judge } = workspace;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const fault = checking.result.value?.fault;
  const notes = checking.result.value?.outputNotes ?? [];
  const language = checking.language.value;

  // A verdict on what has just been pasted here must not appear below the window's edge.
  const panel = useRef<HTMLElement>(null);
  const reported = checking.result.value !== null;
  useEffect(() => {
    if (reported && panel.current?.matches(':focus-within')) {
      panel.current.querySelector('.verdict')?.scrollIntoView({ block: 'nearest' });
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
        <IconButton
          label="Open an output file"
          icon={mdiFolderOpenOutline}
          onClick={() => chooseFile((file) => importOutputFile(session, workspace, file))}
        />
      </div>
      <TextBox
        label="Your output"
        text={document.output.value}
        placeholder="Paste what your program printed."
        ready={workspace.ready.value}
        diagnostics={underlines}
        highlightedLine={fault?.spot.line}
        goTo={goTo}
        onEdit={(output, { pasted }) =>
          pasted ? checking.takeOutput(output) : document.edit({ output }, 'typing the output')
        }
      />
      {language !== null && (
        <p class="panel-remark" role="status">
          This looks like {language} source code. Run your program on the input, and paste what it
          prints, or let the page run it.{' '}
          <Button label="Open it in Debug" onClick={() => workspace.debug(document.output.value)} />
        </p>
      )}
      {checking.gotNothing.value && (
        <p class="panel-remark" role="status">
          That output is empty. Your program may have crashed before its output was written, or may
          write to a file of its own. Debug can run it and tell you.
        </p>
      )}
      <VerdictBanner workspace={workspace} />
      {notes.length > 0 && <DiagnosticList diagnostics={notes} onPick={setGoTo} />}
      <JudgeChoice judge={judge} />
    </section>
  );
}
