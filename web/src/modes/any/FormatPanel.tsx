// The input format, with a few of the inputs that it allows.
import { mdiAutoFix, mdiHelpCircleOutline, mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import type { Diagnostic } from '../../engine/api.ts';
import { ToneIcon } from '../debug/Headline.tsx';
import type { AnyTab } from './any-tab.ts';
import type { FormatCheck } from './format-box.ts';
import { FORMAT_HELP } from './format-help.ts';

const PREVIEW = { lines: 4, columns: 40 };

function startOf(input: string): string {
  const lines = input.replace(/\n$/, '').split('\n', PREVIEW.lines + 1);
  const shown = lines.map((line, row) =>
    row === PREVIEW.lines ? '…' : line.slice(0, PREVIEW.columns),
  );
  return shown.join('\n');
}

/** An error with no stretch of its own is marked at its line and column. */
export function marked(error: Diagnostic): Diagnostic {
  const { line, column, spots } = error;
  return {
    ...error,
    kind: 'unreadable',
    spots: spots.length > 0 ? spots : [{ line, column, length: 1 }],
  };
}

function FormatHelp({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Input formats" onClose={onClose}>
      {(close) => (
        <>
          <div class="toolbar">
            <p class="spacer">
              Write the input's shape, line by line, and the constraints beneath it. Constraints can
              be pasted from a statement. A checktestdata (.ctd) file works too.
            </p>
            <Button label="Close" onClick={close} />
          </div>
          <dl class="format-help">
            {FORMAT_HELP.map(([code, meaning]) => (
              <div key={code}>
                <dt>{code}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Dialog>
  );
}

interface StatusProps {
  readonly check: FormatCheck;
  readonly isGuess: boolean;
  readonly onPick: (place: TextBoxProps['goTo']) => void;
}

function Status({ check, isGuess, onPick }: StatusProps): JSX.Element {
  if (check.kind === 'blank') {
    return <p class="format-status">It is guessed from the samples, unless you write one.</p>;
  }
  if (check.kind === 'error') {
    const { line, column, message } = check.error;
    return (
      <p class="format-status fault-line bad">
        <ToneIcon tone="bad" />
        <span>
          <button type="button" onClick={() => onPick({ line, column })}>
            line {line}, column {column}
          </button>
          : {message}
        </span>
      </p>
    );
  }

  const { unread, sampleCount } = check;
  if (unread !== undefined) {
    return (
      <p class="format-status warn">
        <ToneIcon tone="warn" />
        It does not read sample {unread.sample + 1}, at line {unread.fault.line}:{' '}
        {unread.fault.message}
      </p>
    );
  }
  const reads =
    ['It has no sample to read.', 'It reads the sample.'][sampleCount] ??
    `It reads all ${sampleCount} samples.`;
  return (
    <p class="format-status good">
      <ToneIcon tone="good" />
      {isGuess ? "A guess from the samples. Paste the statement's constraints beneath it." : reads}
    </p>
  );
}

export function FormatPanel({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const { format } = tab;
  const check = format.check.value;
  const isGuess = format.isGuess.value;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const [showsHelp, setShowsHelp] = useState(false);
  const diagnostics = useMemo(() => (check.kind === 'error' ? [marked(check.error)] : []), [check]);

  return (
    <div class="card panel format-panel wrapped" data-part="format">
      <div class="panel-head">
        <h2>Input format</h2>
        {!isGuess && (
          <Button
            label="Guess again"
            icon={mdiAutoFix}
            onClick={() => tab.problems.guessFormat()}
          />
        )}
        <IconButton
          label="Help on formats"
          icon={mdiHelpCircleOutline}
          onClick={() => setShowsHelp(true)}
        />
      </div>
      <TextBox
        ready
        label="Input format"
        text={format.text.value}
        diagnostics={diagnostics}
        goTo={goTo}
        onEdit={(text, how) => format.write(text, how)}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="generated" aria-label="Generated inputs" tabIndex={0}>
        <div class="toolbar">
          <h3 class="spacer">It generates</h3>
          <IconButton
            label="Generate others"
            icon={mdiRefresh}
            disabled={check.kind !== 'sound'}
            onClick={() => format.generateOthers()}
          />
        </div>
        {check.kind === 'sound' &&
          check.generated.map((input) => <pre key={input}>{startOf(input)}</pre>)}
      </section>
      <Status check={check} isGuess={isGuess} onPick={setGoTo} />
      {showsHelp && <FormatHelp onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
