// An input, the two outputs side by side, and the case drawn.

import { mdiContentCopy, mdiEyeOutline, mdiOpenInApp } from '@mdi/js';
import type { JSX } from 'preact';
import type { Evidence } from '../../../../wasm/judge/verdict.ts';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { Listing, Outputs } from '../../controls/Listing.tsx';
import type { Mode } from '../../session/modes.ts';
import { CaseDrawing } from '../solve/CaseDrawing.tsx';
import type { DebugContext } from './context.ts';

interface InputActionsProps {
  readonly context: DebugContext;
  readonly run: Pick<Evidence, 'input' | 'output' | 'caseIndex'>;
  readonly toCopy?: string;
}

export function InputActions({ context, run, toCopy = run.input }: InputActionsProps): JSX.Element {
  const { input, output, caseIndex = 0 } = run;

  const openIn = (mode: Mode): void => {
    context.document.replace({ input, output }, 'example', 'From Debug');
    context.document.showCase(caseIndex);
    context.setMode(mode);
    scrollTo(0, 0);
  };

  return (
    <div class="toolbar">
      <Button label="Open in Solve" icon={mdiOpenInApp} onClick={() => openIn('solve')} />
      {context.modes.available.includes('watch') && (
        <Button label="Open in Watch" icon={mdiEyeOutline} onClick={() => openIn('watch')} />
      )}
      <Button
        label="Copy input"
        icon={mdiContentCopy}
        onClick={() => copy(toCopy, context.notices, 'Input copied.')}
      />
    </div>
  );
}

interface EvidenceViewProps {
  readonly context: DebugContext;
  readonly evidence: Evidence;
  /** For a run whose input is on show already. */
  readonly outputsOnly?: boolean;
}

export function EvidenceView({ context, evidence, outputsOnly }: EvidenceViewProps): JSX.Element {
  const { input, expected, errorText, hint, caseIndex = 0 } = evidence;
  const { engine, page } = context;

  return (
    <>
      {hint && <p class="warning">{hint}</p>}
      <div class="listings">
        {!outputsOnly && <Listing title="Input" text={input} />}
        <Outputs {...evidence} />
      </div>
      {errorText !== '' && <Listing title="Standard error" text={errorText} plain />}
      <InputActions context={context} run={evidence} />
      {!outputsOnly && expected !== null && (
        <CaseDrawing engine={engine} page={page} input={input} caseIndex={caseIndex} />
      )}
    </>
  );
}
