import { mdiBugOutline, mdiFolderOpenOutline, mdiPlayOutline, mdiStop } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { chooseFiles } from '../../controls/given-files.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Language } from '../../engine/api.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import type { Debugging } from '../../session/debugging.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import type { Session } from '../../shell/state/session.ts';
import type { Workspace } from '../../shell/state/workspace.ts';
import { JudgeChoice } from '../JudgeChoice.tsx';
import { marksOf } from './marks.ts';
import { openInDebug } from './opening.ts';
import { SourceEditor } from './SourceEditor.tsx';

interface ProgramPanelProps {
  readonly session: Session;
  readonly workspace: Workspace;
  readonly debugging: Debugging;
  readonly goTo: TextBoxProps['goTo'];
}

export function ProgramPanel({
  session,
  workspace,
  debugging,
  goTo,
}: ProgramPanelProps): JSX.Element {
  const { program, judge } = workspace;
  const source = program.source.value;
  const language = debugging.language.value;
  const report = debugging.report.value;
  const busy = debugging.activity.value !== null;
  const cannotRun = !RUNTIMES_AVAILABLE || language === 'java' || source.trim() === '';

  // Marks follow an edit, but mean nothing in another program.
  const marks = useMemo(
    () => (report?.source === source ? marksOf(report.outcome) : []),
    [report, program.document.origin.value],
  );

  const edit: TextBoxProps['onEdit'] = (text, { pasted, overAll }) => {
    if (overAll && (pasted || source !== '')) {
      program.open(text, pasted ? 'pasted program' : 'typed program');
    } else {
      program.document.edit({ input: text }, pasted ? undefined : 'typing the program');
    }
  };

  return (
    <div class="card panel program-panel">
      <div class="panel-head">
        <h2>Your program</h2>
        <select
          aria-label="Language"
          value={language}
          onChange={(event) => debugging.chooseLanguage(event.currentTarget.value as Language)}
        >
          {Object.entries(LANGUAGE_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <Button
          label="Open file"
          icon={mdiFolderOpenOutline}
          text="wide"
          onClick={() => chooseFiles((files) => openInDebug(session, workspace, files))}
        />
      </div>
      <SourceEditor
        label="Your program"
        text={source}
        placeholder="Paste your program here, or drop its file."
        language={language}
        marks={marks}
        goTo={goTo}
        onEdit={edit}
        onRun={() => RUNTIMES_AVAILABLE && debugging.findBug()}
      />
      <div class="toolbar program-actions">
        <Button
          label="Find my bug"
          icon={mdiBugOutline}
          primary
          disabled={busy || cannotRun}
          onClick={() => debugging.findBug()}
        />
        <Button
          label={busy ? 'Stop' : 'Run on Judge input'}
          icon={busy ? mdiStop : mdiPlayOutline}
          disabled={!busy && cannotRun}
          onClick={() => (busy ? debugging.stop() : debugging.runOnInput())}
        />
      </div>
      <JudgeChoice judge={judge} />
    </div>
  );
}
