// A program in its editor, and the buttons that test it.
import { mdiBugOutline, mdiFolderOpenOutline, mdiStop } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../../../wasm/api/languages.ts';
import { Button } from '../../controls/Button.tsx';
import { chooseFiles } from '../../controls/dropped-files.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Language } from '../../engine/api.ts';
import type { Debugging } from './debugging.ts';
import type { ProgramLanguage } from './language.ts';
import { SourceEditor } from './SourceEditor.tsx';
import { type LineMark, marksOf } from './source-extensions.ts';

interface PanelProps {
  readonly goTo?: TextBoxProps['goTo'];
  readonly onOpen: (files: File[]) => void;
  /** For a narrow panel, whose head has no room for a button's words. */
  readonly isNarrow?: boolean;
  /** Goes under the editor. */
  readonly children?: ComponentChildren;
}

interface SourcePanelProps extends PanelProps {
  readonly title: string;
  /** Tells this panel's controls from those of the user's own program, as in "the checker". */
  readonly owner?: string;
  readonly placeholder: string;
  readonly language: ProgramLanguage;
  readonly marks: readonly LineMark[];
  readonly onRun: () => void;
}

export function SourcePanel(props: SourcePanelProps): JSX.Element {
  const { title, owner, placeholder, language, marks, goTo, onOpen, onRun, children } = props;
  const { program } = language;

  return (
    <div class="card panel program-panel">
      <div class="panel-head">
        <h2>{title}</h2>
        <select
          aria-label={owner ? `Language of ${owner}` : 'Language'}
          value={language.current.value}
          onChange={(event) => language.choose(event.currentTarget.value as Language)}
        >
          {Object.entries(LANGUAGE_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <Button
          label={owner ? `Open ${owner}` : 'Open file'}
          icon={mdiFolderOpenOutline}
          text={props.isNarrow ? 'never' : 'wide'}
          onClick={() => chooseFiles(onOpen)}
        />
      </div>
      <SourceEditor
        label={title}
        text={program.source.value}
        placeholder={placeholder}
        language={language.current.value}
        marks={marks}
        goTo={goTo}
        onEdit={(text, how) => program.write(text, how)}
        onRun={onRun}
      />
      {children}
    </div>
  );
}

interface DebuggingProps {
  readonly debugging: Debugging;
}

export function ProgramPanel({ debugging, ...props }: PanelProps & DebuggingProps): JSX.Element {
  const { source, origin } = debugging.context.program;
  const result = debugging.latest.value?.result.value;

  // Marks follow an edit, but mean nothing in another program.
  const marks = useMemo(
    () => (result?.source === source.value ? marksOf(result.outcome) : []),
    [result, origin.value],
  );

  return (
    <SourcePanel
      {...props}
      title="Your program"
      placeholder="Paste your program here, or drop its file."
      language={debugging.language}
      marks={marks}
      onRun={() => debugging.findBug()}
    />
  );
}

/** `isWaiting` is for a problem that is about to be replaced. */
export function SearchButtons({
  debugging,
  isWaiting,
}: DebuggingProps & { readonly isWaiting?: boolean }): JSX.Element {
  return (
    <>
      <Button
        label="Find my bug"
        icon={mdiBugOutline}
        primary
        disabled={isWaiting || !debugging.canStart.value}
        onClick={() => debugging.findBug()}
      />
      {debugging.search.isBusy.value && (
        <Button label="Stop" icon={mdiStop} onClick={() => debugging.stop()} />
      )}
    </>
  );
}
