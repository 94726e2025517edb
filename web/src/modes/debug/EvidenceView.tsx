// An input, the two outputs side by side, and the case drawn.

import { mdiContentCopy } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import type { Evidence } from '../../../../wasm/judge/verdict.ts';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { Listing, Outputs } from '../../controls/Listing.tsx';
import type { DebugContext, ShownRun } from './context.ts';

interface InputActionsProps {
  readonly context: DebugContext;
  readonly run: ShownRun;
  readonly toCopy?: string;
}

export function InputActions({ context, run, toCopy = run.input }: InputActionsProps): JSX.Element {
  return (
    <div class="toolbar">
      {context.OpenButtons && <context.OpenButtons run={run} />}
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
  readonly isUndrawn?: boolean;
  /** Goes under the outputs. */
  readonly children?: ComponentChildren;
}

export function EvidenceView(props: EvidenceViewProps): JSX.Element {
  const { context, evidence, outputsOnly, isUndrawn, children } = props;
  const { input, errorText, hint } = evidence;

  return (
    <>
      {hint && <p class="warning">{hint}</p>}
      <div class="listings">
        {!outputsOnly && <Listing title="Input" text={input} />}
        <Outputs {...evidence} />
      </div>
      {children}
      {errorText !== '' && <Listing title="Standard error" text={errorText} plain />}
      <InputActions context={context} run={evidence} />
      {!outputsOnly && !isUndrawn && <context.Drawing evidence={evidence} />}
    </>
  );
}
