// An input, the two outputs side by side, and the case drawn.

import { mdiContentCopy, mdiEyeOutline, mdiOpenInApp } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import type { Evidence } from '../../engine/testing/outcome.ts';
import type { Mode } from '../../session/modes.ts';
import type { Workspace } from '../../shell/state/workspace.ts';
import { CaseDrawing } from '../solve/CaseDrawing.tsx';
import { differenceAt } from './excerpt.ts';
import { Listing } from './Listing.tsx';

interface EvidenceViewProps {
  readonly workspace: Workspace;
  readonly evidence: Evidence;
}

export function EvidenceView({ workspace, evidence }: EvidenceViewProps): JSX.Element {
  const { input, expected, output, errorText, hint, caseIndex, wrongLine: line } = evidence;

  const openIn = (mode: Mode): void => {
    workspace.document.replace({ input, output }, 'example', 'From Debug');
    workspace.document.showCase(caseIndex);
    workspace.setMode(mode);
    scrollTo(0, 0);
  };

  return (
    <>
      {hint && <p class="warning">{hint}</p>}
      <div class="listings">
        <Listing title="Input" text={input} />
        <div class="listings">
          {expected !== null && (
            <Listing
              title="Expected"
              text={expected}
              tone="good"
              difference={differenceAt(line, output)}
            />
          )}
          <Listing
            title="Your program printed"
            text={output}
            tone={line ? 'bad' : undefined}
            difference={differenceAt(line, expected)}
          />
        </div>
      </div>
      {errorText !== '' && <Listing title="Standard error" text={errorText} plain />}
      <div class="toolbar">
        <Button label="Open in Solve" icon={mdiOpenInApp} onClick={() => openIn('solve')} />
        {workspace.modes.available.includes('watch') && (
          <Button label="Open in Watch" icon={mdiEyeOutline} onClick={() => openIn('watch')} />
        )}
        <Button
          label="Copy input"
          icon={mdiContentCopy}
          onClick={() => copy(input, workspace.notices, 'Input copied.')}
        />
      </div>
      {expected !== null && (
        <CaseDrawing
          engine={workspace.engine}
          page={workspace.page}
          input={input}
          caseIndex={caseIndex}
        />
      )}
    </>
  );
}
