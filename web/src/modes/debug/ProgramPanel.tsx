import { mdiBugOutline, mdiFolderOpenOutline, mdiStop } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { chooseFiles } from '../../controls/dropped-files.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Language } from '../../engine/api.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import { JudgeChoice } from '../JudgeChoice.tsx';
import type { DebugContext } from './context.ts';
import type { Debugging } from './debugging.ts';
import { SourceEditor } from './SourceEditor.tsx';
import { marksOf } from './source-extensions.ts';

interface ProgramPanelProps {
  readonly context: DebugContext;
  readonly debugging: Debugging;
  readonly goTo: TextBoxProps['goTo'];
  readonly onOpen: (files: File[]) => void;
}

export function ProgramPanel(props: ProgramPanelProps): JSX.Element {
  const { context, debugging, goTo, onOpen } = props;
  const { program, judge } = context;
  const source = program.source.value;
  const language = debugging.language.current.value;
  const result = debugging.latest.value?.result.value;

  // Marks follow an edit, but mean nothing in another program.
  const marks = useMemo(
    () => (result?.source === source ? marksOf(result.outcome) : []),
    [result, program.document.origin.value],
  );

  return (
    <div class="card panel program-panel">
      <div class="panel-head">
        <h2>Your program</h2>
        <select
          aria-label="Language"
          value={language}
          onChange={(event) => debugging.language.choose(event.currentTarget.value as Language)}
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
          onClick={() => chooseFiles(onOpen)}
        />
      </div>
      <SourceEditor
        label="Your program"
        text={source}
        placeholder="Paste your program here, or drop its file."
        language={language}
        marks={marks}
        goTo={goTo}
        onEdit={(text, how) => program.write(text, how)}
        onRun={() => debugging.findBug()}
      />
      <div class="toolbar program-actions">
        <Button
          label="Find my bug"
          icon={mdiBugOutline}
          primary
          disabled={!debugging.canStart.value}
          onClick={() => debugging.findBug()}
        />
        {debugging.search.isBusy.value && (
          <Button label="Stop" icon={mdiStop} onClick={() => debugging.stop()} />
        )}
        <JudgeChoice judge={judge} />
      </div>
    </div>
  );
}
